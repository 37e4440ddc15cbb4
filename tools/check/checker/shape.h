// A shape is one kind of input: how to make it, shrink it, measure it and draw it.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "checker/input.h"

namespace checker {

// What a family strains. Comparing an answer's costs across these tells its faults apart.
enum class Trait { other, deep, wide, many_routes, many_sources, many_walls, narrow, two_lanes };

struct Family {
    const char* description;  // "a single chain"
    Trait trait;
    Input (*make)(int scale);
    int divisor = 1;  // it stops at this fraction of the largest scale, to save time
};

// Any input seen as a search in a graph.
struct Search {
    Lists graph;
    Ints sources;
    bool is_one_way = false;  // so that an edge and its reverse are two things
};

class Shape {
public:
    virtual ~Shape() = default;

    virtual std::string noun() const = 0;
    virtual std::string arguments(const Input& input) const = 0;
    // The reverse, which checks the contract: see read_all() and require().
    virtual Input parse(std::string_view arguments) const = 0;
    // False if the function is handed something else, made from those arguments.
    virtual bool passes_literals() const { return true; }
    // What work is in proportion to: cells, or vertices plus edges.
    virtual long long size(const Input& input) const = 0;
    // The same for a reader, who sees each cell once however many states it has.
    virtual long long visible_size(const Input& input) const { return size(input); }
    virtual std::string describe(const Input& input) const = 0;
    virtual Strings draw(const Input& input) const = 0;
    virtual Search as_search(const Input& input) const = 0;

    // Every input up to some size, smallest first.
    virtual Inputs tiny() const = 0;
    virtual Inputs random() const = 0;
    virtual const std::vector<Family>& families() const = 0;
    virtual int largest_scale() const { return 200'000; }
    // Valid inputs a little simpler than this one, the boldest first.
    virtual Inputs simpler(const Input& input) const = 0;

    Input make(const Family& family, int scale) const {
        Input input = adapt(family.make(scale));
        input.family = &family;
        input.scale = scale;
        return input;
    }

protected:
    // For shapes that borrow another's families.
    virtual Input adapt(Input input) const { return input; }
};

using ShapePointer = std::shared_ptr<const Shape>;

// For parse(): throws a UserError that names `rule`, unless it holds.
void require(bool holds, const std::string& rule);
// Checks that a grid is a rectangle of these letters, and no larger than the checker's.
void require_grid(const Strings& rows, const std::string& letters);
// Checks that `number`, which is called `what`, lies from `least` to `most`.
void require_within(int number, int least, int most, const std::string& what);

// For stars. Nine vertices in ten hang from 0, and the rest from some of those, so that it shows if
// the long queue loses any. This gives the one that v hangs from.
int above_in_star(int v, int vertices);

enum class Ends { none, start, start_and_target, sources };
enum class Extra { none, countable_routes, counted_questions, listed_edges };
ShapePointer graph_shape(Ends ends, Extra extra = Extra::none);
ShapePointer friendships_shape();
ShapePointer tree_shape();
ShapePointer parents_shape();
ShapePointer presses_shape();
ShapePointer words_shape();

enum class GridKind { maze, table, cell };
ShapePointer grid_shape(GridKind kind, const std::vector<Family>& more = {});

}  // namespace checker
