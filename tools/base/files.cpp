#include "base/files.h"

#include <atomic>
#include <cerrno>
#include <chrono>
#include <cstdint>
#include <cstring>
#include <fstream>

#include "base/error.h"
#include "base/os.h"

namespace base {
namespace {

std::string unique_name() {
    static std::atomic<int> count{0};
    const auto now = std::chrono::system_clock::now().time_since_epoch().count();
    return "bfs-" + fingerprint(std::to_string(process_id()) + '-' + std::to_string(++count) + '-' +
                                std::to_string(now));
}

[[noreturn]] void cannot_write(const fs::path& file, const std::error_code& error) {
    const std::string message = "cannot write " + file.u8string() + ": " + error.message();
    // These few come of the file's name. Anything else is the disk's doing.
    for (const std::errc wrong_name :
         {std::errc::no_such_file_or_directory, std::errc::not_a_directory,
          std::errc::is_a_directory, std::errc::file_exists, std::errc::filename_too_long,
          std::errc::invalid_argument, std::errc::illegal_byte_sequence,
          std::errc::permission_denied}) {
        if (error == wrong_name) throw UserError(message);
    }
    throw MachineFault(message);
}

}  // namespace

std::string read_file(const fs::path& file, std::size_t most_bytes) {
    const std::string problem = "cannot read " + file.u8string() + ": ";
    std::error_code ignored;
    if (fs::is_directory(file, ignored)) throw UserError(problem + "it is a folder");
    std::ifstream in(file, std::ios::binary);
    if (!in) throw UserError(problem + std::strerror(errno));
    return read_stream(in, most_bytes);
}

std::string read_stream(std::istream& in, std::size_t most_bytes) {
    std::string contents;
    char block[1 << 16];
    while (contents.size() <= most_bytes && (in.read(block, sizeof block) || in.gcount() > 0)) {
        contents.append(block, in.gcount());
    }
    return contents;
}

void write_file(const fs::path& file, std::string_view contents) {
    std::error_code error;
    const fs::path draft = file.parent_path() / ('.' + unique_name());
    const auto lock = defer_interrupts();  // Or it might make a scratch folder anew.
    if (file.has_parent_path()) fs::create_directories(file.parent_path(), error);
    if (error) cannot_write(file, error);
    std::ofstream out(draft, std::ios::binary);
    out.write(contents.data(), static_cast<std::streamsize>(contents.size()));
    out.close();
    error.assign(errno, std::generic_category());
    if (out) fs::rename(draft, file, error);
    if (out && !error) return;
    std::error_code ignored;
    fs::remove(draft, ignored);
    cannot_write(file, error);
}

fs::path back_up(const fs::path& file, const fs::path& folder) {
    std::error_code error;
    if (!folder.empty()) fs::create_directories(folder, error);
    for (int number = 1;; ++number) {
        fs::path backup = folder / file.stem();
        (backup += '.' + std::to_string(number)) += file.extension();
        // Copying refuses to replace a file, even one that another process has only just made.
        if (fs::copy_file(file, backup, error)) return backup;
        if (error != std::errc::file_exists) {
            throw UserError("cannot write " + backup.u8string() + " (" + error.message() +
                            "), so nothing was changed");
        }
    }
}

std::string fingerprint(std::string_view text) {
    const std::uint64_t hash = std::hash<std::string_view>()(text);
    std::string digits;
    for (int shift = 60; shift >= 0; shift -= 4) digits += "0123456789abcdef"[hash >> shift & 15];
    return digits;
}

std::string identity(const fs::path& file) {
    std::error_code missing;
    const auto ticks = fs::last_write_time(file, missing).time_since_epoch().count();
    return missing ? "" : std::to_string(static_cast<long long>(ticks)) + ' ';
}

long long bytes_in(const fs::path& folder) {
    constexpr long long block = 4096;  // which even an empty file costs
    long long bytes = 0;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, error), end; entry != end;
         entry.increment(error)) {
        const std::uintmax_t size = entry->is_symlink(error) ? 0 : fs::file_size(*entry, error);
        bytes += block + (error ? 0 : static_cast<long long>(size));
    }
    return bytes;
}

Scratch::Scratch(const fs::path& parent)
    : path_(fs::absolute(parent) / unique_name()), on_interrupt_([this] { remove(); }) {
    const auto lock = defer_interrupts();
    std::error_code error;
    fs::create_directories(path_, error);
    if (error) cannot_write(parent, error);
    fs::permissions(path_, fs::perms::owner_all, error);
}

Scratch::~Scratch() {
    remove();
}

void Scratch::remove() const {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

}  // namespace base
