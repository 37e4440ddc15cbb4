#include <algorithm>
#include <string_view>

#include "base/text.h"
#include "suspects/suspects.h"

namespace checker::route_letters_checks {

constexpr std::string_view move_letters = "UDLR";

// The cell that a move leads to, or -1 if it leaves the grid.
int after_move(const Grid& grid, int cell, char letter) {
    const int cols = grid.cols;
    const int row = cell / cols + (letter == 'D' ? 1 : 0) - (letter == 'U' ? 1 : 0);
    const int col = cell % cols + (letter == 'R' ? 1 : 0) - (letter == 'L' ? 1 : 0);
    return row < 0 || row >= grid.rows() || col < 0 || col >= cols ? -1 : row * cols + col;
}

Value oracle(const Input& in) {
    const Grid grid(in);
    const Ints to_go = oracle_walks(grid, {grid.target});
    std::string route;
    for (int cell = grid.start; to_go[cell] > 0;) {
        for (const char letter : move_letters) {
            const int next = after_move(grid, cell, letter);
            if (next == -1 || to_go[next] != to_go[cell] - 1) continue;
            route += letter;
            cell = next;
            break;
        }
    }
    return route;
}

// Only the length of `right` matters.
Fault letters_fault(const Input& in, const Value& got, const Value& right) {
    if (right.length() == 0)
        return got.length() == 0 ? "" : "There is no path, so the answer is an empty string.";
    if (got.length() == 0) return "An empty string means that there is no path, and there is one.";
    const Grid grid(in);
    int cell = grid.start;
    for (int i = 0; i < got.length(); ++i) {
        const auto move = [&] {
            return "Move " + literals(i + 1) + ", " + literals(got.as<std::string>().substr(i, 1)) +
                   ", ";
        };
        if (move_letters.find(got.as<std::string>()[i]) == std::string_view::npos)
            return {move() + "is not U, D, L or R.", i};
        cell = after_move(grid, cell, got.as<std::string>()[i]);
        if (cell == -1) return {move() + "leaves the grid.", i};
        if (grid.cells[cell] == '#') return {move() + "walks into a wall.", i};
    }
    if (cell != grid.target)
        return "Yours ends at " + literals(grid.position(cell)) + ", which is not E.";
    if (got.length() == right.length()) return "";
    return "Yours is a path, but it takes " + base::count_of(got.length(), "move") +
           " and the shortest takes " + base::with_commas(right.length()) + '.';
}

// Whether one exchange of letters for others mends every route, read forwards or backwards.
bool has_letters_mixed_up(Evidence& e) {
    std::string meant = "DLRU";
    do {
        for (const bool backwards : {false, true}) {
            const auto mended = [&](const Trial& t) {
                std::string route = t.got.as<std::string>();
                for (char& letter : route) {
                    if (move_letters.find(letter) != std::string_view::npos)
                        letter = meant[move_letters.find(letter)];
                }
                if (backwards) std::reverse(route.begin(), route.end());
                return letters_fault(t.input, Value(route), t.right).words.empty();
            };
            if (meant != move_letters && e.every_trial(mended)) return true;
        }
    } while (std::next_permutation(meant.begin(), meant.end()));
    return false;
}

Value reversed_letters(const Trial& t) {
    return std::string(t.got.as<std::string>().rbegin(), t.got.as<std::string>().rend());
}

Checks checks(const Signature& signature) {
    Checks checks(grids(signature), oracle);
    checks.fault = letters_fault;
    checks.distances = [](const Input&, const Value& route) {
        return Numbers{route.length() == 0 ? -1 : route.length()};
    };
    checks.under_moves = [](const Grid& grid, const Moves& moves) {
        return Value(std::string(std::max(0, oracle_moves(grid, moves).as<int>()), '?'));
    };
    checks.moves = plain_moves;
    checks.tests = {
        {"mended_by_reversing", reversed_letters},
        {"mended_by_other_letters", has_letters_mixed_up},
        {"one_move_short", [](const Trial& t) { return t.got.length() + 1 == t.right.length(); }},
    };
    return checks;
}

}  // namespace checker::route_letters_checks
