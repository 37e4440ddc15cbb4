#include "checker/kind.h"

#include <numeric>

#include "base/error.h"
#include "base/text.h"

namespace checker {
namespace {

long long edges_in(const Search& search) {
    long long ends = 0;
    for (const Ints& list : search.graph) ends += length(list);
    return search.is_one_way ? ends : ends / 2;
}

}  // namespace

Value::Value(Any* any, std::nullptr_t) : any_(any) {}

void Value::require_type(const std::type_info& wanted) const {
    if (any_->type() == wanted) return;
    throw base::UserError("an exercise's checks take " + base::shorten(text(), 40) +
                          " for a type that its signature does not give it");
}

std::string Value::text() const {
    std::string text;
    write(text);
    return text;
}

Input Input::with(int argument, Value value) const {
    Input other = kind->input(arguments);
    other.arguments.at(argument) = std::move(value);
    return other;
}

std::string Input::text() const {
    std::string text;
    for (const Value& argument : arguments) argument.write(text += text.empty() ? "" : ", ");
    return text;
}

long long Input::size() const {
    return kind->size(*this);
}

Search Input::search() const {
    return kind->search(*this);
}

Input Family::at(int scale) const {
    Input input = make(scale);
    input.family = this;
    input.scale = scale;
    return input;
}

Input Kind::parse(std::string_view literals) const {
    Input parsed = input({});
    try {
        std::string_view rest = literals;
        for (const Value& parameter : signature.parameters) {
            runner::take_name(rest);
            parsed.arguments.push_back(parameter.read(rest));
        }
        runner::take_end(rest);
    } catch (const runner::BadLiteral& bad) {
        throw base::UserError(bad.in(literals) +
                              "\nAn input looks like this: " + tiny()[tiny().size() / 16].text());
    }
    validate(parsed);
    return parsed;
}

const Inputs& Kind::tiny() const {
    const std::lock_guard<std::mutex> lock(mutex_);
    return tiny_.empty() ? tiny_ = make_tiny() : tiny_;
}

const Inputs& Kind::random() const {
    const std::lock_guard<std::mutex> lock(mutex_);
    return random_.empty() ? random_ = make_random() : random_;
}

Inputs Kind::simpler(const Input& input) const {
    Inputs valid;
    for (const Input& less : make_simpler(input)) {
        try {
            validate(less);
            valid.push_back(less);
        } catch (const base::UserError&) {
            continue;
        }
    }
    return valid;
}

Inputs Kind::make_simpler(const Input& input) const {
    Inputs inputs;
    for (int i = 0; i < length(input.arguments); ++i) {
        for (const Value& less : input.arguments[i].simpler())
            inputs.push_back(input.with(i, less));
    }
    return inputs;
}

long long Kind::size(const Input& input) const {
    const Search places = search(input);
    return length(places.graph) + edges_in(places);
}

std::string Kind::describe(const Input& input) const {
    const Search places = search(input);
    return base::count_of(length(places.graph), "vertex", "vertices") + " and " +
           base::count_of(edges_in(places), "edge");
}

Strings Kind::labels(const Input& input) const {
    Strings numbers(search(input).graph.size());
    for (int place = 0; place < length(numbers); ++place) numbers[place] = std::to_string(place);
    return numbers;
}

void require(bool holds, std::string_view rule) {
    if (!holds)
        throw base::UserError("that input breaks the contract in exercises.h: " +
                              std::string(rule));
}

void require_within(int number, int least, int most, std::string_view what) {
    if (number >= least && number <= most) return;
    require(false, std::string(what) + " must be from " + base::with_commas(least) + " to " +
                       base::with_commas(most) + ", and it is " + base::with_commas(number));
}

Ints numbers_below(int count) {
    Ints numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}

template struct Value::Held<int>;
template struct Value::Held<Ints>;
template struct Value::Held<Lists>;
template struct Value::Held<Strings>;
template struct Value::Held<Pairs>;

}  // namespace checker
