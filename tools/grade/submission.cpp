#include "grade/submission.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/error.h"
#include "grade/names.h"
#include "judge/skeleton.h"
#include "read/tokens.h"

namespace grade {
namespace {

namespace fs = base::fs;
using base::Strings;

// For each student. docs/teachers.md states them.
constexpr std::uint64_t megabyte = 1'000'000;
constexpr std::uint64_t most_bytes = 200 * megabyte;
constexpr std::uint64_t most_bytes_of_source = megabyte;
constexpr std::size_t most_zipped_files = 20'000;
constexpr std::size_t most_files_read = 500;
constexpr int most_nested_zips = 3;

std::string listed(Strings paths) {
    constexpr std::size_t most = 20;
    if (paths.size() > most) {
        paths[most] =
            "and " + base::with_commas(static_cast<long long>(paths.size() - most)) + " more";
        paths.resize(most + 1);
    }
    for (std::string& path : paths) path = base::shorten(path, 200);
    return base::join(paths, ", ");
}

bool any_part(const std::string& path, bool (*is_such)(const std::string&)) {
    const Strings parts = base::split(path, '/');
    return std::any_of(parts.begin(), parts.end(), is_such);
}

bool leads_outside(const std::string& path) {
    const auto climbs = [](const std::string& part) {
        return part == ".." || fs::path(part).has_root_name() ||
               part.find('\0') != std::string::npos;
    };
    return base::contains('/' + path, "//") || any_part(path, climbs);
}

// The names that the preprocessor might be given as files, in an #include or through a macro.
Strings names_in_directives(const std::string& source) {
    Strings names;
    const auto add = [&](const std::string& path) {
        names.push_back(path.substr(path.find_last_of("/\\") + 1));
    };
    for (const readers::Include& include : readers::includes_in(source)) add(include.name);
    for (const auto& words : readers::tokenise(source).directives) {
        if (words[0].text == "define" && words.back().kind == readers::Token::Kind::string)
            add(words.back().text.substr(1, words.back().text.size() - 2));
    }
    return names;
}

// Which of the files with one tidy name an #include means. The student's system may ignore case,
// and Canvas turns grid.h into grid-1.h when it is sent again.
std::vector<const Entry*> meant_by(const std::string& name,
                                   const std::vector<const Entry*>& alike) {
    std::vector<const Entry*> exact;
    for (const Entry* entry : alike) {
        if (entry->name() == name) exact.push_back(entry);
    }
    return exact.empty() && alike.size() == 1 ? alike : exact;
}

// Such an error is about the student's files, and becomes a note. One of the machine must not.
std::string students_fault(const base::UserError& error) {
    if (const auto* fault = dynamic_cast<const base::MachineFault*>(&error)) throw *fault;
    return error.what();
}

bool is_among_our_answers(const std::string& path) {
    return base::contains('/' + path, "/solutions/") || base::contains('/' + path, "/tests/check/");
}

// Whether it stands where the course keeps something that is no student's answer.
bool is_in_our_place(const Entry& entry) {
    const project::Exercise* exercise = exercise_named(entry.name());
    for (const fs::path& ours : course_files_called(entry.name())) {
        if (is_at(entry.path, ours)) return exercise == nullptr || ours != exercise->own_file();
    }
    // The student's release may have had other files there.
    return is_among_our_answers(entry.path);
}

// A lesson's example, tests or header, which comes back with the answers.
bool comes_with_a_step(const std::string& name) {
    const std::vector<fs::path> ours = course_files_called(name);
    return std::any_of(ours.begin(), ours.end(), [](const fs::path& file) {
        return file.parent_path().parent_path().filename() == "steps";
    });
}

// Whether it is one of those answers under its own name, wherever it has been moved to.
bool is_copy_of_ours(const Entry& entry, const std::string& text) {
    const std::vector<fs::path> ours = course_files_called(entry.name());
    return std::any_of(ours.begin(), ours.end(), [&](const fs::path& file) {
        return is_among_our_answers(project::shown(file)) &&
               base::lines_of(base::read_file(file)) == base::lines_of(text);
    });
}

class Collector {
public:
    explicit Collector(const fs::path& folder) : folder_(folder), zips_(folder.parent_path()) {}

    Submission collect(const Entries& entries, const Exercises& set) {
        for (const Entry& entry : entries) take(entry, 0);
        index_helpers();
        Submission submission{folder_, {}, {}, ""};
        for (const project::Exercise* exercise : set)
            submission.answers.push_back(choose(*exercise));
        add_notes(submission);
        return submission;
    }

private:
    void spend(std::uint64_t bytes) {
        if (bytes > bytes_left_) throw base::UserError("a student's files may come to 200 MB");
        bytes_left_ -= bytes;
    }

    std::string read(const Entry& entry) {
        if (++files_read_ > most_files_read)
            throw base::UserError("a student may have 500 answers, headers and zips");
        spend(entry.size);
        return entry.read();
    }

    std::string read_source(const Entry& entry) {
        try {
            if (entry.size > most_bytes_of_source) throw base::UserError("it is over 1 MB");
            return read(entry);
        } catch (const base::UserError& error) {
            throw base::UserError(entry.path + " was not read: " + error.what());
        }
    }

    void take(const Entry& entry, int depth) {
        const std::string name = entry.name();
        if (leads_outside(entry.path)) {
            ignored_.push_back(entry.path + " (a path that leads outside)");
        } else if (any_part(entry.path, is_litter)) {
            if (!entry.is_link) set_aside_.push_back(entry);
        } else if (entry.is_link) {
            if (!any_part(entry.path, holds_no_answers))
                ignored_.push_back(entry.path + " (a link)");
        } else if (any_part(entry.path, holds_no_answers) ||
                   (entry.trouble.empty() && archive_ending(name) == 0 && is_in_our_place(entry))) {
            set_aside_.push_back(entry);
        } else if (!entry.trouble.empty()) {
            unread_.push_back("a folder " + entry.path + " was not read: " + entry.trouble);
        } else if (archive_ending(name) > 0) {
            open(entry, depth + 1);
        } else if (!name.empty()) {
            files_.push_back(entry);
        }
    }

    void open(const Entry& archive, int depth) {
        try {
            if (depth > most_nested_zips) throw base::UserError("zips may be nested 3 deep");
            const fs::path copy = zips_ / std::to_string(files_read_);
            base::write_file(copy, read(archive));
            Entries inside = list_archive(copy, zipped_files_left_, most_bytes);
            zipped_files_left_ -= inside.size();
            for (Entry& entry : inside) {
                entry.path = archive.path + '/' + entry.path;
                spend(entry.path.size());
                take(entry, depth);
            }
        } catch (const base::UserError& error) {
            unread_.push_back(archive.path + " was not read: " + students_fault(error));
        }
    }

    struct Version {
        const Entry* entry = nullptr;
        std::string source;
    };

    // The files that are an attempt at the exercise, or else its skeleton if that was handed in.
    std::vector<Version> versions_of(const project::Exercise& exercise) {
        std::vector<Version> in_place, elsewhere, skeletons;
        for (const Entry& entry : files_) {
            if (exercise_named(entry.name()) != &exercise) continue;
            const Version version{&entry, read_source(entry)};
            if (judge::is_untouched(exercise, version.source)) {
                skeletons = {version};
            } else {
                (is_at(entry.path, exercise.own_file()) ? in_place : elsewhere).push_back(version);
            }
        }
        if (in_place.empty()) return elsewhere.empty() ? skeletons : elsewhere;
        for (const Version& other : elsewhere) {
            if (base::lines_of(other.source) != base::lines_of(in_place[0].source))
                ignored_.push_back(other.entry->path);
        }
        return in_place;
    }

    HandedIn choose(const project::Exercise& exercise) {
        try {
            const std::vector<Version> versions = versions_of(exercise);
            Strings paths;
            bool differ = false;
            for (const Version& version : versions) {
                paths.push_back(version.entry->path);
                differ =
                    differ || base::lines_of(version.source) != base::lines_of(versions[0].source);
            }
            if (differ)
                return {&exercise, "", "more than one file has this name: " + listed(paths)};
            const bool is_attempted =
                !versions.empty() && !judge::is_untouched(exercise, versions[0].source);
            if (!is_attempted && !unread_.empty() && !exercise.optional())
                return {&exercise, "", unread_[0]};
            if (versions.empty()) return {&exercise, "", ""};
            base::write_file(folder_ / paths[0], versions[0].source);
            copy_helpers(versions[0].source);
            if (!is_attempted) return {&exercise, paths[0], ""};
            return {&exercise, paths[0], "", added_to_header(exercise, *versions[0].entry)};
        } catch (const base::UserError& error) {
            return {&exercise, "", students_fault(error)};
        }
    }

    Strings added_to_header(const project::Exercise& exercise, const Entry& answer) {
        const std::string path = answer.path.substr(0, answer.path.rfind('/') + 1) + "exercises.h";
        const std::string ours = base::read_file(exercise.step_file("exercises.h"));
        Strings added;
        for (const Entry* header : helpers_["exercises.h"]) {
            if (header->path != path) continue;
            for (const std::string& whole :
                 base::lines_of(base::without_mark(read_source(*header)))) {
                const std::string_view line = base::trim(whole);
                if (!base::starts_with(line, "//") && !base::contains(ours, line))
                    added.emplace_back(line);
            }
        }
        return added;
    }

    void index_helpers() {
        for (const Entries* entries : {&files_, &set_aside_}) {
            for (const Entry& entry : *entries) {
                if (!any_part(entry.path, is_litter))
                    helpers_[tidy_name(entry.name())].push_back(&entry);
            }
        }
    }

    // The course's own files are left behind, so an answer that needs one earns nothing.
    void copy_helpers(const std::string& source) {
        for (const std::string& name : names_in_directives(source)) {
            const auto found = helpers_.find(tidy_name(name));
            if (name == "exercises.h" || found == helpers_.end() || !wanted_.insert(name).second)
                continue;
            for (const Entry* entry : meant_by(name, found->second)) {
                if (is_in_our_place(*entry)) continue;
                const std::string text = read_source(*entry);
                if (is_copy_of_ours(*entry, text)) continue;
                base::write_file((folder_ / entry->path).replace_filename(name), text);
                used_.insert(entry->path);
                copy_helpers(text);
            }
        }
    }

    void add_notes(Submission& submission) const {
        Strings ignored = ignored_;
        for (const Entry& entry : files_) {
            const std::string name = entry.name();
            if (is_source(name) && exercise_named(name) == nullptr && !comes_with_a_step(name) &&
                used_.count(entry.path) == 0)
                ignored.push_back(entry.path);
        }
        // What a checkout holds there is ours, and worth naming only in place of a missing answer.
        bool found_any = false;
        for (const HandedIn& answer : submission.answers) {
            if (!answer.path.empty() || !answer.doubt.empty()) {
                found_any = true;
                continue;
            }
            for (const Entry& entry : set_aside_) {
                if (exercise_named(entry.name()) == answer.exercise) ignored.push_back(entry.path);
            }
        }
        submission.ignored = listed(ignored);
        submission.notes = unread_;
        if (!found_any) submission.notes.push_back("no answer was found");
        if (!ignored.empty()) submission.notes.push_back("ignored: " + submission.ignored);
    }

    fs::path folder_;
    base::Scratch zips_;
    std::uint64_t bytes_left_ = most_bytes;
    std::size_t zipped_files_left_ = most_zipped_files;
    std::size_t files_read_ = 0;

    Entries files_;                                             // where an answer may be
    Entries set_aside_;                                         // in solutions, tools and the like
    std::map<std::string, std::vector<const Entry*>> helpers_;  // by tidy name
    std::set<std::string> wanted_;                              // the names that have been included
    std::set<std::string> used_;                                // the paths that they led to
    Strings ignored_;
    Strings unread_;
};

}  // namespace

Submission collect(const Entries& files, const Exercises& set, const fs::path& folder) {
    return Collector(folder).collect(files, set);
}

}  // namespace grade
