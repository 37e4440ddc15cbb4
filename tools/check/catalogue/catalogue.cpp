#include "catalogue/catalogue.h"

#include <algorithm>
#include <map>
#include <stdexcept>

#include "base/files.h"
#include "base/text.h"
#include "project/project.h"

namespace catalogue {
namespace {

using base::Strings;

void add_line(std::string& text, const std::string& line) {
    text += (text.empty() ? "" : "\n") + line;
}

std::string* paragraph_called(const std::string& key, Mistake& mistake) {
    if (key == "cause") return &mistake.cause;
    if (key == "signs") return &mistake.signs;
    if (key == "says") return &mistake.says;
    if (key == "ask") return &mistake.ask;
    if (key == "why") return &mistake.why;
    return key == "fix" ? &mistake.fix : nullptr;
}

using Sets = std::map<std::string, Strings>;

// A word is an exercise or a set of them. With a - before it, it is taken away.
Strings exercises_in(const Strings& words, const Sets& sets) {
    Strings names;
    for (const std::string& word : words) {
        const std::string name = word.substr(word[0] == '-' ? 1 : 0);
        for (const std::string& each : sets.count(name) > 0 ? sets.at(name) : Strings{name}) {
            names.erase(std::remove(names.begin(), names.end(), each), names.end());
            if (word[0] != '-') names.push_back(each);
        }
    }
    return names;
}

// "RANK PLACE FROM => TO"
Rewrite read_rewrite(const std::string& text) {
    const std::size_t from = text.find(' ', 2) + 1;
    const std::size_t arrow = text.find(" =>");
    return {text.at(0) - '0', text.substr(2, from - 3), text.substr(from, arrow - from),
            std::string(base::trim(text.substr(arrow + 3)))};
}

// "also ID" makes an entry with no title, which only has edits.
std::vector<Mistake> read_entries(const base::fs::path& file, Sets& sets) {
    // An exercise's own mistakes are for that one, unless they say otherwise.
    const Strings usual = file.filename() == "mistakes.txt"
                              ? Strings{file.parent_path().filename().string()}
                              : Strings{};
    Strings exercises;
    std::vector<Mistake> entries;
    std::string symptom, about;
    std::string* paragraph = nullptr;
    char previous = ' ';
    for (const std::string& line : base::lines_of(base::read_file(file))) {
        if (line.empty() || line[0] == '#') continue;
        const std::string key = line.substr(0, line.find(' '));
        const std::string rest = line.substr(std::min(key.size() + 1, line.size()));
        const Strings words = base::split(rest, ' ');
        if (key.empty() && paragraph != nullptr) {
            *paragraph += ' ' + std::string(base::trim(rest));
            continue;
        }
        paragraph = entries.empty() ? nullptr : paragraph_called(key, entries.back());
        if (key == "about") paragraph = &about;
        if (paragraph != nullptr) {
            *paragraph = rest;
        } else if (key == "symptom") {
            symptom = rest;
        } else if (key == "set") {
            sets[words[0]] = exercises_in({words.begin() + 1, words.end()}, sets);
        } else if (key == "for" && !entries.empty()) {
            exercises = exercises_in(words, sets);
            Strings& all = entries.back().exercises;
            all.insert(all.end(), exercises.begin(), exercises.end());
            if (rest == "every") all = exercises = {};
        } else if (base::is_one_of(key, strengths) && !entries.empty()) {
            entries.back().rules.push_back({key, exercises, words});
        } else if (key == "rewrite" && !entries.empty() && base::contains(rest, " =>")) {
            entries.back().rewrites.push_back(read_rewrite(rest));
        } else if (key == "mistake" || key == "also") {
            Mistake& mistake = entries.emplace_back();
            mistake.exercises = exercises = usual;
            mistake.id = rest.substr(0, rest.find(": "));
            if (key == "mistake") mistake.title = rest.substr(mistake.id.size() + 2);
            mistake.symptom = symptom;
            mistake.about_symptom.swap(about);

        } else if (key == "edit" && !entries.empty()) {
            entries.back().edits.push_back({words[0], Strings(words.begin() + 1, words.end()), {}});
        } else if ((key == "-" || key == "+") && !entries.empty() &&
                   !entries.back().edits.empty()) {
            std::vector<Change>& changes = entries.back().edits.back().changes;
            if (changes.empty() || (key == "-" && previous != '-')) changes.emplace_back();
            add_line(key == "-" ? changes.back().right : changes.back().faulty, rest);
        } else {
            throw std::runtime_error(file.string() + ": cannot understand \"" + line + '"');
        }
        previous = line[0];
    }
    return entries;
}

// A mistake goes after the others with its symptom, and further edits go to their mistake.
void add_entry(const Mistake& entry, std::vector<Mistake>& all) {
    auto place = all.end();
    for (auto each = all.begin(); each != all.end(); ++each) {
        if (entry.title.empty() && each->id == entry.id) {
            each->edits.insert(each->edits.end(), entry.edits.begin(), entry.edits.end());
            return;
        }
        if (each->symptom == entry.symptom) place = each + 1;
    }
    if (entry.title.empty()) throw std::runtime_error("no earlier mistake is called " + entry.id);
    all.insert(place, entry);
}

// The line after those that `pattern` matches from line `at`, or 0 if it does not match there.
std::size_t end_of_match(const Strings& lines, std::size_t at, const Strings& pattern) {
    bool skipping = false;
    for (const std::string& wanted : pattern) {
        if (base::trim(wanted) == "...") {
            skipping = true;
            continue;
        }
        while (at < lines.size() && base::trim(lines[at]) != base::trim(wanted)) {
            const std::string_view line = base::trim(lines[at++]);
            if (!skipping && !line.empty() && !base::starts_with(line, "//")) return 0;
        }
        if (at++ == lines.size()) return 0;
        skipping = false;
    }
    return at;
}

}  // namespace

bool takes_in(const Strings& exercises, const std::string& name) {
    return exercises.empty() || std::count(exercises.begin(), exercises.end(), name) > 0;
}

std::vector<base::fs::path> files() {
    std::vector<base::fs::path> all;
    for (const auto& entry : base::fs::directory_iterator(verdicts_file().parent_path())) {
        if (entry.path().extension() == ".txt") all.push_back(entry.path());
    }
    std::sort(all.begin(), all.end());
    for (const project::Exercise& exercise : project::exercises()) {
        if (base::fs::exists(exercise.checks_file("mistakes.txt")))
            all.push_back(exercise.checks_file("mistakes.txt"));
    }
    return all;
}

const std::vector<Mistake>& mistakes() {
    static const std::vector<Mistake> list = [] {
        std::vector<Mistake> all;
        Sets sets;
        for (const base::fs::path& file : files()) {
            for (const Mistake& entry : read_entries(file, sets)) add_entry(entry, all);
        }
        return all;
    }();
    return list;
}

const Mistake& find(const std::string& id) {
    for (const Mistake& mistake : mistakes()) {
        if (mistake.id == id) return mistake;
    }
    throw std::runtime_error("the catalogue has no mistake called " + id);
}

std::string apply(const Edit& edit, const std::string& reference) {
    Strings lines = base::lines_of(reference);
    for (const Change& change : edit.changes) {
        const Strings pattern = base::lines_of(change.right);
        std::size_t at = 0;
        while (at < lines.size() && (base::trim(lines[at]) != base::trim(pattern.at(0)) ||
                                     end_of_match(lines, at, pattern) == 0)) {
            ++at;
        }
        if (at == lines.size()) {
            throw std::runtime_error("the reference for " + edit.exercise + " has no lines\n" +
                                     change.right);
        }
        const Strings faulty = base::lines_of(change.faulty);
        const auto next =
            lines.erase(lines.begin() + at, lines.begin() + end_of_match(lines, at, pattern));
        lines.insert(next, faulty.begin(), faulty.end());
    }
    for (const std::string& header : edit.headers)
        lines.insert(lines.begin(), "#include <" + header + '>');
    return base::join(lines, "\n") + '\n';
}

std::filesystem::path verdicts_file() {
    return project::source_folder() / "docs/mistakes/published.verdicts";
}

base::Record published_verdict(const Mistake& mistake) {
    static const base::Record all(base::read_file(verdicts_file()));
    return base::Record(all.first(mistake.id));
}

}  // namespace catalogue
