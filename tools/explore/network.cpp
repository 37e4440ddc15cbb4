#include "read/network.h"

#include <algorithm>
#include <set>

#include "03_routes/exercises.h"
#include "explore/commands.h"
#include "explore/report.h"
#include "explore/wave.h"
#include "read/lines.h"

namespace explore {
namespace {

using readers::Network;

readers::Choices take_choices(base::Arguments& arguments) {
    readers::Choices choices;
    const bool with = arguments.flag("--header");
    const bool without = arguments.flag("--no-header");
    if (with && without) throw base::UserError("give --header or --no-header, not both");
    if (with || without) choices.header = with;
    const bool one_way = arguments.flag("--one-way");
    const bool two_way = arguments.flag("--two-way");
    if (one_way && two_way) throw base::UserError("give --one-way or --two-way, not both");
    if (one_way || two_way) choices.one_way = one_way;
    choices.rows = arguments.flag("--rows");
    const auto columns = arguments.option("--columns");
    if (!columns) return choices;
    for (const std::string& column : base::split(*columns, ',')) {
        const long long number = readers::whole_number(base::trim(column)).value_or(0);
        if (number == 0 || !base::contains(*columns, ",")) {
            throw base::UserError(
                "--columns needs two or more columns counted from 1, such as 1,3, not " +
                readers::cite(*columns));
        }
        choices.columns.push_back(number - 1);
    }
    return choices;
}

// Or -1.
int find_vertex(const Network& network, const std::string& name) {
    const auto found = std::find(network.names.begin(), network.names.end(), name);
    return found == network.names.end() ? -1 : static_cast<int>(found - network.names.begin());
}

std::string size_of(const Network& network) {
    return base::count_of(network.graph.size(), "vertex", "vertices") + ", " +
           base::count_of(network.links, network.is_one_way ? "one-way link" : "two-way link");
}

[[noreturn]] void refuse_unknown_end(const Request& request, const Network& network) {
    const std::string& name = find_vertex(network, request.from) < 0 ? request.from : request.to;
    const base::Strings& names = network.names;
    // How the file was read may be the cause, so that goes in the message too.
    request.refuse("no vertex is called " + readers::cite(name) + suggestion(name, names) +
                   "\nThe names run from " + readers::cite(names.front()) + " to " +
                   readers::cite(names.back()) + ". Read as: " + network.format + ", in which " +
                   network.example + "; " + base::join(network.notes, "; "));
}

// The first reading that has both ends, provided that no other gives a different answer.
Network agreed_reading(const Request& request, std::vector<Network> readings) {
    Network* chosen = nullptr;
    std::set<std::string> answers;
    std::string shown;
    for (Network& network : readings) {
        const int start = find_vertex(network, request.from);
        const int target = find_vertex(network, request.to);
        const bool has_ends = start >= 0 && target >= 0;
        // To ask for a name shows that it is a vertex. A number could still be a weight.
        if (!has_ends && !readers::is_number(start < 0 ? request.from : request.to)) continue;
        if (has_ends && chosen == nullptr) chosen = &network;
        if (readings.size() == 1) break;
        const std::string answer =
            !has_ends
                ? "no such vertex"
                : "hops: " +
                      std::to_string(static_cast<long long>(
                                         shortest_route(network.graph, start, target).size()) -
                                     1);
        answers.insert(answer);
        shown += "\n  " + network.format + ": " + network.example + "\n    " + size_of(network) +
                 ", " + answer + "\n    for this, " + network.choice;
    }
    if (chosen == nullptr) refuse_unknown_end(request, readings.back());
    if (answers.size() > 1)
        request.refuse("it can be read in more than one way, and the answers differ.\n" +
                       readings[0].columns + shown);
    if (readings.size() > 1)
        chosen->notes.push_back(
            "the file can be read in other ways, but none gives another answer");
    return std::move(*chosen);
}

}  // namespace

void network(base::Arguments arguments) {
    const readers::Choices choices = take_choices(arguments);
    const Request request = take_request(arguments, {"ferries.csv", "Gull Rock", "Winter Haven"});
    const Network network = agreed_reading(request, request.read([&](std::string_view text) {
        return readers::read_network(text, choices);
    }));
    const auto& graph = network.graph;
    const int start = find_vertex(network, request.from);
    const int target = find_vertex(network, request.to);
    say_what_was_read(request, network.format, size_of(network), network.notes);
    const char* ways = network.is_one_way ? ", one way"
                       : choices.one_way  ? ", both ways"
                                          : ", both ways (if not, give --one-way)";
    if (!network.example.empty()) say("read", network.example + ways);
    if (network.is_one_way && !choices.one_way)
        say("note", "the file says that its links are directed; --two-way walks them both ways");
    say("from", request.from);
    say("to", request.to);

    const auto is_vertex = [&](int v) { return v >= 0 && v < static_cast<int>(graph.size()); };
    const auto named = [&](const std::vector<int>& route) {
        base::Strings names;
        for (const int v : route)
            names.push_back(is_vertex(v) ? network.names[v]
                                         : "(" + std::to_string(v) + " is not a vertex)");
        return names;
    };
    const Turn turn = start == target      ? Turn()
                      : network.is_one_way ? Turn{Turn::out_of_contract, "two-way graphs", ""}
                                           : try_shortest_route(graph, start, target);
    const auto yours = turn.result_as<std::vector<int>>();
    Routes routes{named(shortest_route(graph, start, target)), named(yours), {}};
    routes.fault_in_step = [&](std::size_t step) -> std::string {
        const int from = yours[step - 1];
        if (is_vertex(from) &&
            std::binary_search(graph[from].begin(), graph[from].end(), yours[step]))
            return "";
        return "there is no link from " + routes.learner[step - 1] + " to " + routes.learner[step];
    };
    const base::Strings route = say_route("shortest_route", turn, request, routes);
    if (request.picture) {
        request.save_picture(draw::network_wave_svg(wave_through(graph, start), route,
                                                    request.from + " to " + request.to));
    }
}

}  // namespace explore
