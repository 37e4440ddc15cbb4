#include "base/text.h"
#include "suspects/suspects.h"

namespace checker::build_graph_checks {

Fault friend_lists_fault(const Input& /*input*/, const Value& got, const Value& right) {
    if (got.length() != right.length())
        return "There should be one list for each person, which makes " + literals(right.length()) +
               '.';
    const int person = first_unlike(got.as<Lists>(), right.as<Lists>());
    if (person == right.length()) return "";
    return {"The friends of person " + literals(person) + " are " +
                base::shorten(literals(right.as<Lists>()[person]), 60) + ", in any order.",
            person};
}

std::size_t entries_in(const Value& lists) {
    std::size_t total = 0;
    for (const Ints& list : lists.as<Lists>()) total += list.size();
    return total;
}

Value without_repeated_friends(const Trial& t) {
    Lists lists = t.got.as<Lists>();
    for (Ints& list : lists) list = without_repeats({list})[0];
    return lists;
}

Value adjacency_matrix(const Input& in) {
    Lists matrix(in.get<int>(0), Ints(in.get<int>(0)));
    for (const auto& [a, b] : in.get<Pairs>(1)) matrix[a][b] = matrix[b][a] = 1;
    return matrix;
}

Lists oracle(int people, const Pairs& friendships) {
    return each_sorted(graph_from_edges(people, friendships));
}

Checks checks(const Signature& signature) {
    Checks checks(graphs(signature), oracle);
    checks.fault = friend_lists_fault;
    checks.tests = {
        {"has_as_many_lists", [](const Trial& t) { return t.got.length() == t.right.length(); }},
        {"has_each_link_once",
         [](const Trial& t) { return 2 * entries_in(t.got) == entries_in(t.right); }},
        {"has_fewer_entries",
         [](const Trial& t) { return entries_in(t.got) < entries_in(t.right); }},
        {"wrong_number_of_lists",
         [](const Trial& t) { return t.got.length() != t.right.length(); }},
        {"mended_by_dropping_repeats", without_repeated_friends},
        {"is_a_matrix", adjacency_matrix},
    };
    return checks;
}

}  // namespace checker::build_graph_checks
