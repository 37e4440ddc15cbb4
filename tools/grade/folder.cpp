#include <algorithm>

#include "grade/entries.h"

namespace grade {
namespace {

namespace fs = base::fs;

void add_contents(const fs::path& folder, const std::string& prefix, Entries& entries) {
    for (const fs::directory_entry& found : fs::directory_iterator(folder)) {
        const fs::path& file = found.path();
        const std::string name = file.filename().u8string();
        if (name == ".git") continue;
        Entry entry{prefix + name, found.is_symlink(), 0, [file] { return base::read_file(file); },
                    ""};
        if (entry.is_link) {
            entries.push_back(entry);
        } else if (found.is_regular_file()) {
            entry.size = found.file_size();
            entries.push_back(entry);
        } else if (found.is_directory()) {
            entry.path += '/';
            try {
                add_contents(file, entry.path, entries);
            } catch (const fs::filesystem_error& error) {
                entry.trouble = error.code().message();
            }
            entries.push_back(entry);
        }
    }
}

}  // namespace

Entries list_folder(const fs::path& folder) {
    Entries entries;
    add_contents(folder, "", entries);
    std::sort(entries.begin(), entries.end(),
              [](const Entry& a, const Entry& b) { return a.path < b.path; });
    return entries;
}

}  // namespace grade
