#include "suspects/suspects.h"

namespace checker::meet_in_the_middle_checks {

int oracle(const Lists& graph, int start, int target) {
    return oracle_distances(graph, {start})[target];
}

Checks checks(const Signature& signature) {
    Checks checks(graphs(signature, Graphs::with_few_questions), oracle);
    checks.suspects = renamed(for_one_distance(graph_distance_suspects()), "overwrites_distance",
                              "first_contact");
    checks.suspects.push_back(
        {"one_ended", Confidence::exact, [](Evidence& e) { return e.smallest.asked_too_much(); }});
    checks.suspects.push_back({"sides_added_wrongly", Confidence::likely, [](Evidence& e) {
                                   // A slip in the sum shows on a plain chain, unlike one in the
                                   // order of the search.
                                   return e.every_difference([](long long got, long long right) {
                                       return got >= 0 && right > 0;
                                   }) && !e.right_when_search(is_chain_from_its_end);
                               }});
    return checks;
}

}  // namespace checker::meet_in_the_middle_checks
