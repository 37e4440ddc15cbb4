#include "explore/learner.h"

#include "judge/attempt.h"
#include "judge/check.h"

namespace explore {
namespace {

template <typename... Arguments>
Turn take_turn(const std::string& name, std::size_t size, const Arguments&... arguments) {
    const project::Exercise& exercise = project::find_exercise(name);
    if (!judge::is_solved(exercise)) return {Turn::not_solved, "", {}};
    const runner::Outcome outcome =
        judge::attempt(exercise, runner::literals(arguments...), static_cast<long long>(size));
    if (outcome.ending == runner::Ending::returned) return {Turn::answered, "", outcome.text};
    return {Turn::failed, "It " + runner::what_happened(outcome) + '.', ""};
}

}  // namespace

Turn try_shortest_path(const base::Strings& grid) {
    return take_turn("shortest_path", grid.size() * grid[0].size(), grid);
}

Turn try_shortest_route(const std::vector<std::vector<int>>& graph, int start, int target) {
    std::size_t ends = 0;
    for (const std::vector<int>& list : graph) ends += list.size();
    return take_turn("shortest_route", graph.size() + ends / 2, graph, start, target);
}

Turn try_word_ladder(const base::Strings& words, const std::string& from, const std::string& to) {
    return take_turn("word_ladder", 3 * words.size() * from.size(), words, from, to);
}

}  // namespace explore
