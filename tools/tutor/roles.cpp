#include "tutor/roles.h"

#include <algorithm>
#include <functional>
#include <iterator>
#include <optional>
#include <set>
#include <tuple>
#include <utility>

#include "tutor/declarations.h"
#include "tutor/queues.h"
#include "tutor/tables.h"

namespace tutor {
namespace {

// A place that the code named, and the step in which it did.
struct Sample {
    std::size_t step;
    Parts parts;
};

template <class Item>
const Item* latest(const std::map<std::size_t, Item>& by_step, std::size_t step) {
    const auto later = by_step.upper_bound(step);
    return later == by_step.begin() ? nullptr : &std::prev(later)->second;
}

class RoleFinder {
public:
    RoleFinder(const Code& code, const Recording& recording, const Board& board)
        : code_(code), recording_(recording), board_(board) {}

    Roles find() {
        const std::vector<Track> tracks = container_tracks(code_, recording_);
        std::vector<QueueLife> queues;
        std::vector<const Track*> others;
        for (const Track& track : tracks) {
            QueueLife life = as_queue(code_, recording_, track);
            if (life.windows.empty()) others.push_back(&track);
            if (!life.windows.empty()) queues.push_back(std::move(life));
        }
        for (const QueueLife& queue : queues) {
            for (const auto& [step, item] : queue.read) read_[step] = parts_of(*item);
        }
        if (queues.empty()) read_recursive_calls();

        // A frontier and the next one hold the same kind of item, so they share an indexing.
        std::map<std::string, std::vector<Sample>> by_type;
        for (const QueueLife& queue : queues) add_samples(queue, by_type[type_of(queue)]);
        std::map<std::string, std::optional<Indexing>> indexing_of;
        for (const auto& [type, samples] : by_type) indexing_of[type] = indexing_for_items(samples);

        for (const QueueLife& queue : queues) {
            for (const auto& [step, item] : queue.read) {
                roles_.taken[step] = mark(*item, indexing_of[type_of(queue)]);
            }
        }
        for (const Track* track : others) add_table(*track);
        for (const QueueLife& queue : queues) {
            add_queue(queue, by_type[type_of(queue)], indexing_of[type_of(queue)]);
        }
        return std::move(roles_);
    }

private:
    static std::string type_of(const QueueLife& queue) {
        std::string kinds;
        for (const auto& [step, window] : queue.windows) {
            if (window.container->items.empty()) continue;
            for (const Value& part : parts_of(window.container->items[0])) {
                kinds += part.is_number() ? 'n' : 's';
            }
            break;
        }
        return kinds;
    }

    // The items as they arrive. Only a heap or a set hides them in the middle.
    static void add_samples(const QueueLife& queue, std::vector<Sample>& samples) {
        std::set<std::string> known;
        for (const auto& [step, window] : queue.windows) {
            const std::vector<Value>& items = window.container->items;
            const auto end = std::min<std::size_t>(window.end, items.size());
            for (std::size_t i = window.begin; i < end && known.size() < most_samples; ++i) {
                if (known.insert(to_text(items[i])).second)
                    samples.push_back({step, parts_of(items[i])});
            }
        }
    }

    // The indexing under which the samples look most like a search. `score` is for one of them.
    std::optional<Indexing> best_indexing(
        const std::vector<Sample>& samples,
        const std::function<int(const Indexing&, int place, std::size_t step)>& score) const {
        std::size_t parts = 0;
        for (const Sample& sample : samples) parts = std::max(parts, sample.parts.size());
        std::optional<Indexing> best;
        int best_total = 0;
        for (const Indexing& indexing : indexings(board_, static_cast<int>(parts))) {
            std::set<int> places;
            int total = 0;
            for (const Sample& sample : samples) {
                const int place = indexing.place(board_, sample.parts);
                const int points = place < 0 ? 0 : score(indexing, place, sample.step);
                total += places.insert(place).second ? 2 * points : points;
            }
            // One number stands for a cell only if it is row * cols + col, which must show.
            const bool is_coded =
                board_.layout == Layout::grid && indexing.first == indexing.second;
            if (is_coded && total < 4 * static_cast<int>(samples.size() + places.size())) continue;
            if (total > best_total) std::tie(best, best_total) = std::pair(indexing, total);
        }
        return best;
    }

    std::optional<Indexing> indexing_for_items(const std::vector<Sample>& samples) const {
        return best_indexing(samples, [&](const Indexing& indexing, int place, std::size_t step) {
            const Parts* from = step == 0 ? nullptr : latest(read_, step - 1);
            return likelihood(board_, place, from == nullptr ? -1 : indexing.place(board_, *from));
        });
    }

    Item mark(const Value& item, const std::optional<Indexing>& indexing) const {
        return {{indexing ? indexing->place(board_, parts_of(item)) : -1, ""}, to_text(item, 40)};
    }

    bool calls_itself(const Function& function) const {
        const Span body = code_.statements[function.body].tokens;
        for (std::size_t i = body.begin; i < body.end; ++i) {
            if (code_.tokens[i].text == function.name && Syntax(code_).is(i + 1, "(")) return true;
        }
        return false;
    }

    void read_recursive_calls() {
        std::map<std::size_t, Value> calls;
        std::vector<Sample> samples;
        for (std::size_t index = 0; index < recording_.steps.size(); ++index) {
            const Step& step = recording_.steps[index];
            const Function& function = code_.functions[code_.statements[step.statement].function];
            if (step.kind != Step::Kind::call || !calls_itself(function)) continue;
            Value& arguments = calls[index];
            arguments.kind = Value::Kind::tuple;
            for (const std::size_t parameter : function.parameters) {
                const Value* value = step.values[parameter].get();
                if (value == nullptr || value->is_container() ||
                    value->kind == Value::Kind::alias || value->kind == Value::Kind::opaque)
                    continue;
                arguments.items.push_back(*value);
            }
            read_[index] = parts_of(arguments);
            if (samples.size() < most_samples) samples.push_back({index, read_[index]});
        }
        const std::optional<Indexing> indexing = indexing_for_items(samples);
        for (const auto& [step, arguments] : calls) roles_.taken[step] = mark(arguments, indexing);
    }

    void add_table(const Track& track) {
        const TableLife life = as_table(code_, track, board_);
        std::vector<Sample> samples;
        for (const auto& [step, entries] : life.writes) {
            // Writes made before the search starts only fill the table.
            const bool counts = entries.size() == 1 && latest(roles_.taken, step) != nullptr;
            if (counts && samples.size() < most_samples) samples.push_back({step, entries[0].key});
        }
        std::optional<Indexing> indexing =
            best_indexing(samples, [&](const Indexing& tried, int place, std::size_t step) {
                const int from = latest(roles_.taken, step)->spot.place;
                return (place == from ? 5 : likelihood(board_, place, from)) + fits(tried, life);
            });
        if (!indexing) indexing = indexing_by_shape(life);
        if (!indexing) return;

        Table table{track.name, {}};
        for (const auto& [step, entries] : life.writes) {
            for (const TableWrite& entry : entries) {
                const Spot spot = {indexing->place(board_, entry.key),
                                   layer_text(indexing->rest(entry.key))};
                if (spot.place < 0) continue;
                table.writes[step].push_back({spot, entry.text});
                if (entries.size() == 1 && !spot.layer.empty())
                    states_.emplace(spot.place, spot.layer);
            }
        }
        if (!table.writes.empty()) roles_.tables.push_back(std::move(table));
    }

    // Whether the table has exactly the board's size in the directions that name the place.
    bool fits(const Indexing& indexing, const TableLife& life) const {
        if (life.sizes.empty() || indexing.first < 0) return false;
        if (indexing.first == indexing.second) return life.sizes[indexing.first] == board_.size();
        return life.sizes[indexing.first] == board_.rows() + 2 * indexing.border &&
               life.sizes[indexing.second] == board_.cols + 2 * indexing.border;
    }

    std::optional<Indexing> indexing_by_shape(const TableLife& life) const {
        if (life.writes.empty() || life.writes.rbegin()->second.empty()) return {};
        const Parts& key = life.writes.rbegin()->second[0].key;
        const std::vector<Indexing> possible = indexings(board_, static_cast<int>(key.size()));
        for (const Indexing& indexing : possible) {
            if (fits(indexing, life)) return indexing;
        }
        if (board_.layout == Layout::grid && key.size() == 1) return {};
        return possible[0];
    }

    // Of an item's other parts, the run that most often names a layer in which a table was written.
    std::function<std::string(const Value&)> layer_reader(const std::vector<Sample>& samples,
                                                          const Indexing& indexing) const {
        const auto layer = [indexing](const Parts& parts, std::size_t from, std::size_t to) {
            const Parts rest = indexing.rest(parts);
            return to > rest.size() ? "" : layer_text({rest.begin() + from, rest.begin() + to});
        };
        std::size_t best_from = 0, best_to = 0, most = 0;
        for (std::size_t to = 1; to <= 5 && !states_.empty(); ++to) {
            for (std::size_t from = 0; from < to; ++from) {
                std::size_t matches = 0;
                for (const Sample& sample : samples) {
                    matches += states_.count(
                        {indexing.place(board_, sample.parts), layer(sample.parts, from, to)});
                }
                if (matches > most)
                    std::tie(best_from, best_to, most) = std::tuple(from, to, matches);
            }
        }
        return [=](const Value& item) {
            return best_to == 0 ? "" : layer(parts_of(item), best_from, best_to);
        };
    }

    void add_queue(const QueueLife& life, const std::vector<Sample>& samples,
                   const std::optional<Indexing>& indexing) {
        const auto layer_of = layer_reader(samples, indexing.value_or(Indexing{}));
        Queue queue{life.track->name, life.track->versions.begin()->second->kind, {}};
        for (const auto& [step, window] : life.windows) {
            Queue::Contents& contents = queue.contents[step];
            contents.size = window.end - window.begin;
            const std::vector<Value>& items = window.container->items;
            for (std::size_t i = window.begin; i < std::min<std::size_t>(window.end, items.size());
                 ++i) {
                contents.items.push_back(mark(items[i], indexing));
                contents.items.back().spot.layer = layer_of(items[i]);
            }
        }
        for (const auto& [step, item] : life.read) roles_.taken[step].spot.layer = layer_of(*item);
        roles_.queues.push_back(std::move(queue));
    }

    static constexpr std::size_t most_samples = 100;

    const Code& code_;
    const Recording& recording_;
    const Board& board_;
    std::map<std::size_t, Parts> read_;             // roles_.taken, before it has an indexing
    std::set<std::pair<int, std::string>> states_;  // written to in a table with layers
    Roles roles_;
};

}  // namespace

Roles find_roles(const Code& code, const Recording& recording, const Board& board) {
    return RoleFinder(code, recording, board).find();
}

}  // namespace tutor
