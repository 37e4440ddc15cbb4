// The learner's turn: runs their function on real input, if they have solved that exercise.
#pragma once

#include <string>
#include <vector>

#include "runner/literal.h"

namespace explore {

struct Turn {
    enum Result { not_needed, not_solved, out_of_contract, failed, answered };
    Result result = not_needed;
    std::string trouble;  // if it failed; or all that its contract takes
    std::string literal;  // what it returned, if it answered

    template <class Value>
    Value result_as() const {
        return result == answered ? runner::read_as<Value>(literal) : Value{};
    }
};

Turn try_shortest_path(const base::Strings& grid);
Turn try_shortest_route(const std::vector<std::vector<int>>& graph, int start, int target);
Turn try_word_ladder(const base::Strings& words, const std::string& from, const std::string& to);

}  // namespace explore
