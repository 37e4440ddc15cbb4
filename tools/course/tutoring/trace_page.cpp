// A replay as one page that needs no other file. docs/site/replay.js describes its data.
#include <algorithm>
#include <map>

#include "course/tutoring/trace.h"
#include "draw/svg.h"
#include "project/project.h"
#include "tutor/probes.h"

namespace course {
namespace {

using base::json_quoted;
using base::Strings;
using std::to_string;

std::string array(const Strings& items) {
    return '[' + base::join(items, ",") + ']';
}

template <class Items, class Write>
std::string array(const Items& items, Write write) {
    Strings written;
    written.reserve(items.size());
    for (const auto& item : items) written.push_back(write(item));
    return array(written);
}

std::string object(const std::vector<std::pair<const char*, std::string>>& fields) {
    std::string text;
    for (const auto& [name, value] : fields)
        text += (text.empty() ? "{\"" : ",\"") + (name + ("\":" + value));
    return text + '}';
}

std::string numbers(const std::vector<int>& items) {
    return array(items, [](int item) { return to_string(item); });
}

std::string marks(const std::vector<tutor::Item>& items) {
    return array(items, [](const tutor::Item& mark) {
        return array(
            {to_string(mark.spot.place), json_quoted(mark.spot.layer), json_quoted(mark.text)});
    });
}

std::string board_data(const tutor::Board& board) {
    const char* kinds[] = {"tree", "graph", "grid", "line", "words"};
    return object({{"kind", json_quoted(kinds[static_cast<int>(board.layout)])},
                   {"labels", array(board.labels, json_quoted)},
                   {"neighbors", array(board.neighbors, numbers)},
                   {"named", numbers(board.named)},
                   {"oneWay", board.is_one_way ? "true" : "false"},
                   {"cols", to_string(board.cols)}});
}

std::string value_text(const Trace& trace, const tutor::Value* value) {
    if (value == nullptr || value->kind == tutor::Value::Kind::opaque) return "";
    if (value->kind != tutor::Value::Kind::alias) return to_text(*value, 120);
    return "the caller's " + trace.code.variables.at(value->number).name;
}

// Of two statements on a line, as in `if (seen) continue;`, the first counts as the line.
bool opens_its_line(const tutor::Code& code, std::size_t statement) {
    const int line = code.statements[statement].line;
    while (statement-- > 0 && code.statements[statement].line == line) {
        if (code.statements[statement].kind != tutor::Statement::Kind::block) return false;
    }
    return true;
}

std::string step_data(const Trace& trace, std::size_t index) {
    const tutor::Step& step = trace.recording.steps[index];
    Strings values, queues, writes;
    for (std::size_t v = 0; v < step.values.size(); ++v) {
        if (step.values[v] == (index == 0 ? nullptr : trace.recording.steps[index - 1].values[v]))
            continue;
        values.push_back(
            array({to_string(v), json_quoted(value_text(trace, step.values[v].get()))}));
    }
    for (std::size_t q = 0; q < trace.roles.queues.size(); ++q) {
        const auto& contents = trace.roles.queues[q].contents;
        if (const auto now = contents.find(index); now != contents.end()) {
            queues.push_back(
                array({to_string(q), to_string(now->second.size), marks(now->second.items)}));
        }
    }
    for (std::size_t t = 0; t < trace.roles.tables.size(); ++t) {
        const auto& made = trace.roles.tables[t].writes;
        if (const auto now = made.find(index); now != made.end())
            writes.push_back(array({to_string(t), marks(now->second)}));
    }
    const auto taken = trace.roles.taken.find(index);
    const tutor::Span own = trace.code.statements[step.statement].own_tokens();
    const bool is_call = step.kind == tutor::Step::Kind::call;
    const bool starts =
        step.kind == tutor::Step::Kind::statement || step.kind == tutor::Step::Kind::turn;
    std::string note = trace.note(index);
    if (note.empty() && !is_call) note = base::shorten(trace.code.text(own), 60);
    return object(
        {{"line", to_string(step.line)},
         {"lastLine",
          to_string(is_call || own.empty() ? step.line : trace.code.tokens[own.end - 1].line)},
         {"starts", starts && opens_its_line(trace.code, step.statement) ? "true" : "false"},
         {"note", json_quoted(note)},
         {"printed", json_quoted(step.printed)},
         {"values", array(values)},
         {"queues", array(queues)},
         {"writes", array(writes)},
         {"taken", taken == trace.roles.taken.end() ? "[]" : marks({taken->second})}});
}

std::string queue_title(const tutor::Queue& queue) {
    using Kind = tutor::Value::Kind;
    return json_quoted(queue.name + (queue.kind == Kind::stack  ? ", top last"
                                     : queue.kind == Kind::heap ? ", top first"
                                                                : ", front first"));
}

std::string page_data(const Trace& trace) {
    const tutor::Code& code = trace.code;
    const std::string& name = trace.chosen.answer.exercise.name;
    Strings steps;
    for (std::size_t i = 0; i < trace.recording.steps.size(); ++i)
        steps.push_back(step_data(trace, i));
    std::vector<int> lines;
    for (const tutor::Statement& statement : code.statements) {
        using Kind = tutor::Statement::Kind;
        const bool runs = statement.kind != Kind::block && statement.kind != Kind::other &&
                          statement.kind != Kind::attempt;
        if (runs && tutor::takes_probes(code, code.functions[statement.function]))
            lines.push_back(statement.line);
    }
    const auto variable_data = [&](const tutor::Variable& variable) {
        const std::string owner =
            variable.function == tutor::none ? "the file" : code.functions[variable.function].name;
        return array({json_quoted(variable.name), json_quoted(owner == name ? "" : owner)});
    };
    const auto lead_data = [](const Trace::Lead& lead) {
        return object({{"line", to_string(lead.line)},
                       {"step", to_string(lead.step)},
                       {"words", json_quoted(lead.story)}});
    };
    const auto is_gap = [](const tutor::Step& step) { return step.skipped > 0; };
    const auto line_data = [](const std::string& line) {
        return json_quoted(base::replace_all(line, "\t", "    "));
    };
    const std::string ending =
        object({{"words", json_quoted(trace.ending)},
                {"got", json_quoted(trace.trial.returned() ? trace.trial.outcome.text : "")},
                {"right", json_quoted(trace.trial.right_text)},
                {"passed", trace.trial.passed ? "true" : "false"},
                {"isOnlyAnswer", checker::checks_of(name).fault ? "false" : "true"}});
    return object(
        {{"name", json_quoted(name)},
         {"file", json_quoted(trace.file)},
         {"call", json_quoted(call_text(trace.chosen, 20'000))},
         {"source", array(base::lines_of(code.source), line_data)},
         {"lines", numbers(lines)},
         {"remarks", array(trace.remarks, json_quoted)},
         {"where", array(trace.leads, lead_data)},
         {"board", board_data(trace.board)},
         {"variables", array(code.variables, variable_data)},
         {"queues", array(trace.roles.queues, queue_title)},
         {"tables", array(trace.roles.tables,
                          [](const tutor::Table& table) { return json_quoted(table.name); })},
         {"steps", array(steps)},
         {"hasGaps", std::any_of(trace.recording.steps.begin(), trace.recording.steps.end(), is_gap)
                         ? "true"
                         : "false"},
         {"ending", ending}});
}

std::string site_files(const Strings& names) {
    std::string text;
    for (const std::string& name : names)
        text += base::read_file(project::source_folder() / "docs/site" / name);
    return text;
}

}  // namespace

std::string trace_page(const Trace& trace) {
    std::string page = site_files({"replay.html"});
    page = base::replace_all(
        page, "@STYLE@",
        draw::page_style() + site_files({"site.css", "widgets.css", "replay.css"}));
    page = base::replace_all(
        page, "@SCRIPT@", site_files({"site.js", "player.js", "replay.picture.js", "replay.js"}));
    // Last, so that nothing in the learner's text is taken for one of the markers.
    return base::replace_all(page, "@DATA@", page_data(trace));
}

}  // namespace course
