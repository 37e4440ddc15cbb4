// Arguments and results cross between processes as the literals that a person would write. Lists
// are written in C++ braces, and read in those or in the square brackets of an online judge.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace runner {

using Ints = std::vector<int>;
using Lists = std::vector<Ints>;
using Strings = std::vector<std::string>;
using Pair = std::pair<int, int>;
using Pairs = std::vector<Pair>;
// A binary tree, level by level, with nothing for a missing child.
using LevelOrder = std::vector<std::optional<int>>;

// Says what was expected, and how much of the text was still to be read.
struct BadLiteral : std::invalid_argument {
    BadLiteral(const char* expected, std::string_view rest)
        : std::invalid_argument(expected), left(rest.size()) {}
    std::string in(std::string_view whole) const;  // as a sentence, with the place
    std::size_t left;
};

// Skips commas and spaces, then `word` if it comes next.
bool take(std::string_view& text, std::string_view word);
// Takes the bracket that opens a list, and gives the one that must close it.
char take_opening(std::string_view& text, const char* expected);
bool take_closing(std::string_view& text, char bracket);
// Skips the `name =` that may stand before an argument.
void take_name(std::string_view& text);
// The entries before the next bracket, if none of them is a list. It is only a hint.
std::size_t flat_length(std::string_view text);

// Literal<T>::write() adds a value to a text. Literal<T>::read() takes one from the front of a
// text, or throws BadLiteral. Only the types below have them.
template <class T, class = void>
struct Literal;

template <class T>
struct PlainLiteral {
    static void write(std::string& text, const T& value);
    static T read(std::string_view& text);
};
// clang-format off
template <> struct Literal<long long> : PlainLiteral<long long> {};
template <> struct Literal<double> : PlainLiteral<double> {};
template <> struct Literal<bool> : PlainLiteral<bool> {};
template <> struct Literal<char> : PlainLiteral<char> {};
template <> struct Literal<std::string> : PlainLiteral<std::string> {};
// clang-format on

template <class Whole>
struct Literal<Whole, std::enable_if_t<std::is_integral_v<Whole>>> : Literal<long long> {
    static Whole read(std::string_view& text) {
        const std::string_view before = text;
        const long long number = Literal<long long>::read(text);
        if (static_cast<long long>(static_cast<Whole>(number)) != number)
            throw BadLiteral("a number that fits its type", before);
        return static_cast<Whole>(number);
    }
};

template <class T>
struct Literal<std::optional<T>> {
    static void write(std::string& text, const std::optional<T>& value) {
        value ? Literal<T>::write(text, *value) : void(text += "null");
    }
    static std::optional<T> read(std::string_view& text) {
        if (take(text, "null")) return std::nullopt;
        return Literal<T>::read(text);
    }
};

template <class A, class B>
struct Literal<std::pair<A, B>> {
    static void write(std::string& text, const std::pair<A, B>& pair) {
        Literal<A>::write(text += '{', pair.first);
        Literal<B>::write((text += ',') += ' ', pair.second);
        text += '}';
    }
    static std::pair<A, B> read(std::string_view& text) {
        const char closing = take_opening(text, "a pair, such as {0, 1}");
        std::pair<A, B> pair{Literal<A>::read(text), Literal<B>::read(text)};
        if (!take_closing(text, closing)) throw BadLiteral("the end of a pair", text);
        return pair;
    }
};

template <class Item>
struct Literal<std::vector<Item>> {
    static void write(std::string& text, const std::vector<Item>& items);
    static std::vector<Item> read(std::string_view& text);
};

template <class Item>
void Literal<std::vector<Item>>::write(std::string& text, const std::vector<Item>& items) {
    text += '{';
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (i > 0) (text += ',') += ' ';
        Literal<Item>::write(text, items[i]);
    }
    text += '}';
}

template <class Item>
std::vector<Item> Literal<std::vector<Item>>::read(std::string_view& text) {
    const char closing = take_opening(text, "a list in { } or [ ]");
    std::vector<Item> items;
    items.reserve(flat_length(text));
    while (!take_closing(text, closing)) items.push_back(Literal<Item>::read(text));
    return items;
}

// The bulky ones are compiled once, optimised.
template <>
void Literal<Ints>::write(std::string& text, const Ints& items);
extern template struct Literal<Ints>;
extern template struct Literal<Lists>;
extern template struct Literal<Strings>;
extern template struct Literal<Pairs>;

template <class Node>
Node* new_node(int value) {
    Node* node = nullptr;
    if constexpr (std::is_constructible_v<Node, int>) {
        node = new Node(value);
    } else {
        node = new Node{value, nullptr, nullptr};
    }
    node->left = node->right = nullptr;
    return node;
}

// A pointer to a struct with `val`, `left` and `right` is a binary tree. Its nodes are never freed,
// since a function may have freed or relinked them.
template <class Node>
struct Literal<Node*, std::void_t<decltype(Node::val, Node::left, Node::right)>> {
    static void write(std::string& text, const Node* root) {
        LevelOrder values;
        std::vector<const Node*> queue = {root};
        for (std::size_t head = 0; head < queue.size(); ++head) {
            const Node* node = queue[head];
            values.push_back(node ? std::optional<int>(node->val) : std::nullopt);
            if (node) queue.insert(queue.end(), {node->left, node->right});
        }
        while (!values.empty() && !values.back()) values.pop_back();
        Literal<LevelOrder>::write(text, values);
    }
    static Node* read(std::string_view& text) {
        using Changeable = std::remove_const_t<Node>;
        const std::string_view before = text;
        Changeable* root = nullptr;
        std::vector<Changeable**> links = {&root};
        std::size_t next = 0;
        for (const std::optional<int> value : Literal<LevelOrder>::read(text)) {
            if (next++ >= links.size() && value)
                throw BadLiteral("a tree in which every node has a parent", before);
            if (!value) continue;
            Changeable* node = *links[next - 1] = new_node<Changeable>(*value);
            links.insert(links.end(), {&node->left, &node->right});
        }
        return root;
    }
};

template <class... Values>
std::string literals(const Values&... values) {
    std::string text;
    ((text += text.empty() ? "" : ", ", Literal<Values>::write(text, values)), ...);
    return text;
}

// Throws unless only separators are left.
void take_end(std::string_view text);

// Reads a whole text as these values.
template <class... Values>
void read_all(std::string_view text, Values&... values) {
    ((take_name(text), values = Literal<Values>::read(text)), ...);
    take_end(text);
}

template <class Value>
Value read_as(std::string_view text) {
    Value value{};
    read_all(text, value);
    return value;
}

}  // namespace runner
