#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "suspects/suspects.h"

namespace checker::fewest_buses_checks {

constexpr int last_stop = 999'999;

// `lines`, and then lines of two stops that lead on from `stop`. The search is from 0 to their end.
// The stops are then numbered from the highest down.
Values continued(Lists lines, int stop, int more) {
    for (; more > 0; --more, ++stop) lines.push_back({stop + 1, stop});
    for (Ints& line : lines) {
        for (int& each : line) each = last_stop - 4 * each;
    }
    return {std::move(lines), last_stop, last_stop - 4 * stop};
}

Values one_hub(int n) {
    Lists lines;
    for (int stop = 1; stop <= n / 2 - 2; ++stop) lines.push_back({stop, 0});
    return continued(lines, n / 2 - 2, 2);
}

Values streets_and_avenues(int n) {
    const int side = static_cast<int>(std::sqrt(n / 2 - 2));
    Lists lines(2 * static_cast<std::size_t>(side));
    for (int stop = 0; stop < side * side; ++stop) {
        lines[stop / side].push_back(stop);
        lines[side + stop % side].push_back(stop);
    }
    return continued(lines, side * side - 1, 2);
}

const Pattern<Values (*)(int)> patterns[] = {
    {"a chain of lines with two stops each", Trait::deep,
     [](int n) { return continued({}, 0, n / 2); }},
    {"one very long line", Trait::wide,
     [](int n) { return continued({numbers_below(n - 4)}, n - 5, 2); }},
    {"many lines that meet at one stop", Trait::other, one_hub},
    {"lines that cross like streets", Trait::other, streets_and_avenues, 4},
    {"many lines of one stop", Trait::other,
     [](int n) {
         return Values{Lists(n, {0}), 0, 1};
     }},
};

// Those that are named anywhere, in order.
Ints stops_in(const Input& in) {
    Ints stops = {in.get<int>(1), in.get<int>(2)};
    for (const Ints& line : in.get<Lists>(0)) stops.insert(stops.end(), line.begin(), line.end());
    std::sort(stops.begin(), stops.end());
    stops.erase(std::unique(stops.begin(), stops.end()), stops.end());
    return stops;
}

class BusMaps : public Kind {
public:
    explicit BusMaps(const Signature& signature) : Kind(signature, "bus map", Layout::own) {
        fixed_table = last_stop + 1;
        add_families(patterns, [this](Values all) { return input(std::move(all)); });
    }

    void validate(const Input& in) const override {
        require(size(in) - 1 <= largest_scale, "the lines have at most 200,000 entries in all");
        for (const int stop : stops_in(in)) require_within(stop, 0, last_stop, "a stop");
        for (const Ints& line : in.get<Lists>(0))
            require(!line.empty() && without_repeats({line})[0] == line,
                    "a line has one stop or more, all different");
    }

    // The stops, and then the lines. Each line is joined to its stops.
    Search search(const Input& in) const override {
        const Ints stops = stops_in(in);
        const auto place = [&](int stop) {
            return static_cast<int>(std::lower_bound(stops.begin(), stops.end(), stop) -
                                    stops.begin());
        };
        Pairs edges;
        int places = length(stops);
        for (const Ints& line : in.get<Lists>(0)) {
            for (const int stop : line) edges.emplace_back(place(stop), places);
            ++places;
        }
        return {graph_from_edges(places, edges), {place(in.get<int>(1))}, place(in.get<int>(2))};
    }

    Strings labels(const Input& in) const override {
        Strings all;
        for (const int stop : stops_in(in)) all.push_back(literals(stop));
        for (int line = 0; line < in.arguments[0].length(); ++line)
            all.push_back('L' + literals(line));
        return all;
    }

    long long size(const Input& in) const override {
        long long entries = 0;
        for (const Ints& line : in.get<Lists>(0)) entries += length(line);
        return entries + 1;
    }

    std::string describe(const Input& in) const override {
        return base::count_of(in.arguments[0].length(), "line") + " and " +
               base::count_of(length(stops_in(in)), "stop");
    }

    Strings draw(const Input& in) const override {
        if (size(in) > largest_tiny_input || in.arguments[0].length() > 8) return {};
        Strings lines;
        for (const Ints& line : in.get<Lists>(0))
            lines.push_back("line " + literals(length(lines)) + " stops at " + literals(line));
        lines.push_back("(start " + literals(in.get<int>(1)) + ", target " +
                        literals(in.get<int>(2)) + ')');
        return lines;
    }

private:
    // There are few of these, since an answer may fill a table of all the stops in each call.
    Inputs make_tiny() const override {
        const Lists choices = {{0}, {1}, {0, 1}, {1, 0}, {0, 2}, {2, 1}, {0, 2, 1}};
        Inputs inputs = {input({Lists{}, 0, 0}), input({Lists{}, 0, 1})};
        for (const Ints& line : choices) {
            for (const int target : {0, 1}) inputs.push_back(input({Lists{line}, 0, target}));
        }
        for (const Ints& first : choices) {
            for (const Ints& second : choices)
                inputs.push_back(input({Lists{first, second}, 0, 1}));
        }
        return inputs;
    }

    Inputs make_random() const override {
        Random random(11);
        Inputs inputs;
        for (int i = 0; i < 120; ++i) {
            Ints stops = numbers_below(5 + i / 6);
            for (int& stop : stops) stop *= i % 4 == 3 ? 40'000 : 1;
            Lists lines(random.between(3, length(stops)));
            for (Ints& line : lines) {
                random.shuffle(stops);
                line.assign(stops.begin(), stops.begin() + random.between(2, 3 + i % 2));
            }
            inputs.push_back(input({lines, lines[0][random.below(2)], stops[i % 2]}));
        }
        return inputs;
    }
};

// Boarding and leaving are an edge each.
Value oracle(const Input& in) {
    const Search map = in.search();
    const int edges = oracle_distances(map)[map.target];
    return edges == -1 ? -1 : edges / 2;
}

Input with_a_line_for_each_hop(const Input& in) {
    Lists hops;
    for (const Ints& line : in.get<Lists>(0)) {
        for (int i = 1; i < length(line); ++i) hops.push_back({line[i - 1], line[i]});
    }
    return in.with(0, hops);
}

Checks checks(const Signature& signature) {
    Checks checks(KindPointer(new BusMaps(signature)), oracle);
    checks.tests = {{"counts_stops", with_a_line_for_each_hop}};
    return checks;
}

}  // namespace checker::fewest_buses_checks
