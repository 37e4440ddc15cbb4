// The one way in which a function is called: by the runner, under a debugger and in a race. Its
// signature says how to read its arguments and write its result.
#pragma once

#include <functional>
#include <tuple>

#include "literal.h"

namespace runner {

// A function, with its arguments ready.
class Invocation {
public:
    virtual void operator()() = 0;

protected:
    ~Invocation() = default;
};

// Reads the arguments, lets `around` make the call, and writes the result.
std::string call_answer(std::string_view arguments, void (*around)(Invocation&));

inline long long questions_asked = 0;  // of a callback, in the present call

// A callback is written as the adjacency lists behind it.
template <>
struct Literal<std::function<Ints(int)>> {
    template <class Graph = Lists>
    static std::function<Ints(int)> read(std::string_view& text) {
        return [graph = Literal<Graph>::read(text)](int vertex) {
            ++questions_asked;
            if (vertex >= 0 && vertex < static_cast<int>(graph.size())) return graph[vertex];
            throw std::invalid_argument("there is no vertex " + std::to_string(vertex));
        };
    }
};

// The result of a void function is what it leaves in the arguments that it can change.
template <class Result, class... Parameters, class Callee>
std::string call_as(Callee callee, std::string_view text, void (*around)(Invocation&)) {
    struct Call final : Invocation {
        explicit Call(Callee callee) : callee(callee) {}
        void operator()() override {
            if constexpr (std::is_void_v<Result>) {
                std::apply(callee, arguments);
            } else {
                result = std::apply(callee, arguments);
            }
        }

        Callee callee;
        std::tuple<std::decay_t<Parameters>...> arguments;
        std::conditional_t<std::is_void_v<Result>, bool, std::decay_t<Result>> result{};
    } call(callee);
    std::apply([&](auto&... each) { read_all(text, each...); }, call.arguments);
    questions_asked = 0;
    if constexpr (std::is_void_v<Result>) {
        const std::string before =
            std::apply(literals<std::decay_t<Parameters>...>, call.arguments);
        around(call);
        const std::string after = std::apply(literals<std::decay_t<Parameters>...>, call.arguments);
        return after == before ? "nothing" : "nothing, and left its arguments as " + after;
    } else {
        around(call);
        return literals(call.result);
    }
}

template <class Result, class... Parameters>
std::string call_with_literals(Result (*function)(Parameters...), std::string_view text,
                               void (*around)(Invocation&)) {
    return call_as<Result, Parameters...>(function, text, around);
}

// On an object of its own, which is never destroyed, as on an online judge.
template <class Result, class Class, class... Parameters>
std::string call_with_literals(Result (Class::*member)(Parameters...), std::string_view text,
                               void (*around)(Invocation&)) {
    return call_as<Result, Parameters...>(
        [member](auto&... each) -> Result { return ((new Class())->*member)(each...); }, text,
        around);
}
template <class Result, class Class, class... Parameters>
std::string call_with_literals(Result (Class::*member)(Parameters...) const, std::string_view text,
                               void (*around)(Invocation&)) {
    return call_as<Result, Parameters...>(
        [member](auto&... each) -> Result { return ((new Class())->*member)(each...); }, text,
        around);
}

template <class Status, class... Parameters>
std::string call_main(Status (*function)(Parameters...), std::string_view /*text*/,
                      void (*around)(Invocation&)) {
    struct Call final : Invocation {
        void operator()() override {
            char name[] = "program";
            char* words[] = {name, nullptr};
            if constexpr (sizeof...(Parameters) == 0) {
                status = callee();
            } else {
                status = callee(1, words);
            }
        }

        Status (*callee)(Parameters...);
        long long status = 0;
    } call;
    call.callee = function;
    around(call);
    return std::to_string(call.status);
}

}  // namespace runner
