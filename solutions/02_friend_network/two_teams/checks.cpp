#include "suspects/suspects.h"

namespace checker::two_teams_checks {

Fault teams_fault(const Input& in, const Value& got, const Value& right) {
    const auto& graph = in.get<Lists>(0);
    const auto& team = got.as<Ints>();
    if (right.length() == 0)
        return team.empty() ? "" : "No split works here, because there is a cycle of odd length.";
    if (team.size() != graph.size()) return "A split exists, so each vertex needs an entry.";
    for (int v = 0; v < length(graph); ++v) {
        if (team[v] != 0 && team[v] != 1)
            return {"Vertex " + literals(v) + " is on neither team.", v};
        for (const int next : graph[v]) {
            if (team[next] == team[v])
                return "Neighbours " + literals(v) + " and " + literals(next) +
                       " are on the same team.";
        }
    }
    return "";
}

Value with_teams_renamed(const Trial& t) {
    Ints team = t.got.as<Ints>();
    for (int& each : team) each = each == t.got.as<Ints>()[0] ? 0 : 1;
    return team;
}

Checks checks(const Signature& signature) {
    Checks checks(graphs(signature), oracle_teams);
    checks.fault = teams_fault;
    checks.tests = {{"mended_by_renaming_teams", with_teams_renamed}};
    return checks;
}

}  // namespace checker::two_teams_checks
