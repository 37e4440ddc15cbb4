#include <algorithm>
#include <set>

#include "base/text.h"
#include "suspects/suspects.h"

namespace checker::course_order_checks {

// The same rules with the courses renumbered and the list in disorder, so that neither gives a
// hint.
Values disguised(int courses, Pairs before, Random random) {
    Ints number = numbers_below(courses);
    random.shuffle(number);
    for (auto& pair : before) pair = {number[pair.first], number[pair.second]};
    random.shuffle(before);
    return {courses, std::move(before)};
}

// Each course but the first, in the pair that `rule` gives it.
Values one_pair_each(int n, std::pair<int, int> (*rule)(int course, int n)) {
    Pairs before;
    for (int course = 1; course < n; ++course) before.push_back(rule(course, n));
    return disguised(n, before, Random(n));
}

Values chain_of_courses(int n) {
    return one_pair_each(n, [](int course, int) { return std::pair(course - 1, course); });
}

Values one_before_all(int n) {
    return one_pair_each(n, [](int v, int all) { return std::pair(above_in_star(v, all), v); });
}

Values all_before_one(int n) {
    return one_pair_each(n, [](int course, int) { return std::pair(course, 0); });
}

// As many pairs as the contract allows, and all of them lead to one course.
Values all_before_one_twice(int n) {
    Pairs before;
    for (int i = 0; i < 2 * n; ++i) before.emplace_back(1 + i % (n - 1), 0);
    return {n, std::move(before)};
}

Values long_cycle(int n) {
    return one_pair_each(n, [](int v, int all) { return std::pair(v, v + 1 < all ? v + 1 : 1); });
}

Values terms_of_two(int n) {
    Pairs before;
    for (int course = 2; course < n; ++course) {
        const int last_term = course / 2 * 2 - 2;
        before.insert(before.end(), {{last_term, course}, {last_term + 1, course}});
    }
    return disguised(n, before, Random(n));
}

const Pattern<Values (*)(int)> patterns[] = {
    {"a single chain", Trait::deep, chain_of_courses},
    {"one course before all the others", Trait::wide, one_before_all},
    {"one course after all the others", Trait::other, all_before_one, 4},
    {"one course after all the others, with each pair listed twice", Trait::other,
     all_before_one_twice},
    {"one long cycle", Trait::other, long_cycle, 4},
    {"two courses a term, each after both of the last term's", Trait::many_routes, terms_of_two, 4},
    {"no rules at all", Trait::other,
     [](int n) {
         return Values{n, Pairs{}};
     },
     4},
};

class Colleges : public Kind {
public:
    explicit Colleges(const Signature& signature)
        : Kind(signature, "list of rules", Layout::graph) {
        add_families(patterns, [this](Values all) { return input(std::move(all)); });
    }

    void validate(const Input& in) const override {
        require_within(in.get<int>(0), 1, largest_scale, "courses");
        require(in.get<Pairs>(1).size() <= 400'000, "there are at most 400,000 pairs");
        for (const auto& [a, b] : in.get<Pairs>(1)) {
            for (const int course : {a, b})
                require_within(course, 0, in.get<int>(0) - 1, "a course");
            require(a != b, "a pair names two different courses");
        }
    }

    Search search(const Input& in) const override {
        Search search = {Lists(in.get<int>(0)), {}, -1, 0, true};
        std::vector<bool> waits(search.graph.size());
        for (const auto& [a, b] : in.get<Pairs>(1)) {
            search.graph[a].push_back(b);
            waits[b] = true;
        }
        for (int course = 0; course < length(waits); ++course) {
            if (!waits[course]) search.sources.push_back(course);
        }
        return search;
    }

    long long size(const Input& in) const override {
        return in.get<int>(0) + in.arguments[1].length();
    }

    std::string describe(const Input& in) const override {
        return base::count_of(in.get<int>(0), "course") + " and " +
               base::count_of(in.arguments[1].length(), "pair");
    }

    Strings draw(const Input& in) const override {
        if (in.get<Pairs>(1).size() > 10) return {};
        Strings lines = {describe(in)};
        for (const auto& [a, b] : in.get<Pairs>(1))
            lines.push_back(literals(a) + " before " + literals(b));
        return lines;
    }

private:
    // Up to four pairs among up to four courses, repeats included.
    Inputs make_tiny() const override {
        Inputs inputs;
        for (int n = 1; n <= 4; ++n) {
            // Each list is made from a shorter one, and is kept sorted so that it is made once.
            std::size_t shorter = inputs.size();
            for (inputs.push_back(input({n, Pairs{}})); shorter < inputs.size(); ++shorter) {
                for (int code = 0; code < n * n; ++code) {
                    Pairs before = inputs[shorter].get<Pairs>(1);
                    before.emplace_back(code / n, code % n);
                    if (code / n != code % n && before.size() <= 4 &&
                        std::is_sorted(before.begin(), before.end()))
                        inputs.push_back(input({n, before}));
                }
            }
        }
        return inputs;
    }

    Inputs make_random() const override {
        Random random(9);
        Inputs inputs;
        for (int i = 0; i < 1000; ++i) {
            const int n = 4 + i / 40;
            Pairs before;
            for (int count = random.between(n / 2, 2 * n); count > 0; --count) {
                const int later = random.between(1, n - 1);
                before.emplace_back(random.below(later), later);
            }
            // One pair that points backwards may close a cycle, or may not.
            if (i % 3 == 0) std::swap(before[0].first, before[0].second);
            inputs.push_back(input(disguised(n, before, Random(i))));
        }
        return inputs;
    }
};

// By depth-first search, and so without counting edges.
Ints oracle(int courses, const Pairs& before) {
    Lists needs(courses);
    for (const auto& [a, b] : before) needs[b].push_back(a);
    enum class Colour { fresh, open, taken };
    std::vector<Colour> colour(courses, Colour::fresh);
    Ints order;
    Ints trail;
    const auto open = [&](int course) {
        if (colour[course] != Colour::fresh) return;
        colour[course] = Colour::open;
        trail.push_back(course);
    };
    for (int wanted = 0; wanted < courses; ++wanted) {
        for (open(wanted); !trail.empty();) {
            Ints& unmet = needs[trail.back()];
            if (unmet.empty()) {
                colour[trail.back()] = Colour::taken;
                order.push_back(trail.back());
                trail.pop_back();
            } else if (colour[unmet.back()] == Colour::open) {
                return {};
            } else {
                open(unmet.back());
                unmet.pop_back();
            }
        }
    }
    return order;
}

Fault order_fault(const Input& in, const Value& got, const Value& right) {
    if (right.as<Ints>().empty())
        return got.as<Ints>().empty() ? "" : "No order works here, because the rules form a cycle.";
    if (got.as<Ints>().empty())
        return "An empty vector means that there is no order, and there is one.";
    Ints place(in.get<int>(0), -1);
    for (int i = 0; i < got.length(); ++i) {
        const int course = got.as<Ints>()[i];
        if (course < 0 || course >= in.get<int>(0))
            return {"There is no course " + literals(course) + '.', i};
        if (place[course] != -1) return {"Course " + literals(course) + " is listed twice.", i};
        place[course] = i;
    }
    const auto missing = std::find(place.begin(), place.end(), -1);
    if (missing != place.end())
        return "Course " + literals(missing - place.begin()) + " is missing.";
    for (const auto& [a, b] : in.get<Pairs>(1)) {
        if (place[a] > place[b])
            return {"Course " + literals(a) + " must come before course " + literals(b) + '.',
                    place[b]};
    }
    return "";
}

bool has_no_repeats(const Input& in) {
    return std::set(in.get<Pairs>(1).begin(), in.get<Pairs>(1).end()).size() ==
           in.get<Pairs>(1).size();
}

bool has_no_loners(const Input& in) {
    std::set<int> named;
    for (const auto& [a, b] : in.get<Pairs>(1)) named.insert({a, b});
    return length(named) == in.get<int>(0);
}

// There is an order, and no course waits for two others.
bool branches_only_outwards(const Input& in, const Value& right) {
    std::set<int> later;
    for (const auto& pair : in.get<Pairs>(1)) later.insert(pair.second);
    return !right.as<Ints>().empty() && later.size() == in.get<Pairs>(1).size();
}

Checks checks(const Signature& signature) {
    Checks checks(KindPointer(new Colleges(signature)), oracle);
    checks.fault = order_fault;
    // The numbers in an order are names, and say nothing of how far a search went.
    checks.distances = [](const Input&, const Value&) { return Numbers{}; };
    checks.tests = {
        {"right_without_repeats", has_no_repeats},
        {"right_on_plain_rules",
         [](const Input& in, const Value& right) {
             return right.length() > 0 && has_no_repeats(in);
         }},
        {"right_without_loners", has_no_loners},
        {"right_without_rules", [](const Input& in) { return in.get<Pairs>(1).empty(); }},
        {"right_if_each_waits_for_one", branches_only_outwards},
    };
    return checks;
}

}  // namespace checker::course_order_checks
