#include "read/fields.h"

#include <algorithm>

namespace readers {
namespace {

// The line with blanks in place of what is in quotes or braces, and without a comment at its end.
std::string bare_part(std::string_view line) {
    std::string bare(line.substr(0, line.find(" # ")));
    bool in_quotes = false, in_braces = false;
    for (char& c : bare) {
        in_quotes = in_quotes != (c == '"');
        in_braces = in_braces || c == '{';
        if (in_quotes || in_braces) c = '_';
    }
    return bare;
}

// Where the mark after the first name is, and which. A colon is also found in times and addresses.
std::pair<std::size_t, std::string_view> mark_in(std::string_view line) {
    const std::string bare = bare_part(line);
    const std::size_t limit = bare.find_first_of(",;|");
    for (const std::string_view mark : {"<->", "<=>", "\xE2\x86\x94", "-->", "->", "=>",
                                        "\xE2\x86\x92", " -- ", " - ", " = ", ": "}) {
        const std::size_t at = (bare + ' ').find(mark);
        if (at > 0 && at < limit && (mark[0] != ' ' || limit == std::string::npos))
            return {at, base::trim(mark)};
    }
    const std::size_t colon = bare.find(':');
    const bool is_tight = colon < limit && colon == bare.rfind(':') &&
                          bare.find_first_of(" \t/") > colon && !is_one_of('/', bare) &&
                          !(is_digit(bare[0]) && colon <= 2 && limit == colon + 3 &&
                            std::any_of(bare.begin(), bare.end(), is_letter));
    return is_tight ? std::pair(colon, std::string_view(":"))
                    : std::pair(std::string::npos, std::string_view());
}

}  // namespace

const std::string& Record::operator[](std::size_t col) const {
    static const std::string none;
    return col < fields.size() ? fields[col] : none;
}

bool is_comment(std::string_view line) {
    return is_one_of(line[0], "#%") || base::starts_with(line, "//") ||
           base::starts_with(line, "```") ||
           (line.size() > 4 && is_made_of(line, "-=_+|: "));  // a ruled line
}

Records::Records(Lines lines) : lines_(lines) {
    Views sample;
    for (auto line = lines.next_filled(); line && sample.size() < 200; line = lines.next_filled()) {
        if (line->text.size() == 5 && base::starts_with(line->text, "sep=")) {
            separator_ = line->text[4];
            lines_ = lines;
            return;
        }
        if (!is_comment(line->text)) sample.push_back(line->text);
    }
    // A lone name says nothing, so it is not counted.
    const auto most = [&](const auto& test) {
        const auto says_nothing = [&](std::string_view line) {
            return !test(line) && line.find_first_of(" \t,;|") == std::string::npos;
        };
        const auto votes = std::count_if(sample.begin(), sample.end(), test);
        return votes > 0 &&
               2 * votes >= static_cast<long long>(sample.size()) -
                                std::count_if(sample.begin(), sample.end(), says_nothing);
    };
    has_marks_ = most([](std::string_view line) { return !mark_in(line).second.empty(); });
    for (const char separator : {'|', ',', ';', '\t'}) {
        // Whichever comes first on a line parts its fields, unless it is a name's own ", ".
        const auto parts_it = [&](std::string_view line) {
            const std::string bare = bare_part(line);
            const std::size_t at = bare.find(separator);
            const std::string before = base::replace_all(bare.substr(0, at), ", ", "");
            const bool follows_two_numbers =
                tokens(before).size() > 2 && is_made_of(before, "0123456789 \t");
            return at != std::string::npos && before.find_first_of(",;|") == std::string::npos &&
                   !follows_two_numbers &&
                   (separator != '\t' ||
                    (!is_one_of(bare[at - 1], ",;") &&
                     !(is_one_of(' ', before) && is_made_of(before, "0123456789 "))));
        };
        const bool is_a_space = separator == '\t' && any(sample, [](std::string_view line) {
                                    return !is_one_of('\t', line) && base::contains(line, "  ");
                                });
        if (most(parts_it) && !is_a_space) separator_ = separator;
    }
    if (separator_ != ' ' || has_marks_) return;
    const bool is_aligned =
        most([](std::string_view line) { return base::contains(bare_part(line), "  "); }) &&
        any(sample, [](std::string_view line) {
            const Views words = tokens(line.substr(0, line.find("  ")));
            return words.size() > 1 && base::contains(line, "  ") && !is_number(words[1]);
        });
    for (const std::string_view line : is_aligned ? sample : Views{}) {
        if (base::contains(line, "  "))
            second_column_ = line.find_first_not_of(' ', line.find("  "));
    }
    if (!any(sample,
             [](std::string_view line) {
                 return tokens(line).size() > 1 || tokens(line, "-").size() > 2;
             }) &&
        most([](std::string_view line) { return tokens(line, "-").size() == 2; }))
        separator_ = '-';
}

bool Records::next(Record& record) {
    while (const auto line = lines_.next()) {
        std::string_view text = base::trim(line->text);
        if (text.empty()) continue;
        if (is_comment(text)) {
            const bool like_link =
                text.size() > 1 && is_one_of(text[0], "#%") && !is_one_of(text[1], " \t#%") &&
                (separator_ == ' ' ? tokens(text).size() == 2 : is_one_of(separator_, text));
            if (like_link && doubtful_comment.number == 0) doubtful_comment = {line->number, text};
            if (!has_begun_) comments.push_back(text);
            continue;
        }
        record.line = line->number;
        record.fields.clear();
        const auto [at, mark] =
            has_marks_ ? mark_in(text) : std::pair(std::string::npos, std::string_view());
        record.mark = mark;
        if (!mark.empty()) {
            split(text.substr(0, at), '\n', line->number, record.fields);
            text = base::trim(text.substr(text.find(mark, at) + mark.size()));
            if (mark == "=" && text == "{") continue;
            if (mark != ":" && !mark_in(text).second.empty())
                fail(line->number,
                     "this could be a route or a row of neighbours. Write one link a line");
            if (!text.empty() && is_one_of(text[0], "[{("))
                text = text.substr(1, text.find_last_of("]})") - 1);
            // Where the first name has a space, so may the others.
            split(text, is_one_of(',', bare_part(text)) || is_one_of(' ', record[0]) ? ',' : ' ',
                  line->number, record.fields);
        } else if (second_column_ > 0) {
            // The longest name has only one space after it.
            std::string spaced(text);
            if (!base::contains(text, "  ") && second_column_ < text.size() &&
                text[second_column_ - 1] == ' ')
                spaced.insert(second_column_, " ");
            for (const std::string& part : base::split(base::replace_all(spaced, "  ", "\n"), '\n'))
                split(part, '\n', line->number, record.fields);
        } else if (!has_marks_ || !is_made_of(text, "{};")) {
            // Published files with tabs have the odd line with a space between two numbers.
            const bool is_loose = separator_ == '\t' && is_made_of(text, "0123456789 ");
            split(separator_ == '\t' ? line->text : text, is_loose ? ' ' : separator_, line->number,
                  record.fields);
        }
        if (!record.fields.empty()) return has_begun_ = true;
    }
    return false;
}

void Records::split(std::string_view rest, char separator, long long line, Strings& fields) {
    const std::string_view gaps = separator == ' ' ? " \t" : std::string_view(&separator, 1);
    while (true) {
        rest.remove_prefix(
            std::min(rest.find_first_not_of(separator == '\t' ? " " : " \t"), rest.size()));
        // After a link, NetworkX writes {'weight': 1}.
        if (rest.empty() || base::starts_with(rest, "# ") ||
            (separator == ' ' && fields.size() > 1 && is_one_of(rest[0], "{#%")))
            break;
        std::string& field = fields.emplace_back();
        if (!is_one_of(rest[0], "\"'") || !take_quoted(rest, separator, line, field)) {
            std::size_t end = 0;
            while (end < rest.size() && rest[end] != gaps.front() && rest[end] != gaps.back())
                ++end;
            const std::size_t comment =
                fields.size() > 1 ? rest.substr(0, end).find(" # ") : std::string::npos;
            field = base::trim(rest.substr(0, std::min(end, comment)));
            if (comment < end && doubtful_comment.number == 0)
                doubtful_comment = {line, rest.substr(comment + 1)};
            rest.remove_prefix(comment < end ? rest.size() : end);
        }
        if (!rest.empty() && is_one_of(rest[0], gaps)) rest.remove_prefix(1);
    }
    while (!fields.empty() && fields.back().empty()) fields.pop_back();
}

// False if the quote turns out to be part of a name, as in 't Hooft or "Big" Jim.
bool Records::take_quoted(std::string_view& rest, char separator, long long line,
                          std::string& field) {
    const char quote = rest[0];
    std::string_view ahead = rest.substr(1);
    Lines later = lines_;
    for (bool is_closed = false; !is_closed;) {
        const std::size_t end = ahead.find(quote);
        field += ahead.substr(0, end);
        if (end == std::string::npos) {
            if (quote == '\'') return false;
            const auto more = later.next();
            if (!more) fail(line, "a quote on this line is never closed");
            field += '\n';
            ahead = more->text;
            continue;
        }
        is_closed = end + 1 == ahead.size() || ahead[end + 1] != quote;
        if (!is_closed) field += quote;
        ahead.remove_prefix(end + (is_closed ? 1 : 2));
    }
    while (!ahead.empty() && ahead[0] == ' ' && separator != ' ') ahead.remove_prefix(1);
    const bool ends_the_field =
        ahead.empty() || ahead[0] == separator || is_one_of(ahead[0], "\t#");
    if (!ends_the_field && is_one_of('\n', field))
        fail(line, "a quote on this line is never closed");
    // In 'Til Dawn,Rollin' the apostrophes are letters. In 'Lee, Al',Bo they are not.
    const std::size_t gap = field.find(separator);
    if (!ends_the_field ||
        (quote == '\'' && separator != ' ' && gap != std::string::npos && field[gap + 1] != ' '))
        return false;
    field = std::string(base::trim(field));
    rest = ahead;
    lines_ = later;
    return true;
}

}  // namespace readers
