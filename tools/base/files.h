// Whole files in and out. Failures are UserErrors that name the file.
#pragma once

#include <cstdint>
#include <filesystem>
#include <iosfwd>
#include <string>
#include <string_view>

#include "base/interrupt.h"

namespace base {

namespace fs = std::filesystem;

// Both stop reading once they hold more than `most_bytes`.
std::string read_file(const fs::path& file, std::size_t most_bytes = SIZE_MAX);
std::string read_stream(std::istream& in, std::size_t most_bytes = SIZE_MAX);

// Makes the folder if need be. A reader sees the old contents or the new, never a part. A full
// disk is a MachineFault.
void write_file(const fs::path& file, std::string_view contents);

// Copies NAME.EXT into `folder` as NAME.1.EXT, or under the first such name that is free.
fs::path back_up(const fs::path& file, const fs::path& folder);

// Sixteen hex digits that change when `text` does. They name results that are kept in one build
// folder: they are not for security, and differ between standard libraries.
std::string fingerprint(std::string_view text);

// Changes when the file is written again. It is empty if there is no such file.
std::string identity(const fs::path& file);

// About how much of the disk a folder's contents take.
long long bytes_in(const fs::path& folder);

// A new, empty folder inside `parent`, which only its owner can read. It is removed with the
// object, and also if the program is interrupted.
class Scratch {
public:
    explicit Scratch(const fs::path& parent = fs::temp_directory_path());
    ~Scratch();

    const fs::path& path() const { return path_; }
    fs::path operator/(const fs::path& name) const { return path_ / name; }

private:
    void remove() const;

    fs::path path_;
    OnInterrupt on_interrupt_;
};

}  // namespace base
