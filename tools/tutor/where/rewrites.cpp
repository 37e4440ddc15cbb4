// The edits that the catalogue gives as patterns: "rewrite RANK PLACE FROM => TO".
//
// FROM is tokens with spaces between them. Among them, and then in TO:
//   $x, $y, $z      any expression without &&, ||, ?: or a comma
//   $op             one operand: a term, a literal, a call, or something in round brackets
//   $term           a variable with its subscripts and members
//   $int, $bool, $deque, $table, $entry    a term of that type; an entry is an int that ends in ]
// A digit after the name makes another of the same kind. FROM must match, by its PLACE:
//   code            anything in an expression
//   test            one or more whole tests of a condition
//   statement       a whole statement, or with `looped` one that is inside a loop
#include "catalogue/catalogue.h"
#include "tutor/where/edit.h"

namespace tutor::where {
namespace {

class Rewriter : Analysis {
public:
    Rewriter(const Analysis& analysis, Edits& edits) : Analysis(analysis), edits_(edits) {}

    void apply(const std::string& cause, const catalogue::Rewrite& rewrite, Span whole,
               const Spans& places) {
        pattern_ = base::split(rewrite.from, ' ');
        Edit all = {cause, rewrite.rank, {}, {}, false, "", rewrite.from + rewrite.to};
        for (const Span place : places) {
            bound_.clear();
            const auto may_end = [&](std::size_t end) {
                return rewrite.place == "code" ||
                       std::any_of(places.begin(), places.end(),
                                   [&](Span each) { return each.end == end; });
            };
            const std::size_t end = match(0, {place.begin, whole.end}, may_end);
            if (end == none) continue;
            const Patch patch = {{place.begin, end}, filled(rewrite.to)};
            Edit edit = all;
            edit.patches = {patch};
            edit.blamed = patch.span;
            // A lone sign means nothing without what it joins.
            if (end == place.begin + 1 && code.tokens[place.begin].kind == Token::Kind::symbol)
                edit.subject = quoted(whole);
            edits_.push_back(edit);
            if (all.patches.empty()) first_ = edit;
            if (all.patches.empty() || all.patches.back().span.end <= place.begin)
                all.patches.push_back(patch);
        }
        // The same slip for the row and again for the column.
        if (all.patches.size() < 2 || rewrite.rank > 2) return;
        first_.patches = all.patches;
        first_.habit.clear();
        edits_.push_back(first_);
    }

    // Each token at which a pattern could begin, passing over the < and > of templates.
    Spans starts_in(Span span) const {
        Spans starts;
        for (std::size_t i = span.begin; i < span.end; i = past_name(i))
            starts.push_back({i, span.end});
        return starts;
    }

private:
    bool is_of_kind(Span term, const std::string& kind) const {
        const std::string type = type_of(term);
        if (kind == "table")
            return is_container(type) &&
                   (is_container(element_of(type)) || element_of(type) == "string");
        if (kind == "entry")
            return type == "int" && is(term.end - 1, "]") &&
                   !base::starts_with(variable(term.begin)->type, "const");
        return kind == "term" || base::starts_with(type, kind);
    }

    // Where something of this kind that begins the span could end, the nearest first.
    std::vector<std::size_t> ends_of(const std::string& kind, Span span) const {
        std::vector<std::size_t> ends;
        const std::size_t first = span.begin;
        if (kind.size() == 1) {
            for (std::size_t i = first; i < span.end && !is(i, "&& || ? : , ; ) ] }");)
                ends.push_back(i = is(i, "( [ {") ? after(i) : past_name(i));
        } else if (variable(first)) {
            const Spans terms = terms_from(first);
            for (const Span term : terms) {
                if (kind == "op" ? term.end == terms.back().end : is_of_kind(term, kind))
                    ends.push_back(term.end);
            }
        } else if (kind == "op" && !is(first - 1, ". -> ::")) {
            if (is(first, "(")
                    ? !is_name(first - 1) && !is(first - 1, ">")
                    : code.tokens[first].kind != Token::Kind::symbol && !is(first, "return"))
                ends.push_back(after(is(first + 1, "(") && is_name(first) ? first + 1 : first));
        }
        return ends;
    }

    // The end of the tokens that match the pattern from its word `at` on, or none.
    std::size_t match(std::size_t at, Span span, const std::function<bool(std::size_t)>& may_end) {
        if (at == pattern_.size()) return may_end(span.begin) ? span.begin : none;
        if (span.empty()) return none;
        const std::string& wanted = pattern_[at];
        if (wanted[0] != '$')
            return word(span.begin) == wanted ? match(at + 1, {span.begin + 1, span.end}, may_end)
                                              : none;
        for (const std::size_t end :
             ends_of(wanted.substr(1, wanted.find_first_of("0123456789") - 1), span)) {
            bound_[wanted] = text({span.begin, end});
            if (end > span.end) break;
            if (const std::size_t found = match(at + 1, {end, span.end}, may_end); found != none)
                return found;
        }
        return none;
    }

    // The longest names first, so that $int2 is not taken for $int.
    std::string filled(std::string text) const {
        for (auto each = bound_.rbegin(); each != bound_.rend(); ++each)
            text = base::replace_all(text, each->first, each->second);
        return text;
    }

    Edits& edits_;
    Strings pattern_;
    std::map<std::string, std::string> bound_;
    Edit first_;
};

}  // namespace

void rewrite_code(const Analysis& analysis, Edits& edits) {
    Rewriter rewriter(analysis, edits);
    // For each PLACE: a stretch of code, and where in it a match may lie.
    std::multimap<std::string, std::pair<Span, Spans>> places;
    for (const Span span : analysis.expressions())
        places.insert({"code", {span, rewriter.starts_in(span)}});
    for (const Span span : analysis.conditions())
        places.insert({"test", {span, analysis.tests_in(span)}});
    for (const Statement& each : analysis.code.statements) {
        if (!analysis.matters(each) || (each.kind != Kind::expression && each.kind != Kind::jump))
            continue;
        places.insert({"statement", {each.tokens, {each.tokens}}});
        if (analysis.loop_around(each)) places.insert({"looped", {each.tokens, {each.tokens}}});
    }
    for (const catalogue::Mistake& mistake : catalogue::mistakes()) {
        for (const catalogue::Rewrite& rewrite : mistake.rewrites) {
            for (auto [place, end] = places.equal_range(rewrite.place); place != end; ++place)
                rewriter.apply(mistake.id, rewrite, place->second.first, place->second.second);
        }
    }
}

}  // namespace tutor::where
