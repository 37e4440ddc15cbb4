#include "suspects/suspects.h"

namespace checker::two_teams_checks {

std::string teams_fault(const Input& in, const Value& got, const Value& right) {
    const auto& graph = in.get<Lists>(0);
    const auto& team = got.as<Ints>();
    if (right.length() == 0)
        return team.empty() ? "" : "No split works here, because there is a cycle of odd length.";
    if (team.size() != graph.size()) return "A split exists, so each vertex needs an entry.";
    for (int v = 0; v < length(graph); ++v) {
        if (team[v] != 0 && team[v] != 1) return "Vertex " + literals(v) + " is on neither team.";
        for (const int next : graph[v]) {
            if (team[next] == team[v])
                return "Neighbours " + literals(v) + " and " + literals(next) +
                       " are on the same team.";
        }
    }
    return "";
}

Checks checks(const Signature& signature) {
    Checks checks(graphs(signature), oracle_teams);
    checks.fault = teams_fault;
    const Suspects own = {
        one_search_only(),
        assumes_numbering(),
        forgets_loners(),
        {"ignores_clashes", Confidence::exact,
         [](Evidence& e) {
             return e.every_miss([](const Trial& t) { return t.right.as<Ints>().empty(); }) &&
                    !e.right_when_search(reaches_everything);
         }},
        {"wrong_team_numbers", Confidence::exact,
         [](Evidence& e) {
             return e.mended_by([](const Trial& t) {
                 Ints team = t.got.as<Ints>();
                 for (int& each : team) each = each == t.got.as<Ints>()[0] ? 0 : 1;
                 return Value(team);
             }) && !e.right_when_search(reaches_everything);
         }},
        {"refuses_every_cycle", Confidence::likely,
         [](Evidence& e) {
             return e.every_miss([](const Trial& t) { return t.got.as<Ints>().empty(); }) &&
                    e.right_when_search(has_one_route_to_each);
         }},
    };
    checks.suspects = runaway_suspects() + own;
    return checks;
}

}  // namespace checker::two_teams_checks
