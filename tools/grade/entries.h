// What a folder or an archive holds, listed in the same way and read only when asked for.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "base/files.h"

namespace grade {

struct Entry {
    // In UTF-8, with / between its parts, and after a folder. One from a zip may lead anywhere.
    std::string path;
    bool is_link = false;
    std::uint64_t size = 0;             // read() never takes in or gives more bytes than this
    std::function<std::string()> read;  // a UserError if it cannot
    std::string trouble;                // why a folder could not be listed

    std::string name() const { return path.substr(path.rfind('/') + 1); }
};
using Entries = std::vector<Entry>;

// At any depth, in order. Links are not followed, and .git is left out.
Entries list_folder(const base::fs::path& folder);

// A zip, a tar or a 7z. A UserError gives the cause if it is none, or passes a limit.
Entries list_archive(const base::fs::path& file, std::size_t most_files, std::uint64_t most_bytes);

}  // namespace grade
