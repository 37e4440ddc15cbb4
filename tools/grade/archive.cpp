// Lists and reads zips and other archives, with libarchive. Nothing here writes a file.
#include <archive.h>
#include <archive_entry.h>

#include <clocale>
#include <memory>

#include "base/error.h"
#include "base/text.h"
#include "grade/entries.h"

namespace grade {
namespace {

// Goes through an archive's members in order. It starts again to reach an earlier one.
class Reader {
public:
    Reader(base::fs::path file, const char* options) : file_(std::move(file)), options_(options) {}

    // Null past the last.
    archive_entry* member(std::size_t index) {
        if (!archive_ || index < next_) open();
        archive_entry* entry = nullptr;
        for (; next_ <= index; ++next_) {
            const int status = archive_read_next_header(archive_.get(), &entry);
            if (status == ARCHIVE_EOF) return nullptr;
            if (status < ARCHIVE_WARN) refuse();
        }
        return entry;
    }

    std::string read(std::size_t index, std::uint64_t size) {
        if (archive_entry_is_encrypted(member(index)) != 0)
            throw base::UserError("it needs a password");
        std::string bytes(size + 1, '\0');
        std::size_t filled = 0;
        for (la_ssize_t got = 1; got > 0 && filled <= size; filled += got) {
            got = archive_read_data(archive_.get(), &bytes[filled], bytes.size() - filled);
            if (got < 0) refuse();
        }
        if (filled != size)
            throw base::UserError(filled > size ? "it holds more than it declares"
                                                : "it is damaged");
        bytes.pop_back();
        return bytes;
    }

    // Of all that has been unpacked so far, to list the members.
    std::int64_t bytes_passed() const { return archive_filter_bytes(archive_.get(), 0); }
    bool is_compressed_whole() const { return archive_filter_count(archive_.get()) > 1; }

private:
    void open() {
        archive_.reset(archive_read_new());
        next_ = 0;
        for (const auto support :
             {archive_read_support_format_zip_seekable, archive_read_support_format_tar,
              archive_read_support_format_7zip, archive_read_support_filter_gzip,
              archive_read_support_filter_bzip2, archive_read_support_filter_xz})
            support(archive_.get());
        archive_read_set_options(archive_.get(), options_);
        if (archive_read_open_filename(archive_.get(), file_.string().c_str(), 1 << 16) !=
            ARCHIVE_OK)
            throw base::UserError("it is not a zip, tar or 7z archive, or it is cut short");
    }

    [[noreturn]] void refuse() {
        const char* cause = archive_error_string(archive_.get());
        const std::string message = std::string("it is damaged, cut short or locked (") +
                                    (cause ? std::string(base::trim(cause)) : "?") + ')';
        archive_.reset();
        throw base::UserError(message);
    }

    base::fs::path file_;
    const char* options_;
    std::unique_ptr<archive, int (*)(archive*)> archive_{nullptr, archive_read_free};
    std::size_t next_ = 0;
};

}  // namespace

Entries list_archive(const base::fs::path& file, std::size_t most_files, std::uint64_t most_bytes) {
    // libarchive gives names in the locale's encoding.
    [[maybe_unused]] static const bool is_utf8 = std::setlocale(LC_CTYPE, "C.UTF-8") ||
                                                 std::setlocale(LC_CTYPE, "en_US.UTF-8") ||
                                                 std::setlocale(LC_CTYPE, ".UTF-8");
    // A zip's names may be UTF-8 without saying so. Those that are not are in the format's own code
    // page.
    const auto reader = std::make_shared<Reader>(file, "");
    Reader in_code_page(file, "zip:hdrcharset=CP437");
    Entries entries;
    for (archive_entry* member = nullptr; (member = reader->member(entries.size())) != nullptr;) {
        const std::size_t index = entries.size();
        if (index == most_files) throw base::UserError("it holds too many files");
        const char* name = archive_entry_pathname(member);
        const auto size = static_cast<std::uint64_t>(archive_entry_size(member));
        // Listing a .tar.gz unpacks all of it, though nothing is kept.
        if (reader->is_compressed_whole() && reader->bytes_passed() + size > most_bytes)
            throw base::UserError(
                "it unpacks to over " +
                base::with_commas(static_cast<long long>(most_bytes / 1'000'000)) + " MB");
        if (name == nullptr || !base::is_utf8(name))
            name = archive_entry_pathname(in_code_page.member(index));
        std::string path = base::replace_all(name == nullptr ? "?" : name, "\\", "/");
        if (base::starts_with(path, "./")) path.erase(0, 2);
        const bool is_folder = archive_entry_filetype(member) == AE_IFDIR;
        if (is_folder && !path.empty() && path.back() != '/') path += '/';
        const bool is_link =
            archive_entry_filetype(member) == AE_IFLNK || archive_entry_hardlink(member) != nullptr;
        entries.push_back(
            {path, is_link, size, [reader, index, size] { return reader->read(index, size); }, ""});
    }
    return entries;
}

}  // namespace grade
