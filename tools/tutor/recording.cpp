#include "tutor/recording.h"

#include <algorithm>
#include <charconv>
#include <map>
#include <utility>

#include "base/files.h"
#include "base/text.h"

namespace tutor {
namespace {

constexpr std::string_view note_marker = "\x1e\x1f";
constexpr long long tail_steps = 60;

long long take_number(std::string_view& note) {
    if (base::starts_with(note, " ")) note.remove_prefix(1);
    long long number = -1;
    note.remove_prefix(std::from_chars(note.data(), note.data() + note.size(), number).ptr -
                       note.data());
    return number;
}

// Turns the notes that probe_runtime.h describes into steps.
class NoteReader {
public:
    NoteReader(const Code& code, std::string_view text)
        : code_(code), lives_(code.variables.size()) {
        recording.first_values.resize(lives_.size());
        for (std::size_t at = text.find(note_marker); at != text.npos;
             at = text.find(note_marker)) {
            add_printed(text.substr(0, at));
            const std::size_t end = text.find('\n', at);
            if (end == text.npos) return;  // The run ended in the middle of a note.
            read_note(text[at + 2], text.substr(at + 3, end - at - 3));
            text.remove_prefix(end + 1);
        }
        add_printed(text);
    }

    Recording recording;
    long long last_count = 0;   // roughly the number of the last step that went unrecorded
    long long steps_since = 0;  // recorded after that

private:
    struct Life {
        long long slot;
        ValuePointer value;
    };

    void add_printed(std::string_view text) {
        constexpr std::size_t most = 2000;
        if (recording.steps.empty() || (last_count != 0 && steps_since == 0)) return;
        std::string& printed = recording.steps.back().printed;
        printed += text.substr(0, most - printed.size());
    }

    void read_note(char letter, std::string_view note) {
        const long long number = take_number(note);
        if (letter == 'z') recording.reached_limit = true;
        if (letter == 'n') {
            last_count = number;
            steps_since = 0;
        }
        if (letter == 'v' && !recording.steps.empty()) set_value(number, note);
        if (letter == 'x') end_lives(number);
        if (letter == 'w') add_node(take_value(note));
        if (base::contains("stcrg", {&letter, 1})) {
            begin_step(static_cast<Step::Kind>(letter), number, note);
        }
    }

    void begin_step(Step::Kind kind, std::size_t statement, std::string_view note) {
        if (statement >= code_.statements.size()) return;
        ++steps_since;
        Step& step = recording.steps.emplace_back();
        const Statement& source = code_.statements[statement];
        step.kind = kind;
        step.statement = statement;
        step.line = source.line;
        if (source.kind == Statement::Kind::block) {
            step.line = code_.tokens[code_.functions[source.function].head.begin].line;
        } else if (source.kind == Statement::Kind::do_loop && kind != Step::Kind::statement) {
            step.line = code_.tokens[source.condition.begin].line;
        }
        step.depth = static_cast<int>(take_number(note));
        if (kind == Step::Kind::gap) step.skipped = take_number(note);
        for (const std::vector<Life>& lives : lives_) {
            step.values.push_back(lives.empty() ? nullptr : lives.back().value);
        }
    }

    // Nodes come level by level, so each gets its number when its parent is read.
    void add_node(const Value& note) {
        if (note.items.size() != 4) return;
        const auto number_of = [&](const Value& pointer) {
            if (pointer.number == 0) return -1;
            return nodes_.emplace(pointer.number, static_cast<int>(nodes_.size())).first->second;
        };
        number_of(note.items[0]);
        recording.tree.push_back(
            {to_text(note.items[1]), number_of(note.items[2]), number_of(note.items[3])});
    }

    // Turns the addresses in a value into nodes of the tree.
    Value with_nodes(Value value) const {
        for (Value& item : value.items) item = with_nodes(std::move(item));
        if (value.kind != Value::Kind::node) return value;
        const auto node = nodes_.find(value.number);
        const bool is_known =
            node != nodes_.end() && node->second < static_cast<int>(recording.tree.size());
        value.text = is_known            ? "node " + recording.tree[node->second].label
                     : value.number == 0 ? "null"
                                         : "_";
        value.number = is_known ? node->second : -1;
        return value;
    }

    // What ends with a statement is still shown on it, or a `return` would show nothing.
    void end_lives(long long slot) {
        for (std::size_t v = 0; v < lives_.size(); ++v) {
            std::vector<Life>& lives = lives_[v];
            while (!lives.empty() && lives.back().slot >= slot) lives.pop_back();
            if (recording.steps.empty() || recording.steps.back().kind == Step::Kind::statement ||
                recording.steps.back().kind == Step::Kind::resume) {
                continue;
            }
            recording.steps.back().values[v] = lives.empty() ? nullptr : lives.back().value;
        }
    }

    void set_value(long long slot, std::string_view note) {
        const std::size_t variable = take_number(note);
        if (variable >= lives_.size()) return;
        std::vector<Life>& lives = lives_[variable];
        auto life = std::lower_bound(lives.begin(), lives.end(), slot,
                                     [](const Life& one, long long s) { return one.slot < s; });
        if (life == lives.end() || life->slot != slot) life = lives.insert(life, {slot, nullptr});
        const ValuePointer before =
            std::exchange(life->value, std::make_shared<const Value>(with_nodes(take_value(note))));
        if (!recording.first_values[variable]) recording.first_values[variable] = life->value;
        if (life + 1 != lives.end()) return;

        Step& step = recording.steps.back();
        step.values[variable] = life->value;
        for (Change& change : step.changes) {
            if (change.variable != variable) continue;
            change.after = life->value;
            return;
        }
        step.changes.push_back({variable, before, life->value});
    }

    const Code& code_;
    std::map<long long, int> nodes_;        // by address
    std::vector<std::vector<Life>> lives_;  // of each variable, the outermost first
};

// A condition held if the next step of the same call is in the body that it guards.
void mark_conditions(const Code& code, std::vector<Step>& steps) {
    for (std::size_t i = 0; i + 1 < steps.size(); ++i) {
        const Statement& statement = code.statements[steps[i].statement];
        const Step& next = steps[i + 1];
        const bool tests = statement.kind == Statement::Kind::do_loop
                               ? steps[i].kind != Step::Kind::statement
                               : statement.kind == Statement::Kind::branch || statement.is_loop();
        if (!tests || steps[i].kind == Step::Kind::gap || next.kind == Step::Kind::gap ||
            next.kind == Step::Kind::call) {
            continue;
        }
        const Span body = code.statements[statement.children[0]].tokens;
        steps[i].held = next.depth == steps[i].depth &&
                        (body.holds(code.statements[next.statement].tokens.begin) ||
                         next.statement == steps[i].statement);
    }
}

}  // namespace

Recording record(const Code& code, const std::filesystem::path& file,
                 const std::function<void()>& run, const Limits& limits) {
    const auto run_with_tail = [&](long long tail_from, long long last_step) {
        std::string first_line;
        for (const long long limit :
             {1LL * limits.repeats, 1LL * limits.side, 1LL * limits.length, last_step, tail_from}) {
            first_line += std::to_string(limit) + " ";
        }
        base::write_file(file, first_line + "\n");
        run();
        return NoteReader(code, base::read_file(file));
    };
    NoteReader first = run_with_tail(limits.steps - tail_steps, limits.steps);
    const long long end = first.steps_since < tail_steps / 2 ? first.last_count : 0;
    Recording recording = end == 0
                              ? std::move(first.recording)
                              : run_with_tail(end - tail_steps, end + 20 * tail_steps).recording;
    mark_conditions(code, recording.steps);
    return recording;
}

std::size_t after_last_gap(const Recording& recording) {
    std::size_t step = recording.steps.size();
    while (step > 0 && recording.steps[step - 1].kind != Step::Kind::gap) --step;
    return step;
}

std::vector<std::string> changes_in(const Code& code, const Step& step) {
    std::vector<std::string> phrases;
    for (const Change& change : step.changes) {
        std::string name = code.variables[change.variable].name;
        for (std::size_t v = 0; v < step.values.size(); ++v) {
            const Value* value = step.values[v].get();
            if (value != nullptr && value->kind == Value::Kind::alias &&
                static_cast<std::size_t>(value->number) == change.variable &&
                code.variables[v].kind == Variable::Kind::parameter &&
                code.variables[v].function == code.statements[step.statement].function) {
                name = code.variables[v].name;
            }
        }
        for (std::string& phrase : differences(name, change.before.get(), *change.after)) {
            phrases.push_back(std::move(phrase));
        }
    }
    return phrases;
}

}  // namespace tutor
