#include "judge/prelude.h"

#include <algorithm>
#include <set>

#include "judge/guards.h"
#include "read/tokens.h"

namespace judge {
namespace {

using Headers = std::set<std::string>;

Headers opening_headers(const std::string& source, Headers headers = {}) {
    for (const readers::Include& include : readers::includes_in(source)) {
        if (!include.opens_the_file || (!include.is_standard && include.name != "exercises.h"))
            break;
        // <cassert> has no guard, and takes effect each time that it is included.
        if (include.is_standard && !base::contains(include.name, "assert"))
            headers.insert(include.name);
    }
    return headers;
}

Headers headers_for(const Answer& answer) {
    const Headers own = opening_headers(answer.source);
    if (own.count("bits/stdc++.h") > 0 || answer.has_all_headers) return {"bits/stdc++.h"};
    if (!answer.entry.empty()) {
        Headers common;
        for (const char* name : {"iostream", "queue", "vector"}) {
            if (own.count(name) > 0) common.insert(name);
        }
        return common;
    }
    const std::string header = base::read_file(answer.exercise.step_file("exercises.h"));
    Headers contract;
    for (const readers::Include& each : readers::includes_in(header)) contract.insert(each.name);
    Headers all = opening_headers(answer.source, contract);
    Headers usual = opening_headers(base::read_file(answer.exercise.reference()), contract);
    return std::includes(all.begin(), all.end(), usual.begin(), usual.end()) ? usual : contract;
}

}  // namespace

fs::path prelude_folder() {
    return project::memory_folder() / "preludes";
}

Prelude::Prelude(const Answer& answer, Build build)
    : compile_flags_(compile_flags(build, guards())) {
    if (is_msvc() || (build != Build::guarded && build != Build::instrumented)) return;
    // Another standard would need a prelude of its own.
    if (!answer.flags.empty() && base::is_one_of(answer.flags.back(), "-std=c++2a")) return;
    const Strings usual = base::split(usual_headers, ' ');
    for (const std::string& name :
         build == Build::guarded ||
                 (!answer.entry.empty() && headers_for(answer).count("bits/stdc++.h") > 0)
             ? headers_for(answer)
             : Headers(usual.begin(), usual.end()))
        text_ += "#include <" + name + ">\n";
    const std::string all = base::join(compile_flags_, " ") + compiler_fingerprint() + text_;
    header_ = prelude_folder() / (base::fingerprint(all) + ".h");
}

Strings Prelude::flags() const {
    // GCC and Clang both look for NAME.gch beside a header that is included in this way.
    return header_.empty() || is_missing() ? Strings{} : Strings{"-include", header_.string()};
}

void Prelude::make() const {
    if (!is_missing()) return;
    try {
        if (!fs::exists(header_)) base::write_file(header_, text_);
        const base::Scratch scratch(prelude_folder());
        Strings arguments = compile_flags_;
        append(arguments,
               {"-idirafter",
                (project::source_folder() / "tools/check/runner/online_judge").string()});
        append(arguments,
               {"-x", "c++-header", header_.string(), "-o", (scratch / "draft").string()});
        std::error_code ignored;
        if (run_compiler(arguments).status == 0)
            fs::rename(scratch / "draft", precompiled(), ignored);
    } catch (const base::MachineFault&) {
        return;  // There may be room for an answer, if not for this.
    }
}

void Prelude::discard() const {
    std::error_code ignored;
    fs::remove(precompiled(), ignored);
}

}  // namespace judge
