#include <algorithm>

#include "base/text.h"
#include "suspects/suspects.h"

namespace checker::fewest_presses_checks {

// The moves on a display that runs from `least` to `most`.
Lists presses(int least, int most, int places) {
    Lists moves(places);
    for (int number = 0; number < places; ++number) {
        for (const int next : {number - 1, 2 * number}) {
            if (next >= least && next <= most && next != number) moves[number].push_back(next);
        }
    }
    return moves;
}

int limit(const Input& in) {
    return in.get<int>(2);
}

// The result on a display that runs from `least`, to the limit times `factor` less `lost`.
template <int least, int factor, int lost>
Value presses_within(const Input& in) {
    const Lists moves = presses(least, factor * limit(in) - lost, factor * limit(in) + 1);
    return oracle_distances(moves, {in.get<int>(0)})[in.get<int>(1)];
}

// A range that ends at the larger of the two numbers leaves no room to overshoot.
bool has_no_room(const Input& in) {
    return limit(in) == std::max(in.get<int>(0), in.get<int>(1));
}

const Pattern<Values (*)(int)> patterns[] = {
    {"a countdown from the limit to 0", Trait::deep,
     [](int n) {
         return Values{n, 0, n};
     }},
    {"a climb from 1 to an odd limit", Trait::wide,
     [](int n) {
         return Values{1, (n - 1) | 1, (n - 1) | 1};
     }},
    {"a climb from 1 to just under the limit", Trait::other,
     [](int n) {
         return Values{1, n - 1, n};
     },
     16},
    {"one doubling, to the limit itself", Trait::other,
     [](int n) {
         return Values{n / 2, n / 2 * 2, n};
     }},
    {"a descent from a third of the limit", Trait::many_routes,
     [](int n) {
         return Values{n / 3, 1, n};
     },
     16},
};

class Displays : public Kind {
public:
    explicit Displays(const Signature& signature) : Kind(signature, "display", Layout::line) {
        add_families(patterns, [this](Values all) { return input(std::move(all)); });
    }

    void validate(const Input& in) const override {
        require_within(limit(in), 1, largest_scale, "limit");
        require_within(in.get<int>(0), 0, limit(in), "start");
        require_within(in.get<int>(1), 0, limit(in), "target");
    }

    Search search(const Input& in) const override {
        return {presses(0, limit(in), limit(in) + 1), {in.get<int>(0)}, in.get<int>(1)};
    }

    long long size(const Input& in) const override { return limit(in) + 1; }

    std::string describe(const Input& in) const override {
        return "a limit of " + base::with_commas(limit(in));
    }

    Strings draw(const Input& in) const override {
        if (limit(in) > 20) return {};
        Strings lines(2);
        for (int number = 0; number <= limit(in); ++number) {
            const std::string start = number == in.get<int>(0) ? "S" : "";
            lines[0] += base::pad(literals(number), 3);
            lines[1] += base::pad(start + (number == in.get<int>(1) ? "T" : ""), 3);
        }
        lines[1] += "  (S is the start, T the target)";
        return lines;
    }

private:
    Inputs make_tiny() const override {
        Inputs inputs;
        for (int most = 1; most <= 14; ++most) {
            for (int start = 0; start <= most; ++start) {
                for (int target = 0; target <= most; ++target)
                    inputs.push_back(input({start, target, most}));
            }
        }
        return inputs;
    }

    Inputs make_random() const override {
        Random random(5);
        Inputs inputs;
        for (int i = 0; i < 500; ++i) {
            const int most = 15 + i / 5;
            inputs.push_back(input({random.between(0, most), random.between(0, most), most}));
        }
        return inputs;
    }
};

Checks checks(const Signature& signature) {
    Checks checks(KindPointer(new Displays(signature)), presses_within<0, 1, 0>);
    checks.moves = plain_moves;
    checks.tests = {
        {"never_shows_0", presses_within<1, 1, 0>},
        {"never_shows_the_limit", presses_within<0, 1, 1>},
        {"never_shows_either_end", presses_within<1, 1, 1>},
        {"passes_the_limit", presses_within<0, 2, 0>},
        {"right_with_no_room", has_no_room},
    };
    return checks;
}

}  // namespace checker::fewest_presses_checks
