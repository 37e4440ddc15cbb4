#include <algorithm>
#include <cstdlib>

#include "suspects/suspects.h"

namespace checker::keys_and_doors_checks {

// The keys held after stepping on one. Keys are numbered from 0, and held as bits.
using PickUp = int (*)(int keys, int key);

int keeps_all(int keys, int key) {
    return keys | 1 << key;
}

Value way_out(const Grid& grid, const Moves& moves, PickUp pick_up = keeps_all) {
    const auto enter = [&](int /*from*/, int to, int keys) {
        const int cell = grid.cells[to];
        if (cell >= 'a') return pick_up(keys, cell - 'a');
        return cell >= 'A' && cell <= 'D' && (keys >> (cell - 'A') & 1) == 0 ? -1 : keys;
    };
    return oracle_walks(grid, {grid.start}, moves, 16, enter)[grid.target];
}

bool lacks(const Input& in, const char* letters) {
    return Grid(in).lacks(letters);
}

bool has_one_kind(const Input& in) {
    return lacks(in, "bcdBCD") || lacks(in, "acdACD") || lacks(in, "abdABD") || lacks(in, "abcABC");
}

// With one kind of key there is nothing to mix up, so a route that is too short never fetched it.
bool uses_a_key_from_afar(const Evidence& e) {
    return std::any_of(e.trials().begin(), e.trials().end(), [](const Trial& t) {
        return t.returned() && t.got.number() > 0 && t.got.number() < t.right.number() &&
               has_one_kind(t.input);
    });
}

// Never too short, and in a corridor wrong only if the route turns round. One kind of key is
// enough.
bool never_goes_back(Evidence& e) {
    bool misses_with_one_kind = false;
    for (const Trial& t : e.trials()) {
        if (t.passed || !is_one_line(t.input)) continue;
        if (t.right.number() <= std::abs(Grid(t.input).start - Grid(t.input).target)) return false;
        misses_with_one_kind = misses_with_one_kind || has_one_kind(t.input);
    }
    return misses_with_one_kind && loses_its_way(e);
}

// The two corridors differ only in a second copy of the key.
bool minds_a_second_copy(Evidence& e) {
    return e.subject.passes({e.subject.kind.input({Strings{"Sa.AE"}})}) &&
           !e.subject.passes({e.subject.kind.input({Strings{"SaaAE"}})});
}

// Every state can be reached, and none of them is the end.
Grid keys_but_no_way_out(int n, int spacing) {
    Strings grid = open_ground(n);
    const int cols = length(grid[0]);
    for (int cell = 0, key = 0; cell < length(grid) * cols; cell += spacing)
        grid[cell / cols][cell % cols] = "abcd"[key++ % 4];
    grid[0][0] = 'E';
    grid[0][1] = grid[1][0] = '#';
    grid.back().back() = 'S';
    return grid;
}

// The longest route there is: it crosses the grid once for each key, and once more to leave.
Grid to_and_fro(int n) {
    return Grid(Strings{"EDcBa" + std::string(std::max(0, n - 10), '.') + "SAbCd"});
}

Value oracle(const Input& in) {
    return way_out(Grid(in), {});
}

Checks checks(const Signature& signature) {
    Legend legend;
    legend.letters = ".#aAbBcCdD";
    legend.copies = 16;
    legend.tiny_cells = 4;
    // Most grids have only some kinds of key, so that their doors can often be opened.
    legend.mix([](Random& random) {
        std::string mixture(random.between(0, 6), '#');
        mixture.append(random.between(2, 8), '.');
        for (int kind = random.below(4), kinds = random.between(1, 4); kinds > 0; --kinds) {
            kind = (kind + 1) % 4;
            mixture += "abcd"[kind];
            mixture.append(random.between(1, 3), "ABCD"[kind]);
        }
        return mixture;
    });
    legend.patterns = {
        {"a few keys, and no way out", Trait::other,
         [](int n) { return keys_but_no_way_out(n, n / 6); }},
        {"keys everywhere, and no way out", Trait::other,
         [](int n) { return keys_but_no_way_out(n, 3); }, 4},
        {"a corridor with each key at the far end from its door", Trait::other, to_and_fro},
    };

    Checks checks(grids(signature, legend), oracle);
    checks.under_moves = [](const Grid& grid, const Moves& moves) { return way_out(grid, moves); };
    const Suspects own = {
        {"marks_the_place", Confidence::exact, never_goes_back},
        {"drops_keys", Confidence::exact,
         [](Evidence& e) {
             return e.always([](const Input& in) {
                 return way_out(Grid(in), {}, [](int, int key) { return 1 << key; });
             });
         }},
        {"takes_a_key_twice", Confidence::exact, minds_a_second_copy},
        {"counts_keys", Confidence::likely,
         [](Evidence& e) {
             return e.smallest.returned() && !uses_a_key_from_afar(e) &&
                    e.right_when([](const Input& in) { return lacks(in, "bcdBCD"); }) &&
                    !e.right_when([](const Input& in) { return lacks(in, "dD"); });
         }},
        {"routes_share_a_bag", Confidence::likely,
         [](Evidence& e) {
             return uses_a_key_from_afar(e) &&
                    e.right_when([](const Input& in) { return lacks(in, "abcd"); });
         }},
        never_arrives(Confidence::exact),
        misses_an_end(),
    };
    // Too few grids have both ends on the diagonal for column_first to be told from luck.
    checks.suspects = own + without(grid_search_suspects(), {"column_first"}) +
                      for_one_distance(distance_suspects());
    return checks;
}

}  // namespace checker::keys_and_doors_checks
