#include "judge/own_program.h"

#include <algorithm>

#include "judge/compiler_source.h"
#include "judge/toolchain.h"
#include "read/tokens.h"

namespace judge {
namespace {

bool is_called(const Source& source, const Function& function) {
    int next = 1'000'000;  // the line on which the function after it begins
    for (const Function& other : source.functions) {
        if (other.first_line > function.line) next = std::min(next, other.first_line);
    }
    for (std::size_t i = 1; i < source.words.size(); ++i) {
        const Word& word = source.words[i];
        // A declaration ahead of the definition begins at the margin.
        const bool is_elsewhere =
            (word.line < function.first_line || word.line >= next) && word.indent > 0;
        if (word.text == function.name && is_elsewhere && source.function(word.text) == &function &&
            (!is_name(source.words[i - 1].text) ||
             is_one_of(source.words[i - 1].text, "return else")))
            return true;
    }
    return false;
}

const Function& entry_of(const Source& source, const fs::path& file,
                         const std::optional<std::string>& wanted) {
    Strings all, uncalled;
    for (const Function& each : source.functions) {
        if (!is_one_of(each.scope.substr(each.scope.find(' ') + 1), "Solution") &&
            !each.scope.empty())
            continue;
        if (each.name == wanted.value_or("main")) return each;
        if (is_one_of(each.name, "Solution operator")) continue;
        all.push_back(each.name);
        if (!is_called(source, each)) uncalled.push_back(each.name);
    }
    if (!wanted && uncalled.size() == 1) return *source.function(uncalled[0]);
    if (all.empty())
        throw base::UserError(file.string() + " has no main(), and no other function to call");
    throw base::UserError((wanted ? "there is no function " + *wanted + " in "
                                  : "it is not clear which function to call in ") +
                          file.string() + ". Give --call and one of: " +
                          base::join(wanted || uncalled.empty() ? all : uncalled, ", "));
}

}  // namespace

Answer own_program(const fs::path& file, const std::optional<std::string>& wanted) {
    static const project::Exercise no_exercise;
    Answer answer(no_exercise, file);
    const Source source(answer.source);
    const fs::path given = project::source_folder() / "tools/check/runner/online_judge";
    const bool is_sound = advise_on_braces(source, 1'000'000).text.empty() &&
                          !base::contains(answer.source, std::string(1, '\0'));
    // A file that cannot be followed is left to the compiler, which says why.
    const Function entry = is_sound || source.function("main")
                               ? entry_of(source, file, wanted)
                               : Function{"main", 0, {}, {}, "", 0, 0};
    answer.entry = (entry.scope.empty() ? "" : "Solution::") + entry.name;
    answer.flags = {"-DONLINE_JUDGE", is_msvc() ? "/I" : "-idirafter", given.string()};
    if (source.has("Solution {") || readers::includes_in(answer.source).empty()) {
        answer.has_all_headers = source.function("main") == nullptr;
        if (answer.has_all_headers)
            append(answer.flags, {is_msvc() ? "/FI" : "-include", (given / "given.h").string()});
        if (source.has("TreeNode") && !source.has("TreeNode {"))
            answer.flags.emplace_back("-DBFS_NEEDS_TREE_NODE");
    }
    return answer;
}

std::string with_entry(const Answer& answer) {
    std::string text = answer.source;
    if (answer.entry.empty()) return text;
    readers::Tokens tokens = readers::tokenise(text);
    // Under its new name, main() loses the right to leave out its type and its last `return`.
    std::vector<readers::Token>& code = tokens.code;
    for (std::size_t i = code.size(), depth = 0, close = 0; i-- > 0;) {
        if (code[i].text == "}" && depth++ == 0) close = code[i].offset;
        if (code[i].text == "{" && depth > 0) --depth;
        if (depth > 0 || code[i].text != "main" || close == 0) continue;
        text.insert(close, "return {}; ");
        if (i == 0 || is_one_of(code[i - 1].text, "; }")) text.insert(code[i].offset, "signed ");
        break;
    }
    text += "\n#line 1 \"entry\"\n";
    for (const std::vector<readers::Token>& directive : tokens.directives) {
        if (directive.size() > 1 && directive[0].text == "define")
            text += "#undef " + directive[1].text + '\n';
    }
    return text + "#include \"" +
           (project::source_folder() / "tools/check/runner/entry.h").generic_string() +
           "\"\nstd::string runner::call_answer(std::string_view text, void "
           "(*around)(Invocation&)) {\n    return " +
           (answer.entry == "main" ? "call_main" : "call_with_literals") + "(&::" + answer.entry +
           ", text, around);\n}\n";
}

void refuse_unknown_types(const Answer& answer, const std::string& log) {
    for (const std::string& line : base::lines_of(log)) {
        const std::size_t at = line.find("runner::Literal<");
        if (!base::contains(line, "error")) continue;
        if (at == std::string::npos) return;
        const std::size_t from = at + std::string_view("runner::Literal<").size();
        std::string type = line.substr(from, line.rfind('>', line.find('\'', from)) - from);
        if (base::ends_with(type, ", void")) type.resize(type.size() - 6);
        throw base::UserError(
            answer.entry + " takes or returns the type " + std::string(base::trim(type)) +
            ", which cannot be typed or shown. Numbers, bool, char, strings, pairs, vectors of "
            "those, and TreeNode* can. For any other, write a main() that calls it.");
    }
}

}  // namespace judge
