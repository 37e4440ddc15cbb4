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

template <class Result, class... Parameters>
std::string call_with_literals(Result (*function)(Parameters...), std::string_view text,
                               void (*around)(Invocation&)) {
    struct Call final : Invocation {
        void operator()() override { result = std::apply(callee, arguments); }
        Result (*callee)(Parameters...);
        std::tuple<std::decay_t<Parameters>...> arguments;
        std::decay_t<Result> result{};
    } call;
    call.callee = function;
    std::apply([&](auto&... each) { read_all(text, each...); }, call.arguments);
    questions_asked = 0;
    around(call);
    return literals(call.result);
}

}  // namespace runner
