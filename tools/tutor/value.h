// What a variable held at one moment.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace tutor {

struct Value {
    // The letters are those that probe_runtime.h writes.
    enum class Kind : char {
        integer = 'i',
        natural = 'u',  // of an unsigned type
        boolean = 'b',
        character = 'c',
        real = 'f',
        string = '"',
        unset = '?',   // never given a value
        opaque = '_',  // a pointer, an iterator, a lambda
        node = 'P',    // a pointer to node `number` of Recording::tree, or -1 for null
        alias = '&',   // a reference to the whole of another variable, whose index is `number`
        list = 'L',    // a vector, a deque, an array
        queue = 'Q',   // front first
        stack = 'K',   // top last
        heap = 'H',    // top first, and the rest in no useful order
        set = 'S',
        map = 'M',  // each item is a tuple of a key and its value
        tuple = 'T',
        record = 'R',
    };

    Kind kind = Kind::opaque;
    long long number = 0;      // for a container or a string, its size
    std::string text;          // of a string, a real or a node
    std::string field;         // its name, if it is part of a record
    std::vector<Value> items;  // of a long container, only the first

    bool is_number() const;     // booleans and characters too
    bool is_container() const;  // list to map
    bool is_cut() const { return is_container() && number > static_cast<long long>(items.size()); }
};

// The numbers and words in a queue's item or a table's key: (3, (0, 1)) has three.
using Parts = std::vector<Value>;
Parts parts_of(const Value& value);

// Of a binary tree. Its children are indexes, or -1.
struct Node {
    std::string label;
    int left = -1;
    int right = -1;
};

bool operator==(const Value& a, const Value& b);
inline bool operator!=(const Value& a, const Value& b) {
    return !(a == b);
}

// Takes one value from the front of a note. Whatever is malformed becomes opaque.
Value take_value(std::string_view& note);

// As a person would write it: 3, 'S', (0, 1), {2, 5}, {0: 1}. What passes `width` becomes "...".
std::string to_text(const Value& value, std::size_t width = 200);

// What became of a variable, in a few phrases: "dist[2] = 1", "q gains 5". `before` is null if it
// is new.
std::vector<std::string> differences(const std::string& name, const Value* before,
                                     const Value& after);

}  // namespace tutor
