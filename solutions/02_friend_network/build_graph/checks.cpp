#include "base/text.h"
#include "suspects/suspects.h"

namespace checker::build_graph_checks {

std::string friend_lists_fault(const Input& /*input*/, const Value& got, const Value& right) {
    if (got.length() != right.length())
        return "There should be one list for each person, which makes " + literals(right.length()) +
               '.';
    const int person = first_unlike(got.as<Lists>(), right.as<Lists>());
    if (person == right.length()) return "";
    return "The friends of person " + literals(person) + " are " +
           base::shorten(literals(right.as<Lists>()[person]), 60) + ", in any order.";
}

std::size_t entries_in(const Lists& lists) {
    std::size_t total = 0;
    for (const Ints& list : lists) total += list.size();
    return total;
}

Lists oracle(int people, const Pairs& friendships) {
    return each_sorted(graph_from_edges(people, friendships));
}

Checks checks(const Signature& signature) {
    Checks checks(graphs(signature), oracle);
    checks.fault = friend_lists_fault;
    checks.suspects = {
        {"one_way_edges", Confidence::exact,
         [](Evidence& e) {
             return e.every_miss([](const Trial& t) {
                 return t.got.length() == t.right.length() &&
                        entries_in(t.got.as<Lists>()) == t.input.get<Pairs>(1).size();
             });
         }},
        {"listed_twice", Confidence::exact,
         [](Evidence& e) {
             return e.mended_by([](const Trial& t) {
                 Lists lists = t.got.as<Lists>();
                 for (Ints& list : lists) list = without_repeats({list})[0];
                 return Value(lists);
             });
         }},
        forgets_loners(),
        {"wrong_number_of_lists", Confidence::likely,
         [](Evidence& e) {
             return e.smallest.returned() && e.smallest.got.length() != e.smallest.right.length() &&
                    !forgets_loners().fits(e);
         }},
        {"friends_go_missing", Confidence::likely,
         [](Evidence& e) {
             return e.every_miss([](const Trial& t) {
                 return t.got.length() == t.right.length() &&
                        entries_in(t.got.as<Lists>()) < entries_in(t.right.as<Lists>());
             });
         }},
        {"colliding_keys", Confidence::possible,
         [](Evidence& e) { return e.passes_probes() && e.smallest.returned(); }},
        {"index_for_vertex", Confidence::possible,
         [](Evidence& e) {
             return e.every_miss([](const Trial& t) {
                 return entries_in(t.got.as<Lists>()) == entries_in(t.right.as<Lists>());
             });
         }},
    };
    checks.suspects = checks.suspects + without(runaway_suspects(), {"never_pops", "never_marks"});
    return checks;
}

}  // namespace checker::build_graph_checks
