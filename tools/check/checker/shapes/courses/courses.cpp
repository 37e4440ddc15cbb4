#include "checker/shapes/courses/courses.h"

#include <algorithm>
#include <numeric>

#include "base/text.h"

namespace checker {
namespace {

Input college(int courses, Pairs before) {
    Input in;
    in.people = courses;
    in.pairs = std::move(before);
    return in;
}

// The same rules with the courses renumbered and the list in disorder, so that neither gives a
// hint.
Input disguised(int courses, Pairs before, Random random) {
    Ints number(courses);
    std::iota(number.begin(), number.end(), 0);
    random.shuffle(number);
    for (auto& pair : before) pair = {number[pair.first], number[pair.second]};
    random.shuffle(before);
    return college(courses, std::move(before));
}

// Each course but the first, in the pair that `rule` gives it.
Input one_pair_each(int n, std::pair<int, int> (*rule)(int course, int n)) {
    Pairs before;
    for (int course = 1; course < n; ++course) before.push_back(rule(course, n));
    return disguised(n, before, Random(n));
}

Input chain_of_courses(int n) {
    return one_pair_each(n, [](int course, int) { return std::pair(course - 1, course); });
}

Input one_before_all(int n) {
    return one_pair_each(n, [](int v, int all) { return std::pair(above_in_star(v, all), v); });
}

Input all_before_one(int n) {
    return one_pair_each(n, [](int course, int) { return std::pair(course, 0); });
}

// As many pairs as the contract allows, and all of them lead to one course.
Input all_before_one_twice(int n) {
    Pairs before;
    for (int i = 0; i < 2 * n; ++i) before.emplace_back(1 + i % (n - 1), 0);
    return college(n, std::move(before));
}

Input long_cycle(int n) {
    return one_pair_each(n, [](int v, int all) { return std::pair(v, v + 1 < all ? v + 1 : 1); });
}

Input terms_of_two(int n) {
    Pairs before;
    for (int course = 2; course < n; ++course) {
        const int last_term = course / 2 * 2 - 2;
        before.insert(before.end(), {{last_term, course}, {last_term + 1, course}});
    }
    return disguised(n, before, Random(n));
}

class CoursesShape : public Shape {
public:
    std::string noun() const override { return "list of rules"; }
    std::string arguments(const Input& in) const override { return literals(in.people, in.pairs); }

    Input parse(std::string_view text) const override {
        Input in;
        read_all(text, in.people, in.pairs);
        require_within(in.people, 1, largest_scale(), "courses");
        require(in.pairs.size() <= 400'000, "there are at most 400,000 pairs");
        for (const auto& [a, b] : in.pairs) {
            for (const int course : {a, b}) require_within(course, 0, in.people - 1, "a course");
            require(a != b, "a pair names two different courses");
        }
        return in;
    }

    long long size(const Input& in) const override { return in.people + length(in.pairs); }

    std::string describe(const Input& in) const override {
        return base::count_of(in.people, "course") + " and " +
               base::count_of(length(in.pairs), "pair");
    }

    Strings draw(const Input& in) const override {
        if (in.pairs.size() > 10) return {};
        Strings lines = {describe(in)};
        for (const auto& [a, b] : in.pairs) lines.push_back(literals(a) + " before " + literals(b));
        return lines;
    }

    Search as_search(const Input& in) const override {
        Search search = {Lists(in.people), {}, true};
        std::vector<bool> waits(in.people);
        for (const auto& [a, b] : in.pairs) {
            search.graph[a].push_back(b);
            waits[b] = true;
        }
        for (int course = 0; course < in.people; ++course) {
            if (!waits[course]) search.sources.push_back(course);
        }
        return search;
    }

    // Up to four pairs among up to four courses, repeats included.
    Inputs tiny() const override {
        Inputs inputs;
        for (int n = 1; n <= 4; ++n) {
            // Each list is made from a shorter one, and is kept sorted so that it is made only
            // once.
            std::size_t shorter = inputs.size();
            for (inputs.push_back(college(n, {})); shorter < inputs.size(); ++shorter) {
                const Pairs before = inputs[shorter].pairs;
                for (int code = 0; code < n * n && before.size() < 4; ++code) {
                    const std::pair pair(code / n, code % n);
                    if (pair.first == pair.second || (!before.empty() && pair < before.back()))
                        continue;
                    inputs.emplace_back(college(n, before)).pairs.push_back(pair);
                }
            }
        }
        return inputs;
    }

    Inputs random() const override {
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
            inputs.push_back(disguised(n, before, Random(i)));
        }
        return inputs;
    }

    const std::vector<Family>& families() const override { return families_; }

    Inputs simpler(const Input& in) const override {
        Inputs inputs;
        for (int gone = in.people - 1; gone >= 0 && in.people > 1; --gone) {
            Pairs& left = inputs.emplace_back(college(in.people - 1, {})).pairs;
            for (const auto& [a, b] : in.pairs) {
                if (a != gone && b != gone)
                    left.emplace_back(a > gone ? a - 1 : a, b > gone ? b - 1 : b);
            }
        }
        for (int i = 0; i < length(in.pairs); ++i) {
            Pairs& left = inputs.emplace_back(college(in.people, in.pairs)).pairs;
            left.erase(left.begin() + i);
        }
        return inputs;
    }

private:
    std::vector<Family> families_ = {
        {"a single chain", Trait::deep, chain_of_courses},
        {"one course before all the others", Trait::wide, one_before_all},
        {"one course after all the others", Trait::other, all_before_one, 4},
        {"one course after all the others, with each pair listed twice", Trait::other,
         all_before_one_twice},
        {"one long cycle", Trait::other, long_cycle, 4},
        {"two courses a term, each after both of the last term's", Trait::many_routes, terms_of_two,
         4},
        {"no rules at all", Trait::other, [](int n) { return college(n, {}); }, 4},
    };
};

}  // namespace

ShapePointer courses_shape() {
    return std::make_shared<CoursesShape>();
}

Ints oracle_order(const Input& in) {
    Lists needs(in.people);
    for (const auto& [a, b] : in.pairs) needs[b].push_back(a);
    enum class Mark { fresh, open, taken };
    std::vector<Mark> mark(in.people, Mark::fresh);
    Ints order;
    Ints trail;
    const auto open = [&](int course) {
        if (mark[course] != Mark::fresh) return;
        mark[course] = Mark::open;
        trail.push_back(course);
    };
    for (int wanted = 0; wanted < in.people; ++wanted) {
        for (open(wanted); !trail.empty();) {
            Ints& unmet = needs[trail.back()];
            if (unmet.empty()) {
                mark[trail.back()] = Mark::taken;
                order.push_back(trail.back());
                trail.pop_back();
            } else if (mark[unmet.back()] == Mark::open) {
                return {};
            } else {
                open(unmet.back());
                unmet.pop_back();
            }
        }
    }
    return order;
}

}  // namespace checker
