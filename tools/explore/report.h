// The lines that the three commands print.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "explore/learner.h"
#include "explore/request.h"

namespace explore {

// One line, "label: text". Whatever is in `text` stays text.
void say(const std::string& label, const std::string& text);

void say_what_was_read(const Request& request, const std::string& format, const std::string& size,
                       const base::Strings& notes);

// Says whose code ran, and what went wrong with the learner's if it gave no answer.
void say_whose_code(const std::string& exercise, const Turn& turn);

struct Routes {
    base::Strings reference;
    base::Strings learner;  // if the learner's code gave an answer
    // What is wrong with going from learner[step - 1] to learner[step]; empty if nothing is.
    std::function<std::string(std::size_t step)> fault_in_step;
};

// Prints the hops and the route: the learner's if there is one, and how it is wrong if it is.
// Gives a route that is right.
base::Strings say_route(const std::string& exercise, const Turn& turn, const Request& request,
                        const Routes& routes);

}  // namespace explore
