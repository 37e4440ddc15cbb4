// A kind of input knows how to make its inputs, and which ones the contract allows. It may also
// know how to shrink and draw them, and how they look as places and moves.
#pragma once

#include <cstdint>
#include <mutex>

#include "checker/value.h"

namespace checker {

class Kind;
struct Family;

// Any input seen as places, numbered from 0, and the moves between them.
struct Search {
    Lists graph;
    Ints sources;
    int target = -1;          // if it has one
    int cols = 0;             // of a grid, whose places go row by row
    bool is_one_way = false;  // so that a move and its reverse are two things
};

// The arguments of one call.
struct Input {
    const Kind* kind = nullptr;
    Values arguments;

    const Family* family = nullptr;  // what made it, if it can be made at other sizes
    int scale = 0;                   // and at which size
    long long work_per_unit = 0;     // a tighter budget than the usual one, if not 0
    long long most_questions = 0;    // a limit on calls to a callback, if not 0

    template <class T>
    const T& get(int argument) const {
        return arguments.at(argument).as<T>();
    }
    Input with(int argument, Value value) const;
    std::string text() const;  // as literals
    long long size() const;
    Search search() const;
};
using Inputs = std::vector<Input>;

// What a family strains. Comparing an answer's costs across these tells its faults apart.
enum class Trait { other, deep, wide, many_routes, many_sources, many_walls, narrow, two_lanes };

// Inputs of one pattern, at any size.
template <class Make>
struct Pattern {
    const char* description;  // "a single chain"
    Trait trait;
    Make make;        // from a scale
    int divisor = 1;  // it stops at this fraction of the largest scale, to save time
};
struct Family : Pattern<std::function<Input(int)>> {
    Input at(int scale) const;
};

// In Kind::visible_size(). No search of such an input can honestly use up its budget.
constexpr long long largest_tiny_input = 24;

class Kind {
public:
    // With `own`, it is the answer that chooses what a place is, so a replay draws only its tables.
    enum class Layout { tree, graph, grid, line, words, own };

    Kind(Signature signature, const char* noun, Layout layout)
        : signature(std::move(signature)), noun(noun), layout(layout) {}
    virtual ~Kind() = default;

    const Signature signature;
    const std::string noun;  // for a reader: "graph"
    const Layout layout;
    std::vector<Family> families;
    int largest_scale = 200'000;
    long long fixed_table = 0;  // entries that the contract lets an answer fill in every call

    Input input(Values arguments) const { return {this, std::move(arguments)}; }
    // The input that these literals stand for. If they are malformed or break the contract, a
    // UserError gives the place or the rule.
    Input parse(std::string_view literals) const;
    const Inputs& tiny() const;
    const Inputs& random() const;
    // Valid inputs a little simpler than this one, the boldest first.
    Inputs simpler(const Input& input) const;

    // Calls require() with each rule of the contract.
    virtual void validate(const Input& input) const = 0;
    virtual Search search(const Input& input) const = 0;

    // What work is in proportion to: by default, places plus moves.
    virtual long long size(const Input& input) const;
    // The same for a reader, who sees each cell once however many states it has.
    virtual long long visible_size(const Input& input) const { return size(input); }
    virtual std::string describe(const Input& input) const;  // "6 vertices and 5 edges"
    virtual Strings draw(const Input& /*input*/) const { return {}; }
    virtual Strings labels(const Input& input) const;  // of the places: by default, their numbers

protected:
    // Every input up to some size, smallest first.
    virtual Inputs make_tiny() const = 0;
    virtual Inputs make_random() const = 0;
    // These need not be valid. By default, one argument is made simpler as its type allows.
    virtual Inputs make_simpler(const Input& input) const;

    // `pack` turns what a pattern makes into an Input.
    template <class Patterns, class Pack>
    void add_families(const Patterns& patterns, Pack pack) {
        for (const auto& each : patterns) {
            const auto make = [each, pack](int scale) { return pack(each.make(scale)); };
            families.push_back({{each.description, each.trait, make, each.divisor}});
        }
    }

private:
    mutable std::mutex mutex_;
    mutable Inputs tiny_, random_;
};
using KindPointer = std::shared_ptr<const Kind>;

// Throws a UserError that names `rule`, unless it holds.
void require(bool holds, std::string_view rule);
// The same for a number, which is called `what`.
void require_within(int number, int least, int most, std::string_view what);

// Gives the same numbers with every standard library, which <random>'s distributions do not.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    int below(int bound) {
        state_ = state_ * 6364136223846793005ULL + 1442695040888963407ULL;
        return static_cast<int>((state_ >> 33) % bound);
    }
    int between(int least, int most) { return least + below(most - least + 1); }

    template <class Item>
    void shuffle(std::vector<Item>& items) {
        for (int i = length(items); i > 1; --i) std::swap(items[i - 1], items[below(i)]);
    }

private:
    std::uint64_t state_;
};

// 0, 1, ..., count - 1.
Ints numbers_below(int count);

}  // namespace checker
