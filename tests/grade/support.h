// Makes the files that students and platforms hand in, and runs the program on them.
#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "base/os.h"
#include "draw/wave_png.h"
#include "project/project.h"

struct File {
    std::string path;
    std::string contents;
    bool is_link = false;  // in a zip
};
using Files = std::vector<File>;

inline std::string right_answer(const std::string& exercise) {
    return base::read_file(project::find_exercise(exercise).reference());
}

inline base::fs::path saved(const base::fs::path& folder, const Files& files) {
    for (const File& file : files) base::write_file(folder / file.path, file.contents);
    return folder;
}

inline std::string little_endian(std::uint64_t number, int width) {
    std::string bytes;
    for (; width > 0; --width, number >>= 8) bytes += static_cast<char>(number & 0xFF);
    return bytes;
}

// A zip with no compression, and with names that no zip program would agree to write.
inline std::string zipped(const Files& files) {
    std::string body;
    std::string directory;
    for (const File& file : files) {
        const std::string size = little_endian(file.contents.size(), 4);
        const std::string common = little_endian(10, 10) +
                                   little_endian(draw::crc32(file.contents), 4) + size + size +
                                   little_endian(file.path.size(), 4);
        directory += "PK\1\2\x14\3" + common + little_endian(0, 8) +
                     little_endian(file.is_link ? 0120777 : 0100644, 2) +
                     little_endian(body.size(), 4) + file.path;
        body += "PK\3\4" + common + file.path + file.contents;
    }
    const std::string count = little_endian(files.size(), 2);
    return body + directory + "PK\5\6" + little_endian(0, 4) + count + count +
           little_endian(directory.size(), 4) + little_endian(body.size(), 6);
}

// A zip as a real program makes it.
inline std::string compressed(const Files& files, const std::string& format = "zip") {
    const base::Scratch scratch;
    const std::string cmake = project::setting("cmake");
    base::run(base::Command({cmake, "-E", "chdir", saved(scratch / "in", files).string(), cmake,
                             "-E", "tar", format == "gnutar" ? "czf" : "cf", "../out.zip",
                             "--format=" + format, "."}));
    return base::read_file(scratch / "out.zip");
}

// What it printed has each run of spaces as one.
inline base::Finished run_grade(base::Strings words) {
    words.insert(words.begin(), project::program("course_grade").string());
    base::Finished finished = base::run(base::Command(words));
    while (base::contains(finished.output, "  "))
        finished.output = base::replace_all(finished.output, "  ", " ");
    return finished;
}

#define EXPECT_SAYS(text, part) EXPECT_PRED2(base::contains, std::string(text), std::string(part))
