#include "checker/rules/routes.h"

#include <algorithm>

#include "base/text.h"

namespace checker {

std::string route_fault(const Search& search, int target, const Ints& route, int right_length,
                        const std::function<std::string(int)>& name) {
    if (right_length == 0)
        return route.empty() ? "" : "There is no route, so the answer is an empty vector.";
    if (route.empty()) return "An empty vector means that there is no route, and there is one.";
    if (route.front() != search.sources[0])
        return "A route begins with the start, " + name(search.sources[0]) + '.';
    if (route.back() != target) return "A route ends with the target, " + name(target) + '.';
    for (int i = 1; i < length(route); ++i) {
        const Ints& choices = search.graph[route[i - 1]];
        if (std::find(choices.begin(), choices.end(), route[i]) == choices.end()) {
            return "No single step leads from " + name(route[i - 1]) + " to " + name(route[i]) +
                   '.';
        }
    }
    if (length(route) == right_length) return "";
    return "Yours is a route, but it takes " + base::count_of(length(route) - 1, "step") +
           " and the shortest takes " + base::with_commas(right_length - 1) + '.';
}

Suspects shortest_route_suspects() {
    // The length of a route says less about its cause than a distance does.
    Suspects suspects =
        without(graph_distance_suspects(), {"one_too_many", "one_too_few", "start_not_marked"});
    suspects = renamed(suspects, "counts_pops", "visits_as_route");
    suspects = renamed(suspects, "overwrites_distance", "overwrites_parent");
    return suspects + route_suspects();
}

}  // namespace checker
