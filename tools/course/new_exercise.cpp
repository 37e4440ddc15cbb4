// ./course new STEP NAME --like EXERCISE. It copies that exercise's signature, contract and
// reference, which are true of the new one until a teacher changes them, and nothing else.
#include <iostream>
#include <map>

#include "base/arguments.h"
#include "checker/checks.h"
#include "course/commands.h"
#include "judge/skeleton.h"
#include "judge/toolchain.h"
#include "read/tokens.h"

namespace course {
namespace {

namespace fs = std::filesystem;

constexpr const char* test_file = R"(// The checks on NAME, in the order that they run.
#include <gtest/gtest.h>

#include "checker/checker.h"

using namespace checker;

TEST(NAME, EveryTinyInput) {
    EXPECT_TRUE(passes_every_tiny_input());
}

TEST(NAME, SeededRandomInputs) {
    EXPECT_TRUE(passes_random_inputs());
}

TEST(NAME, LargeAndAwkwardInputs) {
    EXPECT_TRUE(passes_large_inputs());
}
)";

constexpr const char* checks_file = R"(#include "suspects/suspects.h"

namespace checker::NAME_checks {

// With no oracle, the reference gives the right results. See docs/teachers.md for the next steps.
Checks checks(const Signature& /*signature*/) {
    Checks checks(checks_of("LIKE").kind);
SEVERAL    return checks;
}

}  // namespace checker::NAME_checks
)";

constexpr const char* lesson_section = R"(### `NAME`

Write [`NAME`](exercises.h#NAME) in `steps/STEP/NAME.cpp`.

```sh
./course check NAME
```

<!-- hints: NAME -->
<details>
<summary>Hint 1: a nudge</summary>

Read the contract, and work out a small input by hand.

</details>
<details>
<summary>Hint 2: the plan</summary>

Say what a vertex is here, what its neighbours are, and where the search starts.

</details>
<details>
<summary>Hint 3: the key lines</summary>

Begin with the loop of this lesson's worked example, and change what it records.

</details>

)";

// The compiler knows which names are C++'s own, or its library's, or ours.
void require_free_name(const std::string& name) {
    const bool is_plain =
        !name.empty() && name.size() <= 40 && name[0] >= 'a' &&
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == name.npos;
    if (!is_plain || base::contains(name, "__") || base::ends_with(name, "_test")) {
        throw base::UserError(
            "a name is up to 40 small letters, digits and single underscores. It "
            "begins with a letter, and does not end in _test");
    }
    std::string probe =
        "#include <cmath>\n#include <fstream>\n#include <thread>\n"
        "namespace base {} namespace checker {} namespace runner {} namespace testing {}\n"
        "namespace example {} namespace exercises {} namespace practice {}\n";
    for (const project::Exercise& exercise : project::exercises())
        probe += "#include \"" + exercise.step_file("exercises.h").generic_string() + "\"\n";
    const base::Scratch scratch(project::memory_folder() / "answers");
    base::write_file(scratch / "name.cpp", probe + "char " + name + "[1];\n");
    if (judge::compile_object(judge::compile_flags(judge::Build::bare, {}), scratch / "name.cpp",
                              scratch / "name.obj")
            .status != 0)
        throw base::UserError("the name " + name + " is taken, by an exercise or by C++");
}

std::string renamed(std::string source, const std::string& from, const std::string& to) {
    const std::vector<readers::Token> tokens = readers::tokenise(source).code;
    for (auto token = tokens.rbegin(); token != tokens.rend(); ++token) {
        if (token->text == from) source.replace(token->offset, from.size(), to);
    }
    return source;
}

// Its declaration, the comment above that, and what its own header says of every exercise there.
std::string contract_of(const project::Exercise& like, bool is_in_same_step) {
    const std::string header =
        base::join(base::lines_of(base::read_file(like.step_file("exercises.h"))), "\n") + '\n';
    const std::size_t name = header.find(' ' + like.name + '(');
    const std::size_t from = header.rfind("\n\n", name) + 2;
    const std::size_t code = header.find('\n', header.rfind("///", name)) + 1;
    std::string shared, includes;
    if (!is_in_same_step) {
        const std::size_t start = header.find("///\n");
        shared = header.substr(start, header.find("#pragma once") - start);
        for (const readers::Include& each : readers::includes_in(header))
            includes += "#include <" + each.name + ">\n";
    }
    const std::size_t details = header.find("///\n", from);
    return includes + '\n' +
           base::replace_all(header.substr(from, details - from), "Challenge: ", "") + shared +
           header.substr(details, code - details) +
           header.substr(code, header.find(";\n", name) + 2 - code);
}

// It goes after the last exercise's section.
std::string with_section(std::string lesson, const std::string& section) {
    const std::size_t next = lesson.find("\n## ", lesson.rfind("## Your turn"));
    return next == std::string::npos ? lesson + '\n' + section : lesson.insert(next + 1, section);
}

}  // namespace

int new_exercise(const Strings& words) {
    base::Arguments arguments(words);
    const auto like_name = arguments.option("--like");
    const Strings names = arguments.rest(2);
    if (names.size() < 2 || !like_name) throw base::UserError("expected STEP NAME --like EXERCISE");
    const project::Exercise& like = project::find_exercise(*like_name);
    project::Exercise made = project::find_step(names[0]);
    made.name = names[1];
    require_free_name(made.name);
    if (made.folder != like.folder && base::contains(judge::signature(like), "*"))
        throw base::UserError("the type of " + like.name + "'s nodes is declared in " +
                              like.folder + " alone, so the new exercise must go there");

    const auto filled = [&](std::string text) {
        const bool has_several = checker::checks_of(like.name).fault != nullptr;
        text = base::replace_all(text, "SEVERAL",
                                 has_several
                                     ? "    // Several results are right. Delete this line if "
                                       "yours are not judged as LIKE's are.\n    checks.fault = "
                                       "checks_of(\"LIKE\").fault;\n"
                                     : "");
        text = base::replace_all(base::replace_all(text, "LIKE", like.name), "STEP", made.folder);
        return base::replace_all(text, "NAME", made.name);
    };
    const auto old = [&](const char* file) { return base::read_file(made.step_file(file)); };
    std::map<fs::path, std::string> files = {
        {made.reference(), renamed(base::read_file(like.reference()), like.name, made.name)},
        {made.own_file(), renamed(base::replace_all(judge::skeleton(like), "check " + like.name,
                                                    "check " + made.name),
                                  like.name, made.name)},
        {made.test_file(), filled(test_file)},
        {made.checks_file("checks.cpp"), filled(checks_file)}};
    for (const auto& [file, text] : files) {
        if (fs::exists(file)) throw base::UserError(project::shown(file) + " is already there");
    }
    files[made.step_file("exercises.h")] =
        old("exercises.h") +
        renamed(contract_of(like, like.folder == made.folder), like.name, made.name);
    files[made.step_file("README.md")] = with_section(old("README.md"), filled(lesson_section));
    files[made.step_file("CMakeLists.txt")] =
        old("CMakeLists.txt") + filled("add_exercise(NAME)\n");
    for (const auto& [file, text] : files) base::write_file(file, text);

    std::cout << filled(
        "NAME is now an exercise, and the same as LIKE. Make it your own in:\n"
        "    solutions/STEP/NAME.cpp    the reference\n"
        "    steps/STEP/exercises.h    the contract, at the end\n"
        "    steps/STEP/README.md    its section, and three hints\n"
        "Then: ./course reset NAME --yes\n      ./course check NAME --solutions\n");
    return 0;
}

}  // namespace course
