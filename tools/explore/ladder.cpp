#include <algorithm>

#include "05_hidden_graphs/exercises.h"
#include "explore/commands.h"
#include "explore/report.h"
#include "explore/wave.h"
#include "read/lines.h"
#include "read/words.h"

namespace explore {
namespace {

// The place of `word` in a sorted list, or -1.
int find_word(const base::Strings& words, const std::string& word) {
    const auto found = std::lower_bound(words.begin(), words.end(), word);
    return found != words.end() && *found == word ? static_cast<int>(found - words.begin()) : -1;
}

std::vector<std::vector<int>> one_letter_graph(const base::Strings& words) {
    std::vector<std::vector<int>> graph;
    for (const std::string& word : words) {
        std::vector<int>& neighbors = graph.emplace_back();
        for (std::size_t i = 0; i < word.size(); ++i) {
            std::string next = word;
            for (next[i] = 'a'; next[i] <= 'z'; ++next[i]) {
                const int found = next == word ? -1 : find_word(words, next);
                if (found >= 0) neighbors.push_back(found);
            }
        }
    }
    return graph;
}

// `from` is one of `words`.
std::string fault_in_rung(const base::Strings& words, const std::string& from,
                          const std::string& to) {
    if (find_word(words, to) < 0) return readers::cite(to) + " is not one of the words";
    int changes = 0;
    for (std::size_t i = 0; i < from.size(); ++i) changes += from[i] == to[i] ? 0 : 1;
    return changes == 1 ? "" : from + " to " + to + " does not change exactly one letter";
}

}  // namespace

void ladder(base::Arguments arguments) {
    Request request = take_request(arguments, {"words.txt", "cold", "warm"});
    for (std::string* end : {&request.from, &request.to}) {
        if (end->empty() || !std::all_of(end->begin(), end->end(), readers::is_letter)) {
            throw base::UserError(readers::cite(*end) + " is not a word of the letters a to z");
        }
        *end = readers::lower(*end);
    }
    const std::size_t length = request.from.size();
    if (request.to.size() != length) {
        throw base::UserError(
            "a ladder's words all have one length, but " + readers::cite(request.from) + " has " +
            base::count_of(length, "letter") + " and " + readers::cite(request.to) + " has " +
            std::to_string(request.to.size()));
    }
    readers::WordList list = request.read(readers::read_words);
    base::Strings& words = list.words;
    const std::string all = base::count_of(words.size(), "word");
    words.erase(std::remove_if(words.begin(), words.end(),
                               [&](const auto& word) { return word.size() != length; }),
                words.end());
    for (const std::string& end : {request.from, request.to}) {
        if (find_word(words, end) < 0)
            request.refuse(readers::cite(end) + " is not one of its " + all +
                           suggestion(end, words));
    }
    say_what_was_read(
        request, "word list",
        all + ", " + base::with_commas(words.size()) + " with " + base::count_of(length, "letter"),
        list.notes);
    say("from", request.from);
    say("to", request.to);

    const Turn turn =
        request.from == request.to ? Turn() : try_word_ladder(words, request.from, request.to);
    const auto ladder = turn.result_as<base::Strings>();
    const Routes routes{
        word_ladder(words, request.from, request.to), ladder,
        [&](std::size_t step) { return fault_in_rung(words, ladder[step - 1], ladder[step]); }};
    const base::Strings route = say_route("word_ladder", turn, request, routes);
    if (route.size() > 2 && readers::is_among(list.heading, {route.begin() + 1, route.end() - 1}))
        say("warning", readers::cite(list.heading) +
                           " is the file's first line, and a rung of this ladder. If it is a "
                           "heading, delete it");
    if (request.picture) {
        const std::vector<int> dist =
            wave_through(one_letter_graph(words), find_word(words, request.from));
        request.save_picture(
            draw::network_wave_svg(dist, route, request.from + " to " + request.to));
    }
}

}  // namespace explore
