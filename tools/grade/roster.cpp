#include "grade/roster.h"

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "base/error.h"
#include "grade/names.h"

namespace grade {
namespace {

struct Owner {
    std::string name;
    std::string id;    // the platform's; empty for a plain folder
    std::string path;  // what is left of the path
    bool late = false;
    Platform platform = Platform::none;
};

bool is_number(const std::string& word) {
    return !word.empty() && word.find_first_not_of("0123456789") == std::string::npos;
}

// NAME[_LATE]_USER_FILE_depths.cpp, or [LATE_]anon_CODE_FILE_depths.cpp when marking is anonymous.
// What was typed into the page ends in USER_text.html or USER_link.html.
std::optional<Owner> canvas_owner(const std::string& path) {
    if (base::contains(path, "/")) return {};
    const base::Strings words = base::split(path, '_');
    for (auto id = words.begin() + 1; words.end() - id >= 2; ++id) {
        const bool typed = id[1] == "text.html" || id[1] == "link.html";
        const bool uploaded = is_number(id[1]) && words.end() - id > 2;
        const bool anonymous = id[-1] == "anon";
        if (!(is_number(*id) || anonymous) || !(typed || uploaded)) continue;
        base::Strings name(words.begin(), id + (anonymous ? 1 : 0));
        const auto mark = anonymous ? name.begin() : name.end() - 1;
        const bool late = name.size() > 1 && (*mark == "LATE" || *mark == "late");
        if (late) name.erase(mark);
        return Owner{base::join(name, "_"), *id,
                     base::join(base::Strings(id + (typed ? 1 : 2), words.end()), "_"), late,
                     Platform::canvas};
    }
    return {};
}

// NAME_ID_assignsubmission_KIND, and then /FILE, _/FILE or _FILE.
std::optional<Owner> moodle_owner(const std::string& path) {
    const std::string mark = "_assignsubmission_";
    const std::size_t at = path.find(mark);
    if (at == std::string::npos || path.find('/') < at) return {};
    const std::size_t kind_ends = std::min(path.find_first_of("_/", at + mark.size()), path.size());
    const std::size_t file = kind_ends + (path.compare(kind_ends, 2, "_/") == 0 ? 2 : 1);
    const std::string person = path.substr(0, at);
    const std::size_t gap = person.rfind('_');
    return Owner{person.substr(0, gap), person.substr(gap + 1),
                 path.substr(std::min(file, path.size())), false, Platform::moodle};
}

std::optional<Owner> platform_owner(const std::string& path) {
    const auto moodle = moodle_owner(path);
    return moodle ? moodle : canvas_owner(path);
}

std::optional<Owner> plain_owner(const std::string& path) {
    const std::size_t slash = path.find('/');
    if (slash == 0) return {};
    if (slash != std::string::npos) return Owner{path.substr(0, slash), "", path.substr(slash + 1)};
    const std::size_t ending = archive_ending(path);
    if (ending == 0) return {};
    return Owner{path.substr(0, path.size() - ending), "", path};
}

std::optional<Owner> owner_of(const std::string& path) {
    const auto owner = platform_owner(path);
    return owner ? owner : plain_owner(path);
}

// hw_1_4021_ann.zip and hw_1_4022_bob.zip have the form of Canvas's names, but are two people's.
bool only_resembles_canvas(const Entries& entries) {
    std::set<std::string> ids;
    std::size_t archives = 0;
    for (const Entry& entry : entries) {
        if (const auto owner = canvas_owner(entry.path)) {
            ids.insert(owner->id);
            if (archive_ending(entry.path) == 0) return false;
            ++archives;
        }
    }
    return ids.size() == 1 && archives > 1;
}

std::string first_part(const Entry& entry) {
    return entry.path.substr(0, entry.path.find('/'));
}

bool is_one_students(const Entries& entries) {
    bool loose_answers = false;
    bool others = false;
    for (const Entry& entry : entries) {
        const auto owner = owner_of(entry.path);
        const bool is_work =
            exercise_named(entry.name()) != nullptr || archive_ending(entry.name()) > 0;
        if (owner && !owner->id.empty()) return false;
        if (!is_work) continue;
        if (!owner || is_course_folder(owner->name)) {
            loose_answers = true;
        } else if (!holds_no_answers(owner->name)) {
            others = true;
        }
    }
    return loose_answers && !others;
}

Crowd count_at_top(const Entries& entries) {
    std::set<std::string> named;
    std::set<std::string> folders;
    for (const Entry& entry : entries) {
        const auto owner = owner_of(entry.path);
        if (!owner) continue;
        const std::string file = owner->path.substr(owner->path.rfind('/') + 1);
        if (exercise_named(file) == nullptr && archive_ending(file) == 0) continue;
        if (!owner->id.empty()) {
            named.insert(owner->name + '/' + owner->id);
        } else if (!is_course_folder(owner->name) && !holds_no_answers(owner->name)) {
            folders.insert(owner->name);
        }
    }
    return {named.size(), folders.size()};
}

// Zipping or unzipping an export often puts one more folder round it.
Entries unwrapped(Entries entries, int most_folders = 3) {
    // A student's name may begin with a dot too.
    std::set<std::string> with_work;
    for (const Entry& entry : entries) {
        const bool is_resource_fork = base::starts_with(entry.name(), "._");
        if (!is_resource_fork && (platform_owner(entry.path) || exercise_named(entry.name())))
            with_work.insert(first_part(entry));
    }
    const auto is_left_out = [&](const Entry& entry) {
        const std::string first = first_part(entry);
        return entry.path.empty() ||
               (is_litter(first) && first != ".." && with_work.count(first) == 0);
    };
    entries.erase(std::remove_if(entries.begin(), entries.end(), is_left_out), entries.end());
    std::set<std::string> folders;
    for (const Entry& entry : entries) {
        const auto owner = owner_of(entry.path);
        if (owner && (!owner->id.empty() || !base::contains(entry.path, "/"))) return entries;
        if (owner) folders.insert(owner->name + '/');
    }
    if (folders.size() != 1 || most_folders == 0) return entries;
    const std::string& wrapper = *folders.begin();
    Entries inside;
    for (Entry entry : entries) {
        if (base::starts_with(entry.path, wrapper)) entry.path.erase(0, wrapper.size());
        inside.push_back(entry);
    }
    inside = unwrapped(std::move(inside), most_folders - 1);
    // With only one folder or zip inside, the outer name is the student's.
    const Crowd crowd = count_at_top(inside);
    return crowd.named > 0 || crowd.folders > 1 ? inside : entries;
}

}  // namespace

Roster read_roster(Entries entries) {
    entries = unwrapped(std::move(entries));
    if (is_one_students(entries))
        throw base::UserError("this looks like one student's work. Leave out --class.");
    Roster roster;
    std::map<std::string, std::map<std::string, Student>> by_name_and_id;
    const auto find_owner = only_resembles_canvas(entries) ? plain_owner : owner_of;
    for (Entry& entry : entries) {
        const auto owner = find_owner(entry.path);
        if (!owner || owner->name == "..") {
            if (entry.is_link || is_source(entry.name())) roster.strays.push_back(entry.path);
            continue;
        }
        Student& student = by_name_and_id[owner->name][owner->id];
        student.late = student.late || owner->late;
        student.id = owner->id;
        student.platform = owner->platform;
        entry.path = owner->path;
        student.files.push_back(std::move(entry));
    }
    for (auto& [name, namesakes] : by_name_and_id) {
        for (auto& [id, student] : namesakes) {
            student.name = namesakes.size() > 1 && !id.empty() ? name + " (" + id + ')' : name;
            roster.students.push_back(std::move(student));
        }
    }
    if (roster.students.empty()) {
        throw base::UserError(
            "found no students. Give an export from Canvas or Moodle, or a folder that has a "
            "folder or a zip for each student.");
    }
    return roster;
}

Crowd count_people(const Entries& entries) {
    return count_at_top(unwrapped(entries));
}

Entries without_prefixes(Entries entries) {
    for (Entry& entry : entries) {
        if (const auto owner = platform_owner(entry.path)) entry.path = owner->path;
    }
    return entries;
}

}  // namespace grade
