#include "tutor/where/unit.h"

#include <algorithm>
#include <map>

#include "judge/prelude.h"

namespace tutor::where {
namespace {

bool covers(Span outer, Span inner) {
    if (inner.empty() && !outer.empty()) return outer.begin < inner.begin && inner.end < outer.end;
    return outer.begin <= inner.begin && inner.end <= outer.end;
}

// So that an error anywhere in `text` is on the edit's line.
std::string on_its_line(std::size_t edit, const std::string& text) {
    std::string marked;
    bool continued = false;
    for (const std::string& line : base::lines_of(text)) {
        marked +=
            (continued ? "\n"
                       : "\n#line " + std::to_string(edit + 1) + " \"" + file_of_edits + "\"\n") +
            line;
        continued = base::ends_with(line, "\\");
    }
    return marked + "\n#line 1 \"answer.cpp\"\n";
}

}  // namespace

Unit::Unit(const Analysis& analysis, const Edits& edits, std::string signature)
    : analysis_(analysis), edits_(edits), signature_(std::move(signature)) {
    for (const Statement& statement : analysis.code.statements) add_sites(statement);
    for (const Variable& variable : analysis.code.variables) add_site(variable);
    for (const Edit& edit : edits) choices_.push_back(as_choices(edit));
}

void Unit::add_sites(const Statement& statement) {
    using Form = Site::Form;
    const Span all = statement.tokens;
    if (statement.kind == Kind::block) {
        sites_.push_back({Form::gap, {all.end - 1, all.end - 1}, ""});
        return;
    }
    if (analysis_.in_block(statement)) sites_.push_back({Form::gap, {all.begin, all.begin}, ""});
    if (statement.kind == Kind::declaration || statement.kind == Kind::other) return;
    sites_.push_back({Form::statement, all, ""});
    const Span condition = statement.condition;
    if (condition.empty() || analysis_.holds_lambda(condition)) return;
    if (statement.kind != Kind::range_loop) {
        if (statement.kind == Kind::selection) return;
        const Spans tests = analysis_.tests_in(condition);
        if (tests[0].end - tests[0].begin < condition.end - condition.begin)
            sites_.push_back({Form::value, condition, "bool"});
        for (const Span test : tests) sites_.push_back({Form::value, test, "bool"});
        if (!statement.step.empty()) sites_.push_back({Form::value, statement.step, "void"});
    } else if (!analysis_.is(condition.begin, "{")) {
        sites_.push_back({Form::value, condition, "decltype((" + analysis_.text(condition) + "))"});
    }
}

void Unit::add_site(const Variable& variable) {
    const Span initial = variable.initial;
    const bool is_constant = analysis_.search(variable.declaration, "const constexpr") != none &&
                             initial.end - initial.begin <= 2 && !analysis_.variable(initial.begin);
    if (variable.kind != Variable::Kind::local || initial.empty() || variable.dimensions > 0 ||
        variable.is_static || is_constant || analysis_.holds_lambda(initial) ||
        (!sites_.empty() && sites_.back().span.begin == initial.begin))
        return;
    const bool deduced = variable.is_reference || base::contains(variable.type, "auto");
    if (!analysis_.is(initial.begin - 1, "=") || analysis_.is(initial.begin, "{")) {
        if (!deduced) sites_.push_back({Site::Form::arguments, initial, variable.type});
        return;
    }
    const std::string own = "decltype((" + analysis_.text(initial) + "))";
    sites_.push_back({Site::Form::value, initial,
                      variable.is_reference ? own
                      : deduced             ? "std::decay_t<" + own + '>'
                                            : variable.type});
}

std::size_t Unit::site_of(Span span) const {
    std::size_t best = none;
    for (std::size_t i = 0; i < sites_.size(); ++i) {
        const Span around = sites_[i].span;
        if (covers(around, span) && (best == none || covers(sites_[best].span, around))) best = i;
    }
    return best;
}

// Empty if the edit needs a copy of its own.
std::vector<Unit::Choice> Unit::as_choices(const Edit& edit) const {
    std::vector<std::size_t> sites;
    for (const Patch& patch : edit.patches) sites.push_back(site_of(patch.span));
    if (edit.needs_own_copy || std::count(sites.begin(), sites.end(), none) > 0) return {};
    std::map<std::size_t, Patches> at_site;
    for (std::size_t i = 0; i < sites.size(); ++i) {
        std::size_t outermost = sites[i];
        for (const std::size_t other : sites) {
            if (covers(sites_[other].span, sites_[outermost].span)) outermost = other;
        }
        at_site[outermost].push_back(edit.patches[i]);
    }
    std::vector<Choice> choices;
    for (const auto& [site, patches] : at_site) {
        const Span span = sites_[site].span;
        choices.push_back(
            {site, span.empty() ? patches[0].text : patched(analysis_.code, patches, span)});
    }
    return choices;
}

bool Unit::go_together(std::size_t a, std::size_t b) const {
    for (const Choice& one : choices_[a]) {
        for (const Choice& other : choices_[b]) {
            const Span first = sites_[one.site].span;
            const Span second = sites_[other.site].span;
            if (covers(first, second) || covers(second, first)) return false;
        }
    }
    return !needs_own_copy(a) && !needs_own_copy(b);
}

std::size_t Unit::copy_for(const std::vector<std::size_t>& edits) const {
    return edits.size() == 1 && needs_own_copy(edits[0]) ? edits[0] + 1 : 0;
}

std::string Unit::choices_for(const std::vector<std::size_t>& edits) const {
    std::string text;
    int count = 0;
    for (const std::size_t edit : edits) {
        for (const Choice& choice : choices_[edit]) {
            text += ' ' + std::to_string(choice.site) + ' ' + std::to_string(choice.number);
            ++count;
        }
    }
    return std::to_string(count) + text;
}

// A balanced tree, because GCC takes quadratic time over a chain of ?: operators.
std::string Unit::choose(std::size_t site, const Alternatives& all, std::size_t from,
                         std::size_t to) const {
    const std::string& type = sites_[site].type;
    if (to == from + 1) {
        return on_its_line(all[from].edit,
                           sites_[site].form == Site::Form::value
                               ? "static_cast<" + type + ">(" + all[from].text + ')'
                               : "bfs_switches::Same<" + type + '>' + all[from].text);
    }
    const std::size_t middle = (from + to) / 2;
    return "(bfs_switches::below(" + std::to_string(site) + ", " + std::to_string(middle + 1) +
           ") ? " + choose(site, all, from, middle) + " : " + choose(site, all, middle, to) + ')';
}

std::string Unit::switchable_copy(const std::vector<Alternatives>& at_site) const {
    const Code& code = analysis_.code;
    Strings opening(code.tokens.size());
    Strings closing(code.tokens.size());
    // Whatever is wrapped first is outermost.
    const auto wrap = [&](Span span, const std::string& open, const std::string& close) {
        opening[span.begin] += open;
        closing[span.end - 1].insert(0, close);
    };
    for (std::size_t s = 0; s < code.statements.size(); ++s) {
        const Statement& each = code.statements[s];
        const std::string visit = "bfs_switches::at(" + std::to_string(s) + ')';
        if (each.kind == Kind::block) continue;
        if (!analysis_.in_block(each)) wrap(each.tokens, "{", "}");
        const bool turns = each.kind == Kind::loop && !each.condition.empty();
        opening[turns ? each.condition.begin : each.tokens.begin] += visit + (turns ? ", " : "; ");
    }
    for (std::size_t s = 0; s < sites_.size(); ++s) {
        const auto& [form, span, type] = sites_[s];
        const Alternatives& all = at_site[s];
        if (all.empty()) continue;
        const std::string choice = "bfs_switches::choice(" + std::to_string(s) + ')';
        if (form == Site::Form::value || form == Site::Form::arguments) {
            const std::string open = '(' + choice + " ? " + choose(s, all, 0, all.size()) + " : ";
            if (form == Site::Form::value) {
                wrap(span, open + "static_cast<" + type + ">(", "))");
            } else {
                const char* equals = analysis_.is(span.begin - 1, "=") ? "" : " = ";
                wrap(span, equals + open + "bfs_switches::Same<" + type + '>', ")");
            }
            continue;
        }
        std::string others = "if (const int bfs_choice = " + choice + ") {";
        for (std::size_t k = 0; k < all.size(); ++k) {
            others += on_its_line(all[k].edit, "if (bfs_choice == " + std::to_string(k + 1) +
                                                   ") {" + all[k].text + '}');
        }
        opening[span.begin] += others + (form == Site::Form::gap ? "} else {} " : "} else ");
    }
    std::string text;
    std::size_t from = 0;
    for (std::size_t i = 0; i < code.tokens.size(); ++i) {
        const Token& token = code.tokens[i];
        text +=
            code.source.substr(from, token.offset - from) + opening[i] + token.text + closing[i];
        from = token.end();
    }
    return text + code.source.substr(from);
}

std::string Unit::source(const std::vector<std::size_t>& included) {
    const Code& code = analysis_.code;
    // Every unit opens alike, so that one precompiled header serves them all.
    std::string text;
    for (const std::string& header : base::split(judge::usual_headers, ' '))
        text += "#include <" + header + ">\n";
    // The learner's headers come next, so that their guards keep them out of the namespaces.
    text += "#include \"" +
            (project::source_folder() / "tools/tutor/where/switches.h").generic_string() + "\"\n";
    for (const readers::Include& each : readers::includes_in(code.source)) {
        if (!each.name.empty())
            text += "#include " +
                    (each.is_standard ? '<' + each.name + '>' : '"' + each.name + '"') + '\n';
    }
    const std::string statements = std::to_string(code.statements.size());
    text += "namespace bfs_switches {\nconst int sites = " + std::to_string(sites_.size()) +
            ", statements = " + statements +
            ";\nint choices[sites];\nlong long visits[statements], work_at[statements];\n}\n";

    const Code entry = read_code(signature_ + " {}");
    Strings arguments;
    for (const std::size_t parameter : entry.functions.at(0).parameters)
        arguments.push_back(entry.variables[parameter].name);
    const std::string call =
        "::" + entry.functions[0].name + '(' + base::join(arguments, ", ") + ");\n";

    std::vector<Alternatives> at_site(sites_.size());
    std::string copies;
    std::string calls;
    for (const std::size_t edit : included) {
        for (Choice& choice : choices_[edit]) {
            at_site[choice.site].push_back({edit, choice.text});
            choice.number = at_site[choice.site].size();
        }
        if (!needs_own_copy(edit)) continue;
        const std::string copy = std::to_string(edit + 1);
        copies += "namespace bfs_" + copy + " {" +
                  on_its_line(edit, patched(code, edits_[edit].patches)) + "}\n";
        calls += on_its_line(edit, "if (bfs_copy == " + copy + ") return bfs_" + copy + call);
    }
    return text + "namespace bfs_0 {\n" + switchable_copy(at_site) + "\n}\n" + copies + signature_ +
           " {\nconst long long bfs_copy = bfs_switches::begin_call();\n"
           "if (setjmp(bfs_switches::after_abort)) bfs_switches::stop();\n" +
           calls + "const auto bfs_result = bfs_0" + call +
           "if (bfs_switches::most_steps == 0) bfs_switches::stop();\nreturn bfs_result;\n}\n";
}

}  // namespace tutor::where
