#include "tutor/queues.h"

#include <algorithm>
#include <optional>
#include <set>

#include "base/text.h"
#include "tutor/operands.h"

namespace tutor {
namespace {

using Kind = Value::Kind;

// The part of a container that is still waiting.
struct Window {
    const Value* container = nullptr;
    long long begin = 0;
    long long end = 0;
};

struct QueueLife {
    const Track* track = nullptr;
    std::map<std::size_t, Window> windows;     // after each step that changes it; none if no queue
    std::map<std::size_t, const Value*> read;  // by step: the item that the search took
};

class QueueFinder : Syntax {
public:
    QueueFinder(const Code& code, const Recording& recording, const Track& track)
        : Syntax(code), code_(code), steps_(recording.steps), track_(track) {}

    QueueLife life() {
        find_indexes();
        QueueLife life{&track_, {}, {}};
        if (!behaves_as_queue()) return life;
        Window before;
        bool read_since_loss = false;
        for (std::size_t step = track_.versions.begin()->first; step < steps_.size(); ++step) {
            const Window now = window_at(step, before);
            const Value* item = before.container == nullptr ? nullptr : item_read(step, before);
            // Where the queue goes by a name that we cannot follow, what leaves it was read.
            const bool lost_one = now.end == before.end - 1 && now.container->kind != Kind::list;
            if (lost_one && item == nullptr && !read_since_loss) {
                item = item_at(before, now.container->kind == Kind::stack ? now.end : 0);
            }
            if (item != nullptr) life.read[step] = item;
            read_since_loss = !lost_one && (read_since_loss || item != nullptr);
            if (now.container != before.container || now.begin != before.begin ||
                now.end != before.end) {
                life.windows[step] = now;
            }
            before = now;
        }
        // A list that only collects, as a layer of the result does, has nothing waiting in it.
        const bool is_list = before.container->kind == Kind::list;
        if (is_list && life.read.empty() && !is_drained() && !is_handed_on()) life.windows.clear();
        return life;
    }

private:
    std::size_t variable_at(std::size_t token) const {
        return is_name(token) ? code_.variable_named(code_.tokens[token].text, token) : none;
    }

    bool is_own_name(std::size_t token) const {
        return track_.is_whole
                   ? variable_at(token) == track_.variable
                   : is_name(token) && base::ends_with(track_.name, "." + code_.tokens[token].text);
    }

    std::optional<long long> number_at(std::size_t variable, std::size_t step) const {
        const Value* value = variable == none ? nullptr : steps_[step].values[variable].get();
        return value != nullptr && value->is_number() ? std::optional(value->number) : std::nullopt;
    }

    bool is_counted_up(std::size_t variable) const {
        for (std::size_t i = 0; i < code_.tokens.size(); ++i) {
            if ((is(i + 1, "++ +=") || is(i - 1, "++")) && variable_at(i) == variable) return true;
        }
        return false;
    }

    // Finds `head` in `q[head]`, and `tail` in `q[tail++] = ...` with `while (head < tail)`.
    void find_indexes() {
        std::vector<std::size_t> read, written;
        for (std::size_t i = 0; i < code_.tokens.size(); ++i) {
            if (!is(i + 1, "[") || !is(i + 3, "] ++") || !is_own_name(i)) continue;
            (is(after(i + 1), "=") ? written : read).push_back(variable_at(i + 2));
        }
        const auto among = [](const std::vector<std::size_t>& variables, std::size_t variable) {
            return variable != none && std::count(variables.begin(), variables.end(), variable) > 0;
        };
        for (const Statement& loop : code_.statements) {
            const std::size_t i = loop.condition.begin;
            if (!loop.is_loop() || !is(i + 1, "< !=") || !among(read, variable_at(i))) continue;
            const std::size_t limit = variable_at(i + 2);
            if (!is_counted_up(variable_at(i))) continue;
            head_ = variable_at(i);
            if (among(written, limit) && is_counted_up(limit)) tail_ = limit;
            return;
        }
    }

    bool behaves_as_queue() const {
        const Value* before = track_.versions.begin()->second;
        const Variable& variable = code_.variables[track_.variable];
        // A list that begins as a copy of something new on each turn is an item, and no queue.
        const bool is_copy = variable.statement != none &&
                             code_.loop_around(variable.statement) != none &&
                             !variable.initial.empty();
        if (before->kind == Kind::map || variable.is_reference ||
            (is_copy && before->kind == Kind::list && !is_drained()))
            return false;
        if (before->kind != Kind::list && before->kind != Kind::set) return true;
        bool grows = false, grows_ahead_of_head = false, shrinks = false, holds_lists = false;
        for (const auto& [step, now] : track_.versions) {
            grows = grows || now->number == before->number + 1;
            grows_ahead_of_head |=
                now->number > before->number && number_at(head_, step).has_value();
            shrinks = shrinks || now->number < before->number;
            holds_lists = holds_lists || (!now->items.empty() && now->items[0].is_container());
            before = now;
        }
        return (tail_ != none && track_.versions.size() > 1) ||
               (grows_ahead_of_head && !holds_lists) || is_drained() ||
               (grows && shrinks && is_in_a_search());
    }

    // `while (!frontier.empty())`
    bool is_drained() const {
        for (const Statement& loop : code_.statements) {
            for (std::size_t i = loop.condition.begin; loop.is_loop() && i < loop.condition.end;
                 ++i) {
                if (is(i + 2, "empty") && is(i - 1, "! not") && is_own_name(i)) return true;
            }
        }
        return false;
    }

    // `now = next`, or a swap of the two.
    bool is_handed_on() const {
        for (std::size_t i = 2; i < code_.tokens.size(); ++i) {
            const bool is_given = is(i - 1, "=") || is(i - 2, "swap move") || is(i + 2, "swap") ||
                                  (i > 3 && is(i - 4, "swap"));
            if (is_given && is_own_name(i)) return true;
        }
        return false;
    }

    // A list that a helper fills afresh on each call is its result, such as the neighbours.
    bool is_in_a_search() const {
        for (std::size_t i = 0; i < code_.tokens.size(); ++i) {
            if (is(i, "return") && is(i + 2, ";") && is_own_name(i + 1)) return false;
        }
        return true;
    }

    Window window_at(std::size_t step, const Window& before) const {
        const Value* container = track_.at(step);
        if (steps_[step].values[track_.variable] == nullptr) return {container, 0, 0};
        const long long end =
            std::clamp(number_at(tail_, step).value_or(tail_ == none ? container->number : 0), 0LL,
                       container->number);
        const long long begin =
            number_at(head_, step).value_or(container == before.container ? before.begin : 0);
        return {container, std::clamp(begin, 0LL, end), end};
    }

    static const Value* item_at(const Window& window, long long index) {
        const std::vector<Value>& items = window.container->items;
        return index >= 0 && index < static_cast<long long>(items.size()) ? &items[index] : nullptr;
    }

    bool names_the_queue(std::size_t token, const Step& step) const {
        const std::size_t variable = variable_at(token);
        const Value* value = variable == none ? nullptr : step.values[variable].get();
        const bool is_alias = value != nullptr && value->kind == Kind::alias && track_.is_whole;
        return is_alias ? static_cast<std::size_t>(value->number) == track_.variable
                        : is_own_name(token);
    }

    const Value* item_read(std::size_t index, const Window& window) {
        const Step& step = steps_[index];
        const Statement& statement = code_.statements[step.statement];
        if (step.kind != Step::Kind::statement && step.kind != Step::Kind::turn) return nullptr;
        const Span own = statement.own_tokens();
        if (statement.kind == Statement::Kind::range_loop &&
            statement.condition.end == statement.condition.begin + 1) {
            if (!names_the_queue(statement.condition.begin, step)) return nullptr;
            turns_ = step.kind == Step::Kind::turn ? turns_ + 1 : 0;
            return item_at(window, turns_);
        }
        for (std::size_t i = own.begin; i < own.end && step.kind != Step::Kind::turn; ++i) {
            if (!is(i + 1, ". [") || !names_the_queue(i, step)) continue;
            const bool is_stack = window.container->kind == Kind::stack;
            if (is(i + 2, "back") || (is(i + 2, "top") && is_stack)) {
                return item_at(window, window.end - 1);
            }
            if (is(i + 2, "front top") || (is(i - 1, "*") && is(i + 2, "begin")) ||
                (head_ != none && variable_at(i + 2) == head_)) {
                return item_at(window, window.begin);
            }
        }
        return nullptr;
    }

    const Code& code_;
    const std::vector<Step>& steps_;
    const Track& track_;
    std::size_t head_ = none, tail_ = none;
    long long turns_ = 0;  // of a range-for over the queue
};

// Whether its items are lists of several lengths.
bool holds_paths(const QueueLife& life) {
    std::set<long long> lengths;
    for (const auto& [step, window] : life.windows) {
        for (const Value& item : window.container->items) {
            if (item.kind == Kind::list) lengths.insert(item.number);
        }
    }
    return lengths.size() > 1;
}

// A path is told by its end.
std::string text_of(const Value& item, bool is_path) {
    if (!is_path || item.items.size() < 4) return to_text(item, 60);
    return "{" + to_text(item.items[0]) + ", ..., " + to_text(item.items[item.items.size() - 2]) +
           ", " + to_text(item.items.back()) + (item.is_cut() ? ", ...}" : "}");
}

class Follower {
public:
    Follower(const Code& code, const Recording& recording) : code_(code), steps_(recording.steps) {}

    Traffic follow(const std::vector<QueueLife>& lives) {
        std::vector<bool> has_paths;
        for (const QueueLife& life : lives) {
            traffic_.queues.push_back({life.track, {}});
            has_paths.push_back(holds_paths(life));
        }
        for (std::size_t step = 0; step < steps_.size(); ++step) {
            if (lives.empty()) follow_call(step);
            for (std::size_t q = 0; q < lives.size(); ++q) {
                if (lives[q].read.count(step) > 0)
                    take(q, step, text_of(*lives[q].read.at(step), has_paths[q]));
                if (lives[q].windows.count(step) > 0)
                    refill(q, step, lives[q].windows.at(step), has_paths[q]);
            }
        }
        return std::move(traffic_);
    }

private:
    std::vector<std::size_t> held_by(std::size_t queue) const {
        const auto& contents = traffic_.queues[queue].contents;
        return contents.empty() ? std::vector<std::size_t>{} : contents.rbegin()->second.items;
    }

    void take(std::size_t queue, std::size_t step, const std::string& text) {
        std::size_t found = none;
        for (const std::size_t index : held_by(queue)) {
            const Item& item = traffic_.items[index];
            const bool is_read_again = index == current_ && step < item.done;
            if (item.text == text && is_read_again) return;
            if (item.text == text && (found == none || traffic_.items[found].taken != none))
                found = index;
        }
        if (found == none) return;
        traffic_.takes[step] = current_ = found;
        Item& item = traffic_.items[found];
        item.taken = std::min(item.taken, step);
        // It is dealt with until the loop that took it turns again, or is left.
        const Step& now = steps_[step];
        const Span range = code_.statements[now.statement].condition;
        const bool walks_the_queue =
            code_.statements[now.statement].is_loop() && range.end == range.begin + 1;
        const std::size_t loop = walks_the_queue ? now.statement : code_.loop_around(now.statement);
        for (item.done = step + 1; item.done < steps_.size(); ++item.done) {
            const Step& next = steps_[item.done];
            if (loop == none || next.depth > now.depth) continue;
            item.is_finished = next.statement == loop && next.kind == Step::Kind::turn;
            if (item.is_finished ||
                !code_.statements[loop].tokens.holds(code_.statements[next.statement].tokens.begin))
                break;
        }
    }

    void refill(std::size_t queue, std::size_t step, const Window& window, bool has_paths) {
        std::multimap<std::string, std::size_t> known;
        for (const std::size_t index : held_by(queue))
            known.emplace(traffic_.items[index].text, index);
        Queue::Contents& contents = traffic_.queues[queue].contents[step];
        contents.size = window.end - window.begin;
        const std::vector<Value>& values = window.container->items;
        std::vector<std::size_t> items;
        // From the back, so that of two that look alike it is the older that has left.
        for (long long i = std::min<long long>(window.end, static_cast<long long>(values.size()));
             i-- > window.begin;) {
            const auto [first, last] = known.equal_range(text_of(values[i], has_paths));
            items.insert(items.begin(), first == last ? none : std::prev(last)->second);
            if (first != last) known.erase(std::prev(last));
        }
        for (std::size_t i = 0; i < items.size(); ++i) {
            if (items[i] == none)
                items[i] = arrival(queue, step, values[window.begin + i], has_paths);
        }
        contents.items = std::move(items);
    }

    // A new item, or one that moves over from another queue.
    std::size_t arrival(std::size_t queue, std::size_t step, const Value& value, bool is_path) {
        const std::string text = text_of(value, is_path);
        const std::string& statement = code_.text(tokens_of(code_, steps_[step]));
        const bool is_pushed =
            base::contains(statement, "push") || base::contains(statement, "emplace");
        for (std::size_t index = traffic_.items.size(); !is_pushed && index-- > 0;) {
            const Item& item = traffic_.items[index];
            if (item.text == text && (item.queue != queue || traffic_.queues.size() > 1))
                return index;
        }
        const bool has_parent = current_ != none && step < traffic_.items[current_].done;
        const Value& end = is_path && !value.items.empty() ? value.items.back() : value;
        traffic_.items.push_back({text, parts_of(end), queue, has_parent ? current_ : none, step});
        return traffic_.items.size() - 1;
    }

    void follow_call(std::size_t step) {
        const Step& now = steps_[step];
        const Function& function = code_.functions[code_.statements[now.statement].function];
        const Span body = code_.statements[function.body].tokens;
        bool calls_itself = false;
        for (std::size_t i = body.begin; now.kind == Step::Kind::call && i < body.end; ++i)
            calls_itself = calls_itself ||
                           (code_.tokens[i].text == function.name && Syntax(code_).is(i + 1, "("));
        if (!calls_itself) return;
        Value arguments;
        arguments.kind = Kind::tuple;
        for (const std::size_t parameter : function.parameters) {
            const Value* value = now.values[parameter].get();
            if (value && !value->is_container() && value->kind != Kind::alias &&
                value->kind != Kind::opaque)
                arguments.items.push_back(*value);
        }
        while (current_ != none && steps_[traffic_.items[current_].pushed].depth >= now.depth)
            current_ = traffic_.items[current_].parent;
        traffic_.items.push_back(
            {to_text(arguments, 60), parts_of(arguments), none, current_, step, step});
        traffic_.takes[step] = current_ = traffic_.items.size() - 1;
    }

    const Code& code_;
    const std::vector<Step>& steps_;
    Traffic traffic_;
    std::size_t current_ = none;  // the item that was taken last
};

}  // namespace

Traffic follow_queues(const Code& code, const Recording& recording,
                      const std::vector<Track>& tracks) {
    std::vector<QueueLife> lives;
    for (const Track& track : tracks) {
        if (QueueLife life = QueueFinder(code, recording, track).life(); !life.windows.empty())
            lives.push_back(std::move(life));
    }
    return Follower(code, recording).follow(lives);
}

}  // namespace tutor
