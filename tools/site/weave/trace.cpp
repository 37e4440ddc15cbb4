#include "site/weave/trace.h"

#include <algorithm>
#include <optional>

#include "base/error.h"
#include "base/os.h"
#include "tutor/recording.h"

namespace weave {
namespace {

using base::Strings;
using tutor::none;
using tutor::Step;
using tutor::Value;

tutor::Recording record_example(const site::Lesson& lesson, const tutor::Code& code) {
    const base::Scratch folder;
    return tutor::record(code, folder / "recording", [&] {
        const base::Finished finished = base::run(
            base::Command({project::setting("cmake"), "-E", "chdir", folder.path().string(),
                           project::program("recorded_example_" + lesson.name).string()}));
        if (finished.status != 0) throw base::UserError("the example failed: " + finished.output);
    });
}

// All the numbers in a value, in order.
Key numbers_in(const Value& value) {
    if (value.is_number()) return {static_cast<int>(value.number)};
    Key numbers;
    for (const Value& item : value.items) {
        for (const int number : numbers_in(item)) numbers.push_back(number);
    }
    return numbers;
}

// A state may be paired with the moves that reached it.
Key vertex_in(const Value& item) {
    return numbers_in(item.items.empty() || item.items[0].is_number() ? item : item.items[0]);
}

void add_entries(const Value& value, Key indexes, Table& table) {
    if (value.kind == Value::Kind::set) {
        for (const Value& item : value.items) table[numbers_in(item)] = 1;
    } else if (value.is_number()) {
        if (indexes.size() == 3) std::rotate(indexes.begin(), indexes.begin() + 1, indexes.end());
        table[indexes] = static_cast<int>(value.number);
    } else {
        indexes.push_back(0);
        for (const Value& item : value.items) {
            add_entries(item, indexes, table);
            ++indexes.back();
        }
    }
}

class Tracer {
public:
    explicit Tracer(const site::Lesson& lesson)
        : code_(tutor::read_code(base::read_file(lesson.file("example.cpp")))),
          steps_(record_example(lesson, code_).steps),
          queue_(variable_called({"queue"})),
          table_(variable_called({"dist", "parent", "visited"})) {
        if (queue_ == none) throw base::UserError(lesson.id + "'s example has no `queue`");
    }

    Trace trace() {
        read_input();
        Moment before;
        for (const Step& step : steps_) {
            Moment now = state_after(step, before.printed);
            if (const std::optional<Event> event = event_at(step, before, now)) {
                now.event = *event;
                now.vertex = vertex_at(step, before, now);
                trace_.moments.push_back(now);
            }
            before = now;
        }
        Moment end = trace_.moments.back();
        end.event = Event::end;
        end.line = static_cast<int>(trace_.source.size());
        end.variables.clear();
        trace_.moments.push_back(end);
        return trace_;
    }

private:
    std::size_t variable_called(const Strings& names) const {
        for (std::size_t v = 0; v < code_.variables.size(); ++v) {
            if (std::count(names.begin(), names.end(), code_.variables[v].name) != 0) return v;
        }
        return none;
    }

    // The items that a variable has when it is last seen. None if there is no such variable.
    std::vector<Value> items_of(const Strings& names) const {
        const std::size_t v = variable_called(names);
        for (auto step = steps_.rbegin(); v != none && step != steps_.rend(); ++step) {
            if (step->values[v]) return step->values[v]->items;
        }
        return {};
    }

    void read_input() {
        trace_.source = base::lines_of(code_.source);
        if (table_ != none) trace_.table_name = code_.variables[table_].name;
        for (const Value& name : items_of({"names"})) trace_.names.push_back(name.text);
        for (const Value& row : items_of({"board", "grid"})) trace_.board.push_back(row.text);
        for (const Value& list : items_of({"graph", "children"})) {
            trace_.graph.push_back(numbers_in(list));
        }
        for (const tutor::Struct& state : code_.records) {
            trace_.copy_name = code_.variables[state.fields.back()].name;
        }
    }

    // A number that is used as a vertex is shown with the vertex's name.
    std::string describe(const std::string& name, const Value& value) const {
        const bool is_vertex = base::contains(code_.source, '[' + name + ']') ||
                               base::contains(code_.source, "push(" + name + ')');
        const bool has_name = is_vertex && value.is_number() && !trace_.names.empty();
        return name + " = " + tutor::to_text(value) +
               (has_name ? " (" + trace_.names.at(value.number) + ')' : "");
    }

    Moment state_after(const Step& step, const std::string& printed_before) const {
        Moment moment;
        moment.line = step.line;
        moment.printed = printed_before + step.printed;
        if (table_ != none && step.values[table_])
            add_entries(*step.values[table_], {}, moment.table);
        if (!step.values[queue_]) return moment;
        for (const Value& item : step.values[queue_]->items)
            moment.queue.push_back(vertex_in(item));
        for (std::size_t v = queue_ + 1; v < step.values.size(); ++v) {
            if (!step.values[v] || step.values[v]->is_container()) continue;
            moment.variables.push_back(describe(code_.variables[v].name, *step.values[v]));
        }
        return moment;
    }

    std::optional<Event> event_at(const Step& step, const Moment& before, const Moment& now) const {
        const tutor::Statement& statement = code_.statements[step.statement];
        const std::string text = code_.text(statement.tokens);
        if (now.printed != before.printed) return Event::print;
        if (text == "continue;") return Event::skip;
        if (text == "break;") return Event::stop;
        if (now.queue.size() > before.queue.size()) return Event::push;
        if (text == "queue.pop();") return Event::pop;
        // A new table marks nothing, unless it is a set that begins with the start.
        if (!before.table.empty() ? !now.table.empty() && now.table != before.table
                                  : now.table.size() == 1)
            return Event::mark;
        if (statement.kind == tutor::Statement::Kind::declaration &&
            base::contains(text, "queue.size()"))
            return Event::measure;
        return std::nullopt;
    }

    // What the search's own push, the last in the file, would push at this step.
    Key candidate(const Step& step) const {
        const auto push = std::find_if(
            code_.statements.rbegin(), code_.statements.rend(), [&](const tutor::Statement& one) {
                return base::starts_with(code_.text(one.tokens), "queue.push(");
            });
        Key numbers;
        for (std::size_t token = push->tokens.begin + 1; token < push->tokens.end; ++token) {
            const std::size_t v = code_.variable_named(code_.tokens[token].text, token);
            if (v == none || !step.values[v]) continue;
            for (const int number : numbers_in(*step.values[v])) numbers.push_back(number);
        }
        numbers.resize(trace_.moments.front().vertex.size());
        return numbers;
    }

    Key vertex_at(const Step& step, const Moment& before, const Moment& now) const {
        if (now.event == Event::push) return now.queue.back();
        if (now.event == Event::pop) return before.queue.front();
        if (now.event == Event::skip) return candidate(step);
        if (now.event != Event::mark) return {};
        return std::mismatch(now.table.begin(), now.table.end(), before.table.begin(),
                             before.table.end())
            .first->first;
    }

    tutor::Code code_;
    std::vector<Step> steps_;
    std::size_t queue_;
    std::size_t table_;
    Trace trace_;
};

}  // namespace

Trace trace_example(const site::Lesson& lesson) {
    return Tracer(lesson).trace();
}

}  // namespace weave
