#include <algorithm>
#include <cstdlib>

#include "suspects/suspects.h"

namespace checker::keys_and_doors_checks {

// The keys held after stepping on one. Keys are numbered from 0, and held as bits.
using PickUp = int (*)(int keys, int key);

int keeps_all(int keys, int key) {
    return keys | 1 << key;
}

// The keys that are held after entering a cell, or -1 at a locked door.
int after_entering(int cell, int keys, PickUp pick_up = keeps_all) {
    if (cell >= 'a') return pick_up(keys, cell - 'a');
    return cell >= 'A' && cell <= 'D' && (keys >> (cell - 'A') & 1) == 0 ? -1 : keys;
}

Value way_out(const Grid& grid, const Moves& moves, PickUp pick_up = keeps_all) {
    const auto enter = [&](int /*from*/, int to, int keys) {
        return after_entering(grid.cells[to], keys, pick_up);
    };
    return oracle_walks(grid, {grid.start}, moves, 16, enter)[grid.target];
}

MoveRule unlocking(const Input& in) {
    return [grid = Grid(in)](Walk& walk) {
        const int keys = after_entering(grid.cells[walk.place], walk.load);
        if (keys == -1) return false;
        if (keys != walk.load)
            walk.carried += (walk.load == 0 ? "with key " : " and ") +
                            std::string(1, static_cast<char>(grid.cells[walk.place]));
        walk.load = keys;
        return true;
    };
}

bool lacks(const Input& in, const char* letters) {
    return Grid(in).lacks(letters);
}

bool has_one_kind(const Input& in) {
    return lacks(in, "bcdBCD") || lacks(in, "acdACD") || lacks(in, "abdABD") || lacks(in, "abcABC");
}

// With one kind of key there is nothing to mix up, so a path that is too short never fetched it.
bool uses_a_key_from_afar(const Trial& t) {
    return t.got.number() > 0 && t.got.number() < t.right.number() && has_one_kind(t.input);
}

// In a corridor, a path that is no longer than the way from S to E never turns round.
bool goes_straight(const Input& in, const Value& right) {
    const Grid grid(in);
    return grid.is_one_line() && right.number() <= std::abs(grid.start - grid.target);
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
    checks.moves = unlocking;
    checks.tests = {
        {"right_with_one_kind_of_key", has_one_kind},
        {"right_without_keys", [](const Input& in) { return lacks(in, "abcd"); }},
        {"right_going_straight", goes_straight},
        {"uses_a_key_from_afar", [](Evidence& e) { return e.some_trial(uses_a_key_from_afar); }},
        {"holds_the_last_key_only",
         [](const Input& in) {
             return way_out(Grid(in), {}, [](int, int key) { return 1 << key; });
         }},
    };
    return checks;
}

}  // namespace checker::keys_and_doors_checks
