#include "read/words.h"

#include <algorithm>

#include "read/lines.h"
#include "read/size_limits.h"

namespace readers {
namespace {

// The entries of a line, without quotes, brackets, comments and numbers such as a frequency.
Views entries_of(std::string_view line) {
    if (line[0] == '*' || line[0] == '%' || base::starts_with(line, "//")) return {};
    Views entries;
    for (std::string_view entry : tokens(line.substr(0, line.find('#')), " \t,;\"[]{}")) {
        if (entry.size() > 2 && entry.front() == '\'' && entry.back() == '\'') {
            entry = entry.substr(1, entry.size() - 2);
        }
        if (!is_number(entry)) entries.push_back(entry);
    }
    return entries;
}

// In a list with one word a line, a line with several is a title or a phrase.
bool has_one_word_a_line(std::string_view text) {
    long long lead = 0;
    Lines lines(text);
    while (const auto line = lines.next_filled()) {
        const std::size_t count = entries_of(line->text).size();
        if (count > 0) lead += count == 1 ? 1 : -1;
    }
    return lead > 0;
}

}  // namespace

WordList read_words(std::string_view text) {
    WordList list;
    const bool one_a_line = has_one_word_a_line(text);
    bool capitals = false;
    long long skipped = 0;
    Line first_skipped;
    Lines lines(text);
    while (const auto line = lines.next_filled()) {
        Views entries = entries_of(line->text);
        if (one_a_line && entries.size() > 1) entries = {line->text};
        for (const std::string_view entry : entries) {
            if (std::all_of(entry.begin(), entry.end(), is_letter)) {
                list.words.push_back(lower(entry));
                capitals = capitals || list.words.back() != entry;
            } else if (++skipped == 1) {
                first_skipped = {line->number, entry};
            }
        }
        check_limit(line->number, static_cast<long long>(list.words.size()), most_words, "words");
    }
    if (list.words.empty()) fail("there are no words of the letters a to z in it");
    // In a list that is otherwise in order, a first word that is not may be a heading too.
    const bool is_out_of_order = !std::is_sorted(list.words.begin(), list.words.end()) &&
                                 std::is_sorted(list.words.begin() + 1, list.words.end());
    if (is_out_of_order ||
        is_among(list.words[0],
                 tokens("word words term terms name names entry text list lemma token")))
        list.heading = list.words[0];
    std::sort(list.words.begin(), list.words.end());
    list.words.erase(std::unique(list.words.begin(), list.words.end()), list.words.end());

    if (!one_a_line) list.notes.emplace_back("lines have several words, and all of them count");
    if (capitals) list.notes.emplace_back("capitals were read as small letters");
    if (skipped > 0) {
        list.notes.push_back("skipped " + base::count_of(skipped, "entry", "entries") +
                             " with more than the letters a to z, such as " +
                             cite(first_skipped.text) + " on " + line_name(first_skipped.number));
    }
    return list;
}

}  // namespace readers
