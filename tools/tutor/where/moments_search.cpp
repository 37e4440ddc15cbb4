// Holds what the learner's code queued and took against the input's true paths.
#include <algorithm>
#include <set>

#include "tutor/narration.h"
#include "tutor/operands.h"
#include "tutor/where/moments.h"

namespace tutor::where {
namespace {

using checker::Walk;
using Costs = std::map<std::pair<int, int>, int>;  // by place and load

class Referee {
public:
    explicit Referee(const Run& run)
        : run_(run),
          items_(run.scene.traffic.items),
          board_(run.scene.boards[0]),
          search_(run.trial.input.search()),
          rule_(run.checks.moves(run.trial.input)) {
        std::vector<Walk> starts;
        for (const int source : search_.sources) starts.push_back({source, 0, 0, ""});
        costs_ = least_costs(starts);
        for (const Item& item : items_) {
            const int place = run.scene.place_of(item.parts);
            const bool has_walk =
                item.parent == none ? is_source(place) : walks_[item.parent].has_value();
            walks_.push_back(!has_walk             ? std::nullopt
                             : item.parent == none ? Walk{place, 0, 0, ""}
                                                   : moved(*walks_[item.parent], place));
            parents_.insert(item.parent);
        }
    }

    Moment first() const {
        if (items_.empty()) return wrong_step_of_a_walker();
        if (run_.scene.input_link.fields.empty()) return {};
        Moment first;
        for (const Moment& moment : {wrong_start(), wrong_move(), wrong_order(), dropped_path()}) {
            if (moment && (!first || moment->step < first->step)) first = moment;
        }
        return first;
    }

    // A table says that a place is reached in a round that is too early for it.
    Moment early_mark(std::size_t counter) const {
        for (const Table& table : run_.scene.tables) {
            for (const auto& [step, key] : table.marks) {
                const Value* rounds = run_.recording.steps[step].values[counter].get();
                const int place = board_.place_of(key);
                if (!rounds || !rounds->is_number() ||
                    cost_of(costs_, place) <= rounds->number + 1 ||
                    !run_.code.search_around(run_.statement(step).tokens.begin))
                    continue;
                return run_.at(step, "This line marked " + board_.name_of(place) + " when " +
                                         run_.code.code.variables[counter].name + " was still " +
                                         to_text(*rounds) + ". But it is " +
                                         base::count_of(cost_of(costs_, place), "move") +
                                         " from the nearest start, so the marks spread more than "
                                         "one move in a round.");
            }
        }
        return {};
    }

private:
    bool is_source(int place) const {
        return std::count(search_.sources.begin(), search_.sources.end(), place) > 0;
    }
    int place_of(std::size_t item) const { return run_.scene.place_of(items_[item].parts); }
    std::string name_of(const Walk& walk) const {
        return board_.name_of(walk.place) + (walk.carried.empty() ? "" : ' ' + walk.carried);
    }

    std::optional<Walk> moved(Walk walk, int to) const {
        const checker::Ints& choices = search_.graph[walk.place];
        walk.place = to;
        ++walk.cost;
        return std::count(choices.begin(), choices.end(), to) > 0 && rule_(walk)
                   ? std::optional(walk)
                   : std::nullopt;
    }

    Costs least_costs(std::vector<Walk> open) const {
        Costs costs;
        for (std::size_t head = 0; head < open.size(); ++head) {
            const Walk walk = open[head];
            const auto [known, is_new] = costs.emplace(std::pair(walk.place, walk.load), walk.cost);
            if (!is_new && known->second <= walk.cost) continue;
            known->second = walk.cost;
            for (const int to : search_.graph[walk.place]) {
                if (const auto next = moved(walk, to)) open.push_back(*next);
            }
        }
        return costs;
    }

    // With any load; -1 if it is not reached.
    static int cost_of(const Costs& costs, int place) {
        int least = -1;
        for (auto each = costs.lower_bound({place, 0});
             each != costs.end() && each->first.first == place; ++each)
            least = least == -1 ? each->second : std::min(least, each->second);
        return least;
    }

    bool is_shortest(const Walk& walk) const {
        return costs_.at({walk.place, walk.load}) == walk.cost;
    }

    // Whether a shortest path to the target, or with no target to its own place, begins so.
    bool is_on_a_right_path(const Walk& walk) const {
        if (!is_shortest(walk) || search_.target == -1) return is_shortest(walk);
        const int best = cost_of(costs_, search_.target);
        return best != -1 && cost_of(least_costs({walk}), search_.target) == best;
    }

    std::size_t call_site(std::size_t item) const {
        return items_[item].pushed - (items_[item].queue == none ? 1 : 0);
    }

    Moment wrong_start() const {
        std::set<int> reached;
        bool is_right = false;
        for (std::size_t i = 0; i < items_.size(); ++i) {
            const bool is_root = items_[i].parent == none;
            if (is_root && (place_of(i) == search_.target || place_of(i) == -1)) return {};
            is_right = is_right || (is_root && is_source(place_of(i)));
            reached.insert(place_of(i));
        }
        const std::string began = "This line began the search at " + board_.name_of(place_of(0));
        for (const int source : search_.sources) {
            if (search_.graph[source].empty() ||
                (is_right && (reached.count(source) > 0 || search_.sources.size() == 1)))
                continue;
            if (search_.target != -1 && !is_on_a_right_path({source, 0, 0, ""})) continue;
            if (is_right && cost_of(costs_, search_.target) == 0) continue;
            return run_.at(call_site(0), began + ". It never starts from " +
                                             board_.name_of(source) + ", as it must.");
        }
        return {};
    }

    // The last test that could have kept this step from running, while that item was dealt with.
    std::size_t last_test_before(std::size_t step, const Item& from) const {
        for (std::size_t test = step; test-- > from.taken && !run_.statement(test).is_loop();) {
            const Span tokens = run_.statement(test).tokens;
            const bool is_in_the_way = tokens.holds(run_.statement(step).tokens.begin) ||
                                       run_.code.search(tokens, "continue") != none;
            if (run_.recording.steps[test].held && is_in_the_way) return test;
        }
        return step;
    }

    // Something is queued that no move leads to, and the search goes on from it.
    Moment wrong_move() const {
        for (std::size_t i = 0; i < items_.size(); ++i) {
            const std::size_t parent = items_[i].parent;
            if (parent == none || !walks_[parent] || walks_[i] || place_of(i) == -1 ||
                place_of(i) == walks_[parent]->place)
                continue;
            if (parents_.count(i) == 0 &&
                (place_of(i) != search_.target || items_[i].queue == none))
                continue;
            const std::size_t step = last_test_before(call_site(i), items_[parent]);
            return run_.at(step, "This line let the search go from " + name_of(*walks_[parent]) +
                                     " to " + board_.name_of(place_of(i)) +
                                     ". That move is not allowed.");
        }
        return {};
    }

    // A place is first dealt with by way of a long path, because it jumped the queue.
    Moment wrong_order() const {
        std::size_t oldest = 0;
        std::set<std::pair<int, int>> settled;
        for (const auto& [step, i] : run_.scene.traffic.takes) {
            while (oldest < i && items_[oldest].taken <= step) ++oldest;
            if (!walks_[i] || (parents_.count(i) == 0 && place_of(i) != search_.target)) continue;
            const Walk& walk = *walks_[i];
            const bool is_call = items_[i].queue == none;
            if (!settled.emplace(walk.place, walk.load).second || is_shortest(walk) ||
                (oldest >= i && !is_call))
                continue;
            // A search that corrects itself takes that place again.
            for (std::size_t later = 0; later < items_.size() && !is_call; ++later) {
                if (walks_[later] && walks_[later]->place == walk.place &&
                    walks_[later]->cost < walk.cost && items_[later].taken != none)
                    return {};
            }
            return run_.at(is_call ? call_site(i) : step,
                           "This line went on to " + name_of(walk) + " by a path of length " +
                               std::to_string(walk.cost) +
                               ", before a nearer place had had its turn. The shortest path there "
                               "has length " +
                               std::to_string(costs_.at({walk.place, walk.load})) + '.');
        }
        return {};
    }

    bool names_a_queue(std::size_t token) const {
        const std::vector<Queue>& queues = run_.scene.traffic.queues;
        return std::any_of(queues.begin(), queues.end(), [&](const Queue& queue) {
            return &run_.code.code.variables[queue.track->variable] == run_.code.variable(token);
        });
    }

    // The place that the next push in the code would queue, with the values at this step.
    int candidate_at(std::size_t step) const {
        const SearchCode& code = run_.code;
        const Statement& test = run_.statement(step);
        const Operands operands(code.code, run_.recording.steps[step]);
        for (const Statement& push : code.code.statements) {
            const std::size_t open = code.pushed_by(push);
            if (open == none || open < test.tokens.begin || push.function != test.function ||
                !names_a_queue(push.tokens.begin))
                continue;
            Parts parts;
            for (const Span field : code.fields_in(code.inside(open))) {
                const Value* value = operands.value_of(field);
                const Value unknown = {Value::Kind::integer, -1, "", "", {}};
                const Parts more = parts_of(value ? *value : unknown);
                parts.insert(parts.end(), more.begin(), more.end());
            }
            return run_.scene.place_of(parts);
        }
        return -1;
    }

    Moment refusal(std::size_t from, const Walk& walk) const {
        std::size_t test = none;
        for (std::size_t step = items_[from].taken; step < items_[from].done; ++step) {
            if (run_.statement(step).kind == Kind::branch && candidate_at(step) == walk.place)
                test = step;
        }
        const std::string story = " on the way from " + name_of(*walks_[from]) +
                                  ", though a shortest path goes that way.";
        if (test == none) return {};
        // It was not turned away if the code took note of it.
        const Step& next = run_.recording.steps[test + 1];
        if (!next.changes.empty() && next.kind == Step::Kind::statement) return {};
        std::string earlier;
        for (std::size_t i = 0; i < items_.size() && items_[i].pushed < test && earlier.empty();
             ++i) {
            if (!walks_[i] || walks_[i]->place != walk.place) continue;
            earlier = " It had been reached before, but " +
                      (walks_[i]->load != walk.load
                           ? (walks_[i]->carried.empty() ? "with nothing" : walks_[i]->carried) +
                                 ": that is another state."
                           : "at a cost of " + std::to_string(walks_[i]->cost) + ", not " +
                                 std::to_string(walk.cost) + '.');
        }
        return run_.at(test, "This line turned away " + name_of(walk) + ',' + story + earlier);
    }

    // The search comes some way along a shortest path, and then lets it drop.
    Moment dropped_path() const {
        std::set<std::pair<int, int>> found;
        std::vector<std::size_t> right;
        for (std::size_t i = 0; i < items_.size(); ++i) {
            if (!walks_[i] || !is_on_a_right_path(*walks_[i])) continue;
            if (walks_[i]->place == search_.target || !items_[i].is_finished) return {};
            found.emplace(walks_[i]->place, walks_[i]->load);
            right.push_back(i);
        }
        // One path to a target is enough, so it is the last of them that matters.
        if (search_.target != -1) std::reverse(right.begin(), right.end());
        for (const std::size_t i : right) {
            for (const int to : search_.graph[walks_[i]->place]) {
                const std::optional<Walk> next = moved(*walks_[i], to);
                if (next && found.count({to, next->load}) == 0 && is_on_a_right_path(*next))
                    return refusal(i, *next);
            }
        }
        return {};
    }

    bool is_compared_with_target(std::size_t variable) const {
        const SearchCode& code = run_.code;
        const std::vector<std::size_t> uses = code.uses(code.code.variables[variable]);
        return std::any_of(uses.begin(), uses.end(), [&](std::size_t use) {
            const Variable* other = code.variable(code.is(use + 1, "== !=") ? use + 2 : use - 2);
            return (code.is(use + 1, "== !=") || code.is(use - 1, "== !=")) && other &&
                   other->kind == Variable::Kind::parameter;
        });
    }

    // With no queue, one variable may go from place to place.
    Moment wrong_step_of_a_walker() const {
        std::map<std::size_t, std::optional<Walk>> walkers;
        for (std::size_t step = 0; step < run_.recording.steps.size() && search_.target != -1;
             ++step) {
            for (const Change& change : run_.recording.steps[step].changes) {
                const int place = board_.place_of({*change.after});
                std::optional<Walk>& walk = walkers[change.variable];
                const std::string from = walk ? name_of(*walk) : "";
                if (walk) walk = moved(*walk, place);
                if (!walk && is_source(place) && !run_.statement(step).is_loop() &&
                    is_compared_with_target(change.variable))
                    walk = Walk{place, 0, 0, ""};
                if (!walk || from.empty() || walk->cost == 0 || is_on_a_right_path(*walk) ||
                    cost_of(costs_, search_.target) == -1)
                    continue;
                return run_.at(step, "This line moved " +
                                         run_.code.code.variables[change.variable].name + " from " +
                                         from + " to " + name_of(*walk) +
                                         ". No shortest path goes that way, and the code does not "
                                         "try the other moves.");
            }
        }
        return {};
    }

    const Run& run_;
    const std::vector<Item>& items_;
    const Board& board_;
    checker::Search search_;
    checker::MoveRule rule_;
    Costs costs_;
    std::vector<std::optional<Walk>>
        walks_;                      // that led to each item from a source, if they are legal
    std::set<std::size_t> parents_;  // the items that pushed others
};

}  // namespace

Moment broken_rule(const Run& run) {
    const auto is_gap = [](const Step& step) { return step.kind == Step::Kind::gap; };
    if (run.checks.moves == nullptr || run.scene.boards.empty() ||
        std::any_of(run.recording.steps.begin(), run.recording.steps.end(), is_gap))
        return {};
    const Referee referee(run);
    if (Moment moment = referee.first()) return moment;
    const std::size_t counter = returned_variable(run);
    const bool is_too_soon = run.trial.got && run.trial.got.number() &&
                             run.trial.got.number() < run.trial.right.number();
    return is_too_soon && counter != none && run.scene.traffic.items.empty()
               ? referee.early_mark(counter)
               : Moment{};
}

}  // namespace tutor::where
