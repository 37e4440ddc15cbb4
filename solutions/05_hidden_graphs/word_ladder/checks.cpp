#include <map>

#include "suspects/suspects.h"

namespace checker::word_ladder_checks {

Fault ladder_fault(const Input& in, const Value& got, const Value& right) {
    std::map<std::string, int> place;
    for (const std::string& word : in.get<Strings>(0)) place.emplace(word, length(place));
    Ints route;
    for (const std::string& word : got.as<Strings>()) {
        if (place.count(word) == 0) return literals(word) + " is not one of the words.";
        route.push_back(place[word]);
    }
    return route_fault(in, route, right.length());
}

template <char letter>
bool lacks(const Input& in) {
    return in.text().find(letter) == std::string::npos;
}

bool changes_each_letter_once(const Input& in, const Value& right) {
    int different = 0;
    for (int i = 0; i < in.arguments[1].length(); ++i)
        different += in.get<std::string>(1)[i] != in.get<std::string>(2)[i] ? 1 : 0;
    return right.length() == different + 1;
}

Value oracle(const Input& in) {
    const Search search = in.search();
    Strings ladder;
    for (const int place : oracle_route(search.graph, search.sources[0], search.target))
        ladder.push_back(in.get<Strings>(0)[place]);
    return ladder;
}

Checks checks(const Signature& signature) {
    Checks checks(word_lists(signature), oracle);
    checks.fault = ladder_fault;
    checks.distances = route_distance;
    checks.moves = plain_moves;
    checks.tests = {
        {"right_without_a", lacks<'a'>},
        {"right_without_z", lacks<'z'>},
        {"right_with_no_detour", changes_each_letter_once},
    };
    return checks;
}

}  // namespace checker::word_ladder_checks
