#include "tutor/debug_copy.h"

#include <map>

#include "tutor/code.h"

namespace tutor {
namespace {

constexpr const char* keeper = R"(#include <type_traits>
template <class T> struct bfs_keep {
    template <class Use, class U> static auto call(Use use, U& u, int) -> decltype(void(use(u))) { use(u); }
    template <class Use, class U> static void call(Use, U&, long) {}
    template <class U> static void members(U& u) {
        call([](auto& c) -> decltype(void(c.size())) { (void)c.size(); }, u, 0);
        call([](auto& c) -> decltype(void(c.empty())) { (void)c.empty(); }, u, 0);
        call([](auto& c) -> decltype(void(c.front())) { (void)c.front(); }, u, 0);
        call([](auto& c) -> decltype(void(c.back())) { (void)c.back(); }, u, 0);
        call([](auto& c) -> decltype(void(c.top())) { (void)c.top(); }, u, 0);
        call([](auto& c) -> decltype(void(c.data() + c.size())) { members(c[0]); }, u, 0);
    }
    [[gnu::used]] static void keep(std::remove_reference_t<T>& variable) { members(variable); }
};
)";

std::string with_members_kept(const Code& code) {
    std::map<std::size_t, std::string> after;  // by offset
    for (const Variable& variable : code.variables) {
        std::size_t token = variable.declaration.end;
        if (variable.kind == Variable::Kind::parameter)
            token = code.functions[variable.function].head.end;
        const std::string& text = code.tokens[token].text;
        const bool stands_in_block =
            variable.statement == none ||
            variable.scope.end > code.statements[variable.statement].tokens.end;
        const bool is_in_head =
            variable.statement != none &&
            code.statements[variable.statement].kind != Statement::Kind::declaration;
        if (variable.kind == Variable::Kind::field || variable.dimensions > 0 || !stands_in_block ||
            is_in_head || !is_one_of(text, "; {"))
            continue;
        after[code.tokens[token].end()] +=
            " static_assert(sizeof(bfs_keep<decltype(" + variable.name + ")>) > 0);";
    }
    std::string source = code.source;
    for (auto insert = after.rbegin(); insert != after.rend(); ++insert)
        source.insert(insert->first, insert->second);
    return source;
}

}  // namespace

std::string debug_copy(const judge::Answer& answer) {
    const std::string name = std::filesystem::absolute(answer.file).generic_string();
    if (name.find_first_of("\"\\\n") != std::string::npos) {
        throw base::UserError(
            "a file whose name has a quotation mark, a backslash or a line end cannot be debugged");
    }
    std::string text = "#include \"" + name + "\"\n";
    try {
        // Only the file itself can find a header that lies beside it.
        if (answer.stands_alone()) {
            text = keeper + ("#line 1 \"" + name + "\"\n") +
                   with_members_kept(read_code(answer.source));
        }
    } catch (const Unreadable&) {
        text += "// The tutor cannot follow that file, so it is debugged as it is.\n";
    }
    // As in a check, a changed signature is an error, and the learner may keep a main().
    return "#include \"exercises.h\"\n#define main learner_main\n"
           "extern \"C\" void bfs_answer_begins() {}\n" +
           text + "\n\nextern \"C\" void bfs_answer_ends() {}\n";
}

}  // namespace tutor
