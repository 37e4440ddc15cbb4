// Which fields of a queue's items index a table, as the run shows it.
#pragma once

#include <set>

#include "tutor/queues.h"
#include "tutor/tables.h"

namespace tutor {

struct Link {
    std::string shape;                // of the items: see shape_of()
    std::vector<std::size_t> fields;  // for each index in turn; empty if there is no link
    std::size_t votes = 0;            // the items that bear it out

    // Empty for an item of another shape.
    Parts key_of(const Parts& item) const;
};

// A letter for each part. A frontier and the next one hold items of the same shape.
std::string shape_of(const Parts& item);

class Linker {
public:
    explicit Linker(const Traffic& traffic);

    // The fields that the table's first `levels` indexes match, beside most pushes or takes.
    // Several may, on a short run: the best supported come first.
    std::vector<Link> links(const Table& table, std::size_t levels) const;
    Link link(const Table& table, std::size_t levels) const;

    // Whether that entry is written beside the item's push or its take.
    bool marks(const Table& table, const Item& item, const Parts& key) const;

private:
    std::vector<const Parts*> beside(const std::multimap<std::size_t, Parts>& keys,
                                     const Item& item) const;

    const Traffic& traffic_;
    std::set<std::size_t> events_;  // the steps that push or take
};

}  // namespace tutor
