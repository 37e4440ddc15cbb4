// One argument or result of a call, of whatever type the exercise's signature gives it.
#pragma once

#include <functional>
#include <memory>
#include <typeinfo>

#include "runner/literal.h"

namespace checker {

using runner::Ints;
using runner::LevelOrder;
using runner::Lists;
using runner::literals;
using runner::Pair;
using runner::Pairs;
using runner::Strings;
using Numbers = std::vector<long long>;

template <class Container>
int length(const Container& items) {
    return static_cast<int>(items.size());
}

// It never changes, so a copy costs nothing.
class Value {
public:
    Value() = default;
    template <class T>
    Value(T held) : Value(static_cast<Any*>(new Held<T>(std::move(held))), {}) {}

    explicit operator bool() const { return any_ != nullptr; }
    template <class T>
    bool is() const {
        return any_->type() == typeid(T);
    }
    template <class T>
    const T& as() const {
        require_type(typeid(T));
        return static_cast<const Held<T>&>(*any_).held;
    }
    std::optional<long long> number() const { return any_->number(); }
    int length() const { return any_->length(); }  // of a list or a string; otherwise -1

    void write(std::string& text) const { any_->write(text); }
    std::string text() const;
    // Another value of this type, from the front of `text`.
    Value read(std::string_view& text) const { return any_->read(text); }
    // Others of this type that are one step smaller.
    std::vector<Value> simpler() const { return any_->simpler(); }

    struct Any {
        virtual ~Any() = default;
        virtual const std::type_info& type() const = 0;
        virtual std::optional<long long> number() const = 0;
        virtual int length() const = 0;
        virtual void write(std::string& text) const = 0;
        virtual Value read(std::string_view& text) const = 0;
        virtual std::vector<Value> simpler() const = 0;
    };
    template <class T>
    struct Held;

private:
    Value(Any* any, std::nullptr_t);
    void require_type(const std::type_info& wanted) const;
    std::shared_ptr<const Any> any_;
};
using Values = std::vector<Value>;

template <class T, class = void>
inline constexpr bool is_list = false;
template <class T>
inline constexpr bool is_list<T, std::void_t<typename T::iterator>> = true;

template <class T>
struct Value::Held final : Any {
    explicit Held(T value) : held(std::move(value)) {}
    const std::type_info& type() const override { return typeid(T); }
    void write(std::string& text) const override { runner::Literal<T>::write(text, held); }
    Value read(std::string_view& text) const override { return runner::Literal<T>::read(text); }
    std::optional<long long> number() const override {
        if constexpr (std::is_integral_v<T>) return held;
        return std::nullopt;
    }
    int length() const override {
        if constexpr (is_list<T>) return checker::length(held);
        return -1;
    }
    // A number gets nearer to 0, and a list loses one entry.
    Values simpler() const override {
        Values all;
        if constexpr (std::is_integral_v<T>) {
            if (held > T{}) all = {static_cast<T>(held / 2), static_cast<T>(held - 1)};
        } else if constexpr (is_list<T>) {
            for (int gone = length() - 1; gone >= 0; --gone) {
                T rest = held;
                rest.erase(rest.begin() + gone);
                all.emplace_back(std::move(rest));
            }
        }
        return all;
    }
    T held;
};

// The usual ones are compiled once.
extern template struct Value::Held<int>;
extern template struct Value::Held<Ints>;
extern template struct Value::Held<Lists>;
extern template struct Value::Held<Strings>;
extern template struct Value::Held<Pairs>;

// The types of a function's parameters and of its result, as a value of each.
struct Signature {
    Values parameters;
    Value result;
    bool is_code = true;  // false if a literal stands for a callback
};

// The checker holds a tree as its level order, and a callback as the adjacency lists behind it.
template <class T>
using Stored =
    std::conditional_t<std::is_pointer_v<T>, LevelOrder,
                       std::conditional_t<std::is_same_v<T, std::function<Ints(int)>>, Lists, T>>;

// Give it a null pointer of the function's type.
template <class Result, class... Parameters>
Signature signature_of(Result (* /*function*/)(Parameters...)) {
    return {Values{Value(Stored<std::decay_t<Parameters>>{})...}, Stored<Result>{},
            !(std::is_same_v<std::decay_t<Parameters>, std::function<Ints(int)>> || ...)};
}

}  // namespace checker
