#include "explore/report.h"

#include <iostream>

#include "project/project.h"

namespace explore {
namespace {

// Routes are checked, not compared: any shortest one is right.
std::string fault_in(const Routes& routes, const Request& request) {
    const base::Strings& route = routes.learner;
    if (route.empty()) return routes.reference.empty() ? "" : "it found no route, but there is one";
    if (route.front() != request.from) return "its route does not start at " + request.from;
    if (route.back() != request.to) return "its route does not end at " + request.to;
    for (std::size_t step = 1; step < route.size(); ++step) {
        if (std::string fault = routes.fault_in_step(step); !fault.empty()) return fault;
    }
    return route.size() == routes.reference.size() ? "" : "its route is not a shortest one";
}

std::string hops_of(const base::Strings& route) {
    return std::to_string(static_cast<long long>(route.size()) - 1);
}

void say_names(const std::string& label, const base::Strings& route) {
    constexpr std::size_t most = 1000;
    base::Strings shown;
    for (std::size_t i = 0; i < route.size(); ++i) {
        if (i < most / 2 || i + most / 2 >= route.size()) {
            shown.push_back(base::shorten(route[i], 200));
        } else if (i == most / 2) {
            shown.push_back("(" + base::with_commas(route.size() - most) + " more)");
        }
    }
    say(label, route.empty() ? "none" : base::join(shown, " -> "));
}

}  // namespace

void say(const std::string& label, const std::string& text) {
    const std::string line = label + ": " + base::replace_all(base::printable(text), "\n", " ");
    if (label == "moves" || label == "hops") {
        std::cout << base::paint(base::Colour::bold, line);
    } else {
        std::cout << (label == "warning" ? base::paint(base::Colour::yellow, line) : line);
    }
    std::cout << '\n' << std::flush;
}

void say_what_was_read(const Request& request, const std::string& format, const std::string& size,
                       const base::Strings& notes) {
    say("file", request.name);
    say("format", format);
    say("size", size);
    for (const std::string& note : notes) say("note", note);
}

void say_whose_code(const std::string& exercise, const Turn& turn) {
    switch (turn.result) {
        case Turn::not_needed:
            return say("code", "none was needed, because the start is the end");
        case Turn::not_solved:
            return say("code",
                       "the reference " + exercise + " (yours runs here once it passes its check)");
        case Turn::out_of_contract:
            return say("code",
                       "the reference " + exercise + ", because yours takes only " + turn.trouble);
        case Turn::failed:
            say("warning", "your " + exercise + " gave no answer on this input. " + turn.trouble);
            return say("code", "the reference " + exercise + ", in place of yours");
        case Turn::answered:
            return say("code", "your " + exercise + ", from " +
                                   project::shown(project::find_exercise(exercise).answer()));
    }
}

base::Strings say_route(const std::string& exercise, const Turn& turn, const Request& request,
                        const Routes& routes) {
    say_whose_code(exercise, turn);
    const bool learners = turn.result == Turn::answered;
    const base::Strings& route = learners ? routes.learner : routes.reference;
    say("hops", hops_of(route));
    say_names("route", route);
    const std::string fault = learners ? fault_in(routes, request) : "";
    if (fault.empty()) return route;
    say("warning", "your " + exercise + " differs from the reference, which gives " +
                       hops_of(routes.reference) + ": " + fault);
    say_names("the reference's route", routes.reference);
    return routes.reference;
}

}  // namespace explore
