#include "tutor/links.h"

#include <algorithm>

namespace tutor {
namespace {

using Fields = std::vector<std::size_t>;

bool is_same(const Value& a, const Value& b) {
    return a.is_number() && b.is_number() ? a.number == b.number : a == b;
}

// Adds each way to go on from `fields` so that they pick the key out of the item.
void add_matches(const Parts& item, const Parts& key, std::size_t levels, Fields& fields,
                 std::set<Fields>& found) {
    if (fields.size() == levels) {
        found.insert(fields);
        return;
    }
    for (std::size_t field = 0; field < item.size() && fields.size() < key.size(); ++field) {
        if (!is_same(item[field], key[fields.size()]) ||
            std::count(fields.begin(), fields.end(), field) > 0)
            continue;
        fields.push_back(field);
        add_matches(item, key, levels, fields, found);
        fields.pop_back();
    }
}

}  // namespace

std::string shape_of(const Parts& item) {
    std::string shape;
    for (const Value& part : item) shape += part.is_number() ? 'i' : static_cast<char>(part.kind);
    return shape;
}

Parts Link::key_of(const Parts& item) const {
    Parts key;
    for (std::size_t i = 0; i < fields.size() && shape_of(item) == shape; ++i)
        key.push_back(item[fields[i]]);
    return key;
}

Linker::Linker(const Traffic& traffic) : traffic_(traffic) {
    for (const Item& item : traffic.items) events_.insert({item.pushed, item.taken});
    events_.insert(none);
}

std::vector<const Parts*> Linker::beside(const std::multimap<std::size_t, Parts>& keys,
                                         const Item& item) const {
    std::vector<const Parts*> found;
    const auto add = [&](std::size_t from, std::size_t event) {
        const auto end = keys.lower_bound(*events_.upper_bound(event));
        for (auto key = keys.lower_bound(from); key != end; ++key) found.push_back(&key->second);
    };
    const auto push = events_.find(item.pushed);
    add(push == events_.begin() ? 0 : *std::prev(push) + 1, item.pushed);
    if (item.taken != none) add(item.taken, item.taken);
    return found;
}

std::vector<Link> Linker::links(const Table& table, std::size_t levels) const {
    constexpr std::size_t most_parts = 6;
    std::map<std::pair<std::string, Fields>, std::size_t> votes;
    std::map<std::string, std::size_t> voters;
    for (const Item& item : traffic_.items) {
        if (item.parts.size() > most_parts || levels == 0) continue;
        const std::vector<const Parts*> keys = beside(table.uses, item);
        std::set<Fields> found;
        Fields fields;
        for (const Parts* key : keys) add_matches(item.parts, *key, levels, fields, found);
        for (const Fields& each : found) ++votes[{shape_of(item.parts), each}];
        voters[shape_of(item.parts)] += keys.empty() ? 0 : 1;
    }
    std::vector<Link> found;
    for (const auto& [link, count] : votes) {
        if (3 * count >= 2 * voters[link.first]) found.push_back({link.first, link.second, count});
    }
    std::stable_sort(found.begin(), found.end(),
                     [](const Link& a, const Link& b) { return a.votes > b.votes; });
    return found;
}

Link Linker::link(const Table& table, std::size_t levels) const {
    const std::vector<Link> all = links(table, levels);
    return all.empty() ? Link{} : all[0];
}

bool Linker::marks(const Table& table, const Item& item, const Parts& key) const {
    const std::vector<const Parts*> keys = beside(table.marks, item);
    return std::any_of(keys.begin(), keys.end(), [&](const Parts* other) {
        return std::equal(key.begin(), key.end(), other->begin(), other->end(), is_same);
    });
}

}  // namespace tutor
