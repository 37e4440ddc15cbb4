#include <algorithm>

#include "base/text.h"
#include "checker/named_inputs.h"
#include "checker/shape.h"

namespace checker {
namespace {

class PressesShape : public Shape {
public:
    std::string noun() const override { return "display"; }
    std::string arguments(const Input& in) const override {
        return literals(in.start, in.target, in.limit);
    }
    Input parse(std::string_view text) const override {
        Input in;
        read_all(text, in.start, in.target, in.limit);
        require_within(in.limit, 1, 200'000, "limit");
        require_within(in.start, 0, in.limit, "start");
        require_within(in.target, 0, in.limit, "target");
        return in;
    }
    long long size(const Input& in) const override { return in.limit + 1; }
    std::string describe(const Input& in) const override {
        return "a limit of " + base::with_commas(in.limit);
    }

    Strings draw(const Input& in) const override {
        if (in.limit > 20) return {};
        Strings lines(2);
        for (int number = 0; number <= in.limit; ++number) {
            lines[0] += base::pad(literals(number), 3);
            lines[1] += base::pad(
                std::string(number == in.start ? "S" : "") + (number == in.target ? "T" : ""), 3);
        }
        lines[1] += "  (S is the start, T the target)";
        return lines;
    }

    Search as_search(const Input& in) const override {
        Lists moves(in.limit + 1);
        for (int number = 1; number <= in.limit; ++number) {
            moves[number].push_back(number - 1);
            if (2 * number <= in.limit) moves[number].push_back(2 * number);
        }
        return {moves, {in.start}};
    }

    Inputs tiny() const override {
        Inputs inputs;
        for (int limit = 1; limit <= 14; ++limit) {
            for (int start = 0; start <= limit; ++start) {
                for (int target = 0; target <= limit; ++target)
                    inputs.push_back(presses(start, target, limit));
            }
        }
        return inputs;
    }

    Inputs random() const override {
        Random random(5);
        Inputs inputs;
        for (int i = 0; i < 500; ++i) {
            const int limit = 15 + i / 5;
            const int start = random.between(0, limit);
            inputs.push_back(presses(start, random.between(0, limit), limit));
        }
        return inputs;
    }

    const std::vector<Family>& families() const override {
        static const std::vector<Family> all = {
            {"a countdown from the limit to 0", Trait::deep,
             [](int n) { return presses(n, 0, n); }},
            {"a climb from 1 to an odd limit", Trait::wide,
             [](int n) { return presses(1, (n - 1) | 1, (n - 1) | 1); }},
            {"a climb from 1 to just under the limit", Trait::other,
             [](int n) { return presses(1, n - 1, n); }, 16},
            {"one doubling, to the limit itself", Trait::other,
             [](int n) { return presses(n / 2, n / 2 * 2, n); }},
            {"a descent from a third of the limit", Trait::many_routes,
             [](int n) { return presses(n / 3, 1, n); }, 16},
        };
        return all;
    }

    Inputs simpler(const Input& in) const override {
        Inputs inputs;
        for (const Input& less : {presses(in.start / 2, in.target / 2, in.limit / 2),
                                  presses(in.start, in.target, in.limit - 1),
                                  presses(in.start - 1, in.target, in.limit),
                                  presses(in.start, in.target - 1, in.limit)}) {
            const bool valid = std::min(less.start, less.target) >= 0 &&
                               std::max({less.start, less.target, 1}) <= less.limit;
            if (valid) inputs.push_back(less);
        }
        return inputs;
    }
};

}  // namespace

ShapePointer presses_shape() {
    return std::make_shared<PressesShape>();
}

Input presses(int start, int target, int limit) {
    Input input = graph({}, start, target);
    input.limit = limit;
    return input;
}

}  // namespace checker
