#include "tutor/where/work.h"

#include <algorithm>
#include <cstdlib>

namespace tutor::where {
namespace {

// The work of a loop's body, and of the learner's functions that it calls.
long long work_inside(const Analysis& analysis, const std::vector<MutantRunner::Cost>& costs,
                      const Statement& loop) {
    long long work = 0;
    for (std::size_t s = 0; s < costs.size(); ++s) {
        const Statement& each = analysis.statement(s);
        const std::string& function = analysis.code.functions[each.function].name;
        if (loop.tokens.holds(each.tokens.begin) ||
            (each.function != loop.function && analysis.search(loop.tokens, function) != none))
            work += costs[s].work;
    }
    return work;
}

// What starts this loop again and again: a loop around it, or a call of its function. Or null.
const Statement* start_of(const Analysis& analysis, const std::vector<MutantRunner::Cost>& costs,
                          const Statement& loop, long long starts) {
    if (const Statement* outer = analysis.loop_around(loop)) return outer;
    const std::string& name = analysis.code.functions[loop.function].name;
    for (std::size_t s = 0; s < costs.size(); ++s) {
        const Statement& each = analysis.statement(s);
        if (each.function != loop.function && each.kind != Kind::block &&
            std::abs(costs[s].visits - starts) <= 1 &&
            analysis.search(each.own_tokens(), name) != none)
            return &each;
    }
    return nullptr;
}

}  // namespace

judge::Finding blame_work(const Analysis& analysis, const std::vector<MutantRunner::Cost>& costs,
                          long long size) {
    judge::Finding finding;
    std::size_t function = none;
    long long all_work = 0;
    for (const MutantRunner::Cost& cost : costs) all_work += cost.work;
    const auto& statements = analysis.code.statements;
    for (std::size_t s = 0; s < costs.size(); ++s) {
        const Statement& each = statements[s];
        MutantRunner::Cost cost = costs[s];
        long long starts = cost.visits;
        if (each.is_loop() && !analysis.contents(each.children[0]).empty()) {
            const long long turns =
                costs[analysis.contents(each.children[0])[0] - statements.data()].visits;
            // The test of a plain loop is visited once for each turn, and once more to leave.
            starts =
                std::max(1LL, cost.visits -
                                  (each.kind == Kind::loop && !each.condition.empty() ? turns : 0));
            const bool is_long = turns > 30 * starts;
            const bool is_too_often = turns > 12 * size || (starts > 20 && turns > 200 * starts);
            cost = {turns, is_long && is_too_often ? work_inside(analysis, costs, each) : 0};
        } else if (cost.work <= 1000 * cost.visits) {
            continue;
        }
        // A function's callers come after it, and are further out.
        if (8 * cost.work < all_work || function == each.function) continue;
        function = each.function;
        finding.line = each.line;
        finding.story = std::to_string(100 * cost.work / all_work) +
                        "% of the work on this input is done here. " +
                        (each.is_loop() ? "The loop had turned " : "The line had run ") +
                        base::count_of(cost.visits, "time") + " when it was stopped.";
        // A loop that empties a queue turns once for each push.
        const Variable* queue = analysis.variable(analysis.search(each.condition, "empty") - 2);
        const std::size_t push =
            queue ? analysis.call_on(*queue, "push push_back emplace", each.tokens) : none;
        if (push == none) continue;
        const Statement& feeder = *analysis.statement_at(push);
        const long long pushes = costs[&feeder - statements.data()].visits;
        if (pushes < 12 * size) continue;
        // No one search pushes too much, but there are too many of them.
        if (const Statement* start = start_of(analysis, costs, each, starts);
            start && starts > 12 && pushes <= (starts + 1) * size) {
            finding.line = start->line;
            finding.story = "This line had begun a new search " + base::count_of(starts, "time") +
                            " when it was stopped.";
            continue;
        }
        finding.line = feeder.line;
        finding.story = "This line had pushed " + base::count_of(pushes, "item") +
                        " when it was stopped: many more than the input has vertices and edges.";
    }
    return finding;
}

judge::Finding blame_recursion(const Analysis& analysis) {
    judge::Finding finding;
    for (const Statement& body : analysis.code.statements) {
        const std::string& name = analysis.code.functions[body.function].name;
        const std::size_t call =
            body.parent == none && !name.empty() ? analysis.search(body.tokens, name) : none;
        if (call == none || !analysis.is(call + 1, "(")) continue;
        if (finding.line > 0) return {};
        finding.line = analysis.code.tokens[call].line;
        finding.story = "This is where " + name + " calls itself.";
    }
    return finding;
}

}  // namespace tutor::where
