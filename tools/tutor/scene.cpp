#include "tutor/scene.h"

#include <algorithm>

#include "base/text.h"

namespace tutor {
namespace {

using base::Strings;
using Levels = std::vector<std::size_t>;

// A board, and the fields of the items that name its places.
struct Ground {
    std::size_t board;
    Link link;
    std::string name;
};

// Where a table is drawn. Its other levels tell its layers apart.
struct Placing {
    std::size_t board;
    Levels levels;  // that name a place; none if the board lists whole keys
    std::string remark;
};

Parts picked(const Parts& key, const Levels& levels) {
    Parts parts;
    for (const std::size_t level : levels) {
        if (level < key.size()) parts.push_back(key[level]);
    }
    return parts;
}

std::string unquoted(const std::string& text) {
    return base::is_one_of(text[0], "'\"") ? text.substr(1, text.size() - 2) : text;
}

std::string label_of(const Parts& key) {
    Strings labels;
    for (const Value& part : key) labels.push_back(unquoted(to_text(part, 40)));
    return base::join(labels, ", ");
}

// The commonest entry, the first time that there are several.
std::string blank_of(const Table& table) {
    for (const auto& [step, entries] : table.writes) {
        if (entries.size() < 2 || table.last().kind != Value::Kind::list) continue;
        std::map<std::string, int> counts;
        for (const Entry& entry : entries) ++counts[entry.text];
        return std::max_element(counts.begin(), counts.end(),
                                [](auto a, auto b) { return a.second < b.second; })
            ->first;
    }
    return "";
}

class Composer {
public:
    Composer(const Code& code, const Recording& recording, Scene& scene)
        : code_(code),
          scene_(scene),
          items_(scene.traffic.items),
          linker_(scene.traffic),
          has_input_(!scene.boards.empty()),
          start_(scene.traffic.takes.empty() ? recording.steps.size()
                                             : scene.traffic.takes.begin()->first) {}

    void compose() {
        if (has_input_) {
            scene_.input_link = link_to_input();
            grounds_.push_back({0, scene_.input_link, "the input"});
        }
        for (const Table& table : scene_.tables) add_graph(table);
        for (const Table& table : scene_.tables) {
            if (!is_written(table)) add_grid(table);
        }
        for (const Table& table : scene_.tables) {
            if (is_written(table)) add_sheets(table);
        }
        for (const Ground& ground : grounds_) add_bare_sheet(ground);
    }

private:
    std::size_t first_push() const { return items_.empty() ? 0 : items_[0].pushed; }

    // Once the search has begun. What is only filled in before that is part of its input.
    bool is_written(const Table& table) const {
        return table.marks.lower_bound(has_input_ ? 0 : first_push()) != table.marks.end();
    }

    const Value& at_start(const Table& table) const {
        const Value* value = table.track->at(start_);
        return value != nullptr ? *value : table.last();
    }

    // Lists of vertices that grow, or are given, and are never written in place.
    bool holds_a_graph(const Table& table) const {
        return table.levels == 2 && table.marks.empty() && table.last().kind == Value::Kind::list;
    }

    // The parameter that the board was made from, or a copy of it.
    bool is_the_input(const Table& table) const {
        const Board& board = scene_.boards[0];
        Strings held, wanted = board.labels;
        for (const Entry& entry : table.writes.begin()->second)
            held.push_back(unquoted(entry.text));
        if (board.layout == Layout::graph || board.layout == Layout::tree) {
            wanted.clear();
            for (const std::vector<int>& list : board.neighbors) {
                for (const int next : list) wanted.push_back(std::to_string(next));
            }
        }
        const bool is_given =
            code_.variables[table.track->variable].kind == Variable::Kind::parameter;
        return held == wanted || (is_given && board.layout == Layout::grid && table.levels == 2);
    }

    // How far the items, read in this way, begin at a start and go along the input's edges.
    int fit_of(const Link& link) const {
        const Board& board = scene_.boards[0];
        int fit = 0;
        for (const Item& item : items_) {
            const int place = board.place_of(link.key_of(item.parts));
            const int from =
                item.parent == none ? -1 : board.place_of(link.key_of(items_[item.parent].parts));
            const std::vector<int>& fitting = from == -1 ? board.named : board.neighbors[from];
            // A word or a pointer says by itself which place it is.
            const bool fits =
                place != -1 && (link.shape[link.fields[0]] != 'i' ||
                                std::count(fitting.begin(), fitting.end(), place) > 0);
            fit += fits ? 1 : link.shape == shape_of(item.parts) ? -2 : 0;
        }
        return fit;
    }

    // The fields that index the input. If none does, a field may still go along its edges.
    Link link_to_input() const {
        const std::size_t levels = scene_.boards[0].layout == Layout::grid ? 2 : 1;
        std::vector<Link> links;
        for (const Table& table : scene_.tables) {
            if (links.empty() && is_the_input(table)) links = linker_.links(table, levels);
        }
        for (std::size_t field = 0;
             levels == 1 && !items_.empty() && field < items_.back().parts.size(); ++field) {
            if (const Link link = {shape_of(items_.back().parts), {field}};
                fit_of(link) > 0 || (scene_.boards[0].layout == Layout::line && link.shape == "i"))
                links.push_back(link);
        }
        // In a short run, fields that are no place can match the indexes by chance.
        const auto is_by_chance = [&](const Link& link) {
            const auto has_its_shape = [&](const Item& item) {
                return shape_of(item.parts) == link.shape;
            };
            const std::size_t voters = std::count_if(items_.begin(), items_.end(), has_its_shape);
            return (link.votes < 3 || 5 * link.votes < 4 * voters) &&
                   link.fields.size() < link.shape.size() && fit_of(link) <= 0;
        };
        links.erase(std::remove_if(links.begin(), links.end(), is_by_chance), links.end());
        const auto is_worse = [&](const Link& a, const Link& b) { return fit_of(a) < fit_of(b); };
        return links.empty() ? Link{} : *std::max_element(links.begin(), links.end(), is_worse);
    }

    // The levels at which a table's link has the ground's fields, if it has them in that order.
    static Levels levels_for(const Link& link, const Ground& ground) {
        Levels levels;
        for (std::size_t level = 0; level < link.fields.size() && link.shape == ground.link.shape;
             ++level) {
            if (levels.size() < ground.link.fields.size() &&
                link.fields[level] == ground.link.fields[levels.size()])
                levels.push_back(level);
        }
        return levels.size() == ground.link.fields.size() ? levels : Levels{};
    }

    std::optional<Placing> on_a_ground(const Table& table, const Link& link) const {
        for (const Ground& ground : grounds_) {
            const Board& board = scene_.boards[ground.board];
            const Levels levels = levels_for(link, ground);
            const auto is_on_it = [&](const auto& mark) {
                return board.place_of(picked(mark.second, levels)) != -1;
            };
            if (!levels.empty() &&
                std::all_of(table.marks.lower_bound(first_push()), table.marks.end(), is_on_it))
                return Placing{ground.board, levels,
                               ground.name == table.track->name ? "" : ", on " + ground.name};
        }
        return {};
    }

    // How far this level is drawn: all of it, unless most of it is never used.
    long long extent(const Table& table, std::size_t level) const {
        long long used = 0, size = 0;
        for (auto use = table.uses.lower_bound(first_push()); use != table.uses.end(); ++use) {
            const Parts& key = use->second;
            if (level < key.size() && key[level].number < 1000)
                used = std::max(used, key[level].number + 1);
        }
        const std::string blank = blank_of(table);
        for (const auto& [step, entries] : table.writes) {
            for (const Entry& entry : entries) {
                const bool fits = level < entry.key.size() && entry.key[level].is_number() &&
                                  entry.key[level].number >= 0;
                if (fits && entry.text != blank && entry.text != "-1" && !entry.text.empty())
                    used = std::max(used, std::min(entry.key[level].number, 1000LL) + 1);
                size = std::max(size, fits ? std::min(entry.key[level].number, 1000LL) + 1 : 1000);
            }
        }
        return std::max(
            1LL, (table.is_cut || size > std::max(2 * used, 12LL)) && size < 1000 ? used : size);
    }

    std::size_t add_board(Board board) {
        board.neighbors.resize(board.size());
        scene_.boards.push_back(std::move(board));
        return scene_.boards.size() - 1;
    }

    // A table in its own indexes: its two widest levels side by side, or else a list of its keys.
    Placing on_its_own(const Table& table) {
        Levels levels = {0};
        long long rows = 1, cols = extent(table, 0);
        for (std::size_t level = 1; level < table.levels; ++level) {
            const long long high = extent(table, level - 1), wide = extent(table, level);
            if (level > 1 && high * wide < rows * cols) continue;
            std::tie(levels, rows, cols) = std::tuple(Levels{level - 1, level}, high, wide);
        }
        Board board;
        if (levels.size() == 1 ? cols < most_places : std::max(rows, cols) <= longest_side + 2) {
            board.layout = levels.size() == 1 ? Layout::line : Layout::grid;
            board.cols = static_cast<int>(cols);
            for (int place = 0; place < rows * cols; ++place)
                board.labels.push_back(levels.size() == 1 ? std::to_string(place) : "");
            return {add_board(board), levels, ""};
        }
        board.layout = Layout::words;
        for (const auto& [step, key] : table.marks) {
            if (board.size() < most_places &&
                std::count(board.labels.begin(), board.labels.end(), label_of(key)) == 0)
                board.labels.push_back(label_of(key));
        }
        return {add_board(board), {}, ""};
    }

    // Adjacency lists of the learner's own, where no input is known.
    void add_graph(const Table& table) {
        const Link link = linker_.link(table, 1);
        const Value& lists = at_start(table);
        if (has_input_ || !holds_a_graph(table) || link.fields.empty() ||
            on_a_ground(table, link) || linker_.link(table, 2).fields.size() == 2)
            return;
        Board board;
        for (const Value& list : lists.items) {
            if (list.is_cut() || list.kind == Value::Kind::string) return;
            std::vector<int>& neighbors = board.neighbors.emplace_back();
            for (const Value& next : list.items) {
                if (!next.is_number() || next.number < 0 ||
                    next.number >= checker::length(lists.items))
                    return;
                neighbors.push_back(static_cast<int>(next.number));
                while (board.size() <=
                       std::max<long long>(next.number, checker::length(board.neighbors) - 1))
                    board.labels.push_back(std::to_string(board.size()));
            }
        }
        // The lists are edges only if the search goes along them.
        board.neighbors.resize(board.size());
        for (const Item& item : items_) {
            const int to = board.place_of(link.key_of(item.parts));
            const int from =
                item.parent == none ? -1 : board.place_of(link.key_of(items_[item.parent].parts));
            if (from != -1 &&
                std::count(board.neighbors[from].begin(), board.neighbors[from].end(), to) == 0)
                return;
        }
        if (board.size() > 0) grounds_.push_back({add_board(board), link, table.track->name});
    }

    // A map of the learner's own, which the search only reads.
    void add_grid(const Table& table) {
        const Link link = linker_.link(table, 2);
        if (table.levels != 2 || link.fields.empty() || on_a_ground(table, link)) return;
        const Placing placing = on_its_own(table);
        Board& board = scene_.boards[placing.board];
        for (auto write = table.writes.begin(); write != table.writes.upper_bound(start_);
             ++write) {
            for (const auto& [key, text] : write->second) {
                if (const int place = board.place_of(key); place != -1)
                    board.labels[place] = unquoted(text);
            }
        }
        if (!placing.levels.empty()) grounds_.push_back({placing.board, link, table.track->name});
    }

    int place_of(const Placing& placing, const Parts& key) const {
        const Value whole = {Value::Kind::string, 0, label_of(key), "", {}};
        return scene_.boards[placing.board].place_of(
            placing.levels.empty() ? Parts{whole} : picked(key, placing.levels));
    }

    static std::string layer_of(const Table& table, const Placing& placing, const Parts& key) {
        Strings terms;
        for (std::size_t level = 0; level < key.size() && !placing.levels.empty(); ++level) {
            if (std::count(placing.levels.begin(), placing.levels.end(), level) > 0) continue;
            const std::string name =
                level < table.index_names.size() ? table.index_names[level] : key[level].field;
            const std::string value = key[level].is_number() ? std::to_string(key[level].number)
                                                             : to_text(key[level], 20);
            terms.push_back((name.empty() ? "part " + std::to_string(level + 1) : name) + " = " +
                            value);
        }
        return terms.empty() ? "" : " where " + base::join(terms, " and ");
    }

    void add_sheets(const Table& table) {
        // Where the run bears out several links equally, any of them is true.
        const std::vector<Link> links = linker_.links(table, table.levels);
        Link link = links.empty() ? Link{} : links[0];
        for (const Link& other : links) {
            if (other.votes == links[0].votes && !on_a_ground(table, link) &&
                on_a_ground(table, other))
                link = other;
        }
        std::optional<Placing> placing = on_a_ground(table, link);
        if (!placing) {
            placing = on_its_own(table);
            if (placing->levels.size() == link.fields.size() && !link.fields.empty())
                grounds_.push_back({placing->board, link, table.track->name});
        }
        std::map<std::string, Sheet> layers;
        for (const auto& [step, key] : table.marks) layers[layer_of(table, *placing, key)];
        bool is_cut = table.is_cut;
        for (const auto& [step, entries] : table.writes) {
            for (const Entry& entry : entries) {
                const auto layer = layers.find(layer_of(table, *placing, entry.key));
                const int place = place_of(*placing, entry.key);
                if (layer != layers.end() && place != -1)
                    layer->second.writes[step].push_back({place, entry});
                is_cut = is_cut || place == -1;
            }
        }
        std::map<std::string, std::size_t> sheet_of;
        for (auto& [layer, sheet] : layers) {
            sheet_of[layer] = scene_.sheets.size();
            scene_.sheets.push_back({table.track->name + layer + placing->remark +
                                         (is_cut ? " (only a part is drawn)" : ""),
                                     placing->board, table.track, blank_of(table),
                                     std::move(sheet.writes)});
        }
        // An item belongs to the tables that are written for it, or for those that it pushes.
        std::vector<bool> belongs(items_.size());
        for (std::size_t i = items_.size(); i-- > 0;) {
            const Parts key = link.key_of(items_[i].parts);
            if (key.empty() || !(belongs[i] || linker_.marks(table, items_[i], key))) continue;
            if (items_[i].parent != none) belongs[items_[i].parent] = true;
            const auto sheet = sheet_of.find(layer_of(table, *placing, key));
            if (sheet != sheet_of.end() && place_of(*placing, key) != -1)
                scene_.spots[i].push_back({sheet->second, place_of(*placing, key)});
        }
    }

    // A board is drawn alone if no table on it shows most of the items.
    void add_bare_sheet(const Ground& ground) {
        const auto is_on_it = [&](const Spot& spot) {
            return scene_.sheets[spot.sheet].board == ground.board;
        };
        std::size_t shown = 0;
        for (const std::vector<Spot>& spots : scene_.spots)
            shown += std::any_of(spots.begin(), spots.end(), is_on_it);
        if (shown > 0 && (2 * shown >= items_.size() || ground.board > 0 || !has_input_)) return;
        for (std::size_t i = 0; i < items_.size(); ++i) {
            const int place =
                scene_.boards[ground.board].place_of(ground.link.key_of(items_[i].parts));
            if (place != -1) scene_.spots[i].push_back({scene_.sheets.size(), place});
        }
        scene_.sheets.push_back({ground.name, ground.board, nullptr, "", {}});
    }

    const Code& code_;
    Scene& scene_;
    const std::vector<Item>& items_;
    Linker linker_;
    bool has_input_;
    std::size_t start_;  // the step at which the search takes its first item
    std::vector<Ground> grounds_;
};

}  // namespace

Scene::Scene(const Code& code, const Recording& recording, const std::optional<Board>& input)
    : tracks(container_tracks(code, recording)),
      traffic(follow_queues(code, recording, tracks)),
      spots(traffic.items.size()) {
    std::vector<const Track*> others;
    for (const Track& track : tracks) {
        const auto is_this = [&](const Queue& queue) { return queue.track == &track; };
        if (std::none_of(traffic.queues.begin(), traffic.queues.end(), is_this))
            others.push_back(&track);
    }
    tables = tables_of(code, recording, others);
    if (!recording.tree.empty() || (input && input->layout != Layout::own))
        boards = {recording.tree.empty() ? *input : board_of(recording.tree)};
    Composer(code, recording, *this).compose();
}

int Scene::place_of(const Parts& item) const {
    return input_link.fields.empty() ? -1 : boards[0].place_of(input_link.key_of(item));
}

}  // namespace tutor
