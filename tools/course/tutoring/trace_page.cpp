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

// -1 stands for none.
std::string number(std::size_t value) {
    return to_string(static_cast<long long>(value));
}

std::string numbers(const std::vector<int>& items) {
    return array(items, [](int item) { return to_string(item); });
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
    const tutor::Traffic& traffic = trace.scene.traffic;
    for (std::size_t q = 0; q < traffic.queues.size(); ++q) {
        const auto& contents = traffic.queues[q].contents;
        if (const auto now = contents.find(index); now != contents.end())
            queues.push_back(array(
                {to_string(q), to_string(now->second.size), array(now->second.items, number)}));
    }
    for (std::size_t s = 0; s < trace.scene.sheets.size(); ++s) {
        const auto& made = trace.scene.sheets[s].writes;
        if (made.count(index) == 0) continue;
        for (const auto& [place, entry] : made.at(index))
            writes.push_back(array({to_string(s), to_string(place), json_quoted(entry.text)}));
    }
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
         {"taken", traffic.takes.count(index) == 0 ? "-1" : number(traffic.takes.at(index))}});
}

// "q of (row, col), front first"
std::string queue_title(const Trace& trace, const tutor::Queue& queue) {
    using Kind = tutor::Value::Kind;
    Strings fields;
    for (const auto& [step, contents] : queue.contents) {
        if (contents.items.empty() || !fields.empty()) continue;
        for (const tutor::Value& part : trace.scene.traffic.items[contents.items[0]].parts)
            fields.push_back(part.field);
    }
    const bool has_names = !fields.empty() && std::count(fields.begin(), fields.end(), "") == 0;
    const Kind kind = queue.track->versions.begin()->second->kind;
    return json_quoted(queue.track->name +
                       (has_names ? " of (" + base::join(fields, ", ") + ')' : "") +
                       (kind == Kind::stack  ? ", top last"
                        : kind == Kind::heap ? ", top first"
                                             : ", front first"));
}

std::string sheet_data(const Trace& trace, const tutor::Sheet& sheet) {
    const bool is_result =
        sheet.track != nullptr && trace.scene.boards[sheet.board].layout != tutor::Layout::grid &&
        to_text(*sheet.track->versions.rbegin()->second, 10'000) == trace.outcome.text;
    return object({{"caption", json_quoted(sheet.caption)},
                   {"board", to_string(sheet.board)},
                   {"blank", json_quoted(sheet.blank)},
                   {"right", array(is_result ? trace.right : checker::Ints{},
                                   [](int entry) { return json_quoted(to_string(entry)); })}});
}

std::string page_data(const Trace& trace) {
    const tutor::Code& code = trace.code;
    const tutor::Scene& scene = trace.scene;
    Strings items;
    for (const tutor::Item& item : scene.traffic.items) {
        const auto spot_data = [](const tutor::Spot& spot) {
            return array({to_string(spot.sheet), to_string(spot.place)});
        };
        items.push_back(array({json_quoted(item.text), number(item.done),
                               array(scene.spots[items.size()], spot_data)}));
    }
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
            variable.function == tutor::none ? "" : code.functions[variable.function].name;
        return json_quoted(variable.name + (owner == trace.name || owner == "main" || owner.empty()
                                                ? ""
                                                : " in " + owner));
    };
    const auto is_gap = [](const tutor::Step& step) { return step.skipped > 0; };
    const auto line_data = [](const std::string& line) {
        return json_quoted(base::replace_all(line, "\t", "    "));
    };
    return object(
        {{"name", json_quoted(trace.name)},
         {"call", json_quoted(trace.call)},
         {"source", array(base::lines_of(code.source), line_data)},
         {"lines", numbers(lines)},
         {"remark", json_quoted(trace.remark)},
         {"finding", object({{"line", to_string(trace.finding.line)},
                             {"words", json_quoted(trace.finding.story)}})},
         {"opening", to_string(trace.opening)},
         {"boards", array(scene.boards, board_data)},
         {"sheets",
          array(scene.sheets, [&](const tutor::Sheet& sheet) { return sheet_data(trace, sheet); })},
         {"items", array(items)},
         {"variables", array(code.variables, variable_data)},
         {"queues", array(scene.traffic.queues,
                          [&](const tutor::Queue& queue) { return queue_title(trace, queue); })},
         {"steps", array(steps)},
         {"hasGaps", std::any_of(trace.recording.steps.begin(), trace.recording.steps.end(), is_gap)
                         ? "true"
                         : "false"},
         {"ending", json_quoted(trace.ending)}});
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
        page, "@SCRIPT@",
        site_files({"site.js", "player.js", "stepper.js", "replay.picture.js", "replay.js"}));
    // Last, so that nothing in the learner's text is taken for one of the markers.
    return base::replace_all(page, "@DATA@", page_data(trace));
}

}  // namespace course
