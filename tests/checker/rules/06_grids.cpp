#include <algorithm>

#include "base/text.h"
#include "checker/oracles.h"
#include "checker/suspects.h"
#include "draw/text.h"

namespace checker {
namespace {

// An exercise's answer under other rules of movement.
using GridModel = Output (*)(const Input&, const Moves&);

Output fewest_moves(const Input& in, const Moves& moves) {
    return output(oracle_grid_costs(in.text, in.start, moves)[in.target]);
}

Output cheapest_demolition(const Input& in, const Moves& usual) {
    Moves moves = usual;
    moves.open_cost = 0;
    moves.wall_cost = 1;
    return fewest_moves(in, moves);
}

Output one_move_away(const Input& in, const Moves& moves) {
    const Ints cost = oracle_grid_costs(in.text, in.start, moves);
    const int cols = length(in.text[0]);
    Pairs cells;
    for (int i = 0; i < length(cost); ++i) {
        if (cost[i] == 1) cells.emplace_back(i / cols, i % cols);
    }
    return output(cells);
}

Strings route_picture(const Input& in) {
    if (draw::grid_text(in.text).empty()) return {};
    const Ints route = oracle_route(grid_shape(GridKind::maze)->as_search(in), in.target);
    if (length(route) < 3) return {};
    Strings rows = in.text;
    const int cols = length(rows[0]);
    for (int i = 1; i + 1 < length(route); ++i) rows[route[i] / cols][route[i] % cols] = '*';
    return draw::grid_text(rows);
}

bool has_no_walls(const Input& in) {
    return !base::contains(base::join(in.text, ""), "#");
}

bool is_square(const Input& in) {
    return in.text.size() == in.text[0].size();
}

// The same input inside a ring of walls.
Input walled(const Input& in) {
    const int cols = length(in.text[0]);
    Input bigger = in;
    for (std::string& row : bigger.text) row = '#' + row + '#';
    bigger.text.insert(bigger.text.begin(), std::string(cols + 2, '#'));
    bigger.text.push_back(bigger.text[0]);
    for (int* end : {&bigger.start, &bigger.target})
        *end = (*end / cols + 1) * (cols + 2) + *end % cols + 1;
    return bigger;
}

bool right_inside_walls(const Evidence& e) {
    Inputs inputs = e.subject.shape().tiny();
    for (Input& input : inputs) input = walled(input);
    return !e.passes_tiny() && e.subject.passes(inputs);
}

// Fits if the answer is always the model's under one of these sets of moves.
Suspect moves_like(const char* mistake, GridModel model, const std::vector<Moves>& choices) {
    return {mistake, Confidence::exact, [=](Evidence& e) {
                return std::any_of(choices.begin(), choices.end(), [&](const Moves& moves) {
                    const auto agrees = [&](const Trial& t) {
                        return t.returned() &&
                               e.subject.accepts(t.input, t.got, model(t.input, moves));
                    };
                    return !e.passes_probes() &&
                           std::all_of(e.trials().begin(), e.trials().end(), agrees);
                });
            }};
}

Suspects grid_suspects(GridModel model) {
    std::vector<Moves> fewer_steps;
    std::vector<Moves> smaller_grids;
    for (int mask = 1; mask < 16; ++mask) {
        Pairs& steps = fewer_steps.emplace_back().steps;
        for (int i = 3; i >= 0; --i) {
            if (mask >> i & 1) steps.erase(steps.begin() + i);
        }
        Moves& moves = smaller_grids.emplace_back();
        moves.first_row = mask & 1;
        moves.first_col = mask >> 1 & 1;
        moves.rows_lost = mask >> 2 & 1;
        moves.cols_lost = mask >> 3 & 1;
    }
    fewer_steps.pop_back();  // No steps at all has other causes.
    std::vector<Moves> diagonal(2);
    diagonal[0].steps = {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}};
    diagonal[1].steps.insert(diagonal[1].steps.end(), diagonal[0].steps.begin(),
                             diagonal[0].steps.end());
    Moves wrapping;
    wrapping.rows_wrap = true;
    Moves ghostly;
    ghostly.wall_cost = 1;

    return {
        moves_like("missing_direction", model, fewer_steps),
        moves_like("edge_left_out", model, smaller_grids),
        moves_like("diagonal_moves", model, diagonal),
        moves_like("rows_wrap_round", model, {wrapping}),
        moves_like("ignores_walls", model, {ghostly}),
        {"rows_for_columns", Confidence::likely,
         [](Evidence& e) { return !e.smallest.ran_away() && e.right_when(is_square); }},
        {"steps_off_the_grid", Confidence::likely,
         [](Evidence& e) {
             return !e.smallest.returned() && right_inside_walls(e) && !e.right_when(is_square);
         }},
        {"steps_off_the_grid", Confidence::possible, right_inside_walls},
    };
}

Suspects grid_search_suspects() {
    const auto takes_long_way = [](const Evidence& e) {
        return is_too_long(e) && e.right_when_search(has_one_route_to_each);
    };
    return grid_suspects(fewest_moves) + runaway_suspects() +
           Suspects{
               {"stack_for_queue", Confidence::likely,
                [=](Evidence& e) { return takes_long_way(e) && !e.right_when(has_no_walls); }},
               {"greedy", Confidence::likely,
                [=](Evidence& e) { return takes_long_way(e) && e.right_when(has_no_walls); }},
               {"break_for_continue", Confidence::likely,
                [](Evidence& e) {
                    return e.every_difference([](long long got, long long right) {
                        return right > 0 && (got == -1 || got > right);
                    }) && !is_too_long(e) &&
                           e.right_when(has_no_walls) &&
                           !e.right_when_search(has_one_route_to_each);
                }},
               {"colliding_keys", Confidence::exact,
                [](Evidence& e) {
                    const Family* family = e.smallest.input.family;
                    return e.passes_probes() && e.smallest.returned() && family != nullptr &&
                           family->trait == Trait::two_lanes &&
                           e.right_on(Trait::deep, 4 * e.smallest.input.scale / 3);
                }},
               {"colliding_keys", Confidence::possible,
                [](Evidence& e) {
                    return e.passes_tiny() && e.smallest.returned() &&
                           std::max(length(e.smallest.input.text),
                                    length(e.smallest.input.text[0])) > 10;
                }},
               {"weak_hash", Confidence::likely,
                [](Evidence& e) {
                    return e.passes_tiny() && e.smallest.ran_away() &&
                           e.growth(Trait::wide) > 1.2 &&
                           std::max(e.growth(Trait::wide), e.growth(Trait::deep)) <= 1.7;
                }},
           };
}

}  // namespace

Rules open_neighbors_rules() {
    Rules rules;
    rules.name = "open_neighbors";
    rules.shape = grid_shape(GridKind::cell);
    rules.oracle = [](const Input& in) { return one_move_away(in, {}); };
    rules.expected = "The right answer, in any order, is";
    rules.fault = [](const Input&, const Output& got, const Output& right) -> std::string {
        for (const Ints& cell : right.lists) {
            if (std::count(got.lists.begin(), got.lists.end(), cell) == 0)
                return literals(cell) + " is missing.";
        }
        return got.lists.size() == right.lists.size() ? "" : "Yours has a cell too many.";
    };
    rules.suspects =
        grid_suspects(one_move_away) +
        Suspects{
            {"column_first", Confidence::exact,
             [](Evidence& e) {
                 return e.every_miss([&](const Trial& t) {
                     Lists cells = t.got.lists;
                     for (Ints& cell : cells) std::swap(cell[0], cell[1]);
                     return e.subject.accepts(t.input, output(cells), t.right);
                 });
             }},
            {"cannot_enter_end", Confidence::exact,
             [](Evidence& e) {
                 return e.right_when([](const Input& in) {
                     return base::join(in.text, "").find_first_of("SE") == std::string::npos;
                 });
             }},
            {"break_for_continue", Confidence::possible,
             [](Evidence& e) {
                 return e.every_miss(
                     [](const Trial& t) { return t.got.lists.size() < t.right.lists.size(); });
             }},
        };
    return rules;
}

Rules shortest_path_between_rules() {
    Rules rules;
    rules.name = "shortest_path_between";
    rules.shape = grid_shape(GridKind::table);
    rules.oracle = [](const Input& in) { return fewest_moves(in, {}); };
    rules.expected = "The fewest moves is";
    rules.suspects = grid_search_suspects() + for_one_distance(distance_suspects()) +
                     Suspects{{"target_is_a_wall", Confidence::exact, [](Evidence& e) {
                                   return e.right_when([](const Input& in) {
                                       return base::join(in.text, "")[in.target] != '#';
                                   });
                               }}};
    return rules;
}

Rules shortest_path_rules() {
    Rules rules;
    rules.name = "shortest_path";
    rules.shape = grid_shape(GridKind::maze);
    rules.oracle = [](const Input& in) { return fewest_moves(in, {}); };
    rules.solution_picture = route_picture;
    const auto last_cell = [](const Input& in) { return length(in.text) * length(in.text[0]) - 1; };
    rules.suspects =
        grid_search_suspects() +
        Suspects{
            {"assumes_corners", Confidence::likely,
             [=](Evidence& e) {
                 return !e.passes_tiny() && (e.right_when([](const Input& in) {
                     return in.start == 0;
                 }) || e.right_when([=](const Input& in) { return in.target == last_cell(in); }));
             }},
            {"assumes_corners", Confidence::exact,
             [=](Evidence& e) {
                 return e.always([=](const Input& in) {
                     return output(oracle_grid_costs(in.text, 0)[last_cell(in)]);
                 });
             }},
            {"cannot_enter_end", Confidence::possible,
             [](Evidence& e) { return e.always([](const Input&) { return output(-1); }); }},
        } +
        distance_suspects();
    return rules;
}

Rules fewest_walls_rules() {
    Rules rules;
    rules.name = "fewest_walls";
    rules.shape = grid_shape(GridKind::maze);
    rules.oracle = [](const Input& in) { return cheapest_demolition(in, {}); };
    rules.expected = "The fewest walls is";
    rules.suspects = grid_suspects(cheapest_demolition) + runaway_suspects() +
                     Suspects{
                         {"counts_moves", Confidence::exact,
                          [](Evidence& e) {
                              return e.always([](const Input& in) {
                                  Moves anywhere;
                                  anywhere.wall_cost = 1;
                                  return fewest_moves(in, anywhere);
                              });
                          }},
                         {"free_moves_wait", Confidence::likely,
                          [](Evidence& e) {
                              return is_too_long(e) && e.right_when([](const Input& in) {
                                  return in.text.size() == 1 || in.text[0].size() == 1;
                              });
                          }},
                     };
    return rules;
}

}  // namespace checker
