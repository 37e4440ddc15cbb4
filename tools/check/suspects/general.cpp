// Faults that any function can have: crashes, limits that are too small, and wasted work.
#include <algorithm>
#include <cstdlib>

#include "suspects/suspects.h"

namespace checker {
namespace {

bool crashed_by(const Evidence& e, Crash crash) {
    return e.autopsy.crash == crash;
}

bool ran_out_of_stack(const Evidence& e) {
    return e.ended(Ending::too_deep) || crashed_by(e, Crash::no_stack);
}

bool has_huge_frame(Evidence& e) {
    if (crashed_by(e, Crash::no_stack))
        return !e.passes_tiny() && !e.right_when_search(has_nowhere_to_go);
    return e.ended(Ending::too_deep) && e.smallest.outcome.usage.depth < 500;
}

bool never_ends(Evidence& e) {
    return e.smallest.ran_away() && !e.passes_tiny() && !has_huge_frame(e);
}

bool is_too_slow(Evidence& e) {
    return e.smallest.ran_away() && !ran_out_of_stack(e) && e.passes_tiny();
}

bool grows_only_on(Evidence& e, Trait trait) {
    return is_too_slow(e) && e.growth(trait) > 1.3 && e.growth(Trait::deep) < 1.2 &&
           e.growth(Trait::wide) < 1.2;
}

bool holds_much_memory(const Evidence& e) {
    return e.smallest.outcome.usage.peak > 16'000 + 100 * e.smallest.input.size();
}

bool mostly_shifts(Evidence& e) {
    const Usage& used = e.smallest.outcome.usage;
    return is_too_slow(e) && used.moved / runner::moved_bytes_per_work > used.work / 2;
}

bool mostly_copies(Evidence& e) {
    const Usage& used = e.smallest.outcome.usage;
    return is_too_slow(e) &&
           (used.allocated > used.work * 3 / 4 || e.ended(Ending::too_much_memory)) &&
           !grows_only_on(e, Trait::many_routes) && !grows_only_on(e, Trait::many_sources);
}

long long longest_distance(const Evidence& e) {
    const Numbers all = e.distances(e.smallest.input, e.smallest.right);
    return all.empty() ? 0 : *std::max_element(all.begin(), all.end());
}

// The failure begins just where a count passes what 8 or 16 bits can hold.
bool begins_at_a_power_of_two(Evidence& e) {
    if (!e.passes_probes()) return false;
    const Search search = e.smallest.input.search();
    const Numbers counts = {longest_distance(e), search.cols,
                            length(search.graph) / std::max(1, search.cols)};
    for (const long long count : counts) {
        for (const long long limit : {128, 256, 32'768, 65'536}) {
            if (std::llabs(count - limit) <= 2) return true;
        }
    }
    return false;
}

bool wrong_only_when_large(const Evidence& e) {
    return e.passes_probes() && e.smallest.returned() && !e.smallest.asked_too_much();
}

// What is left of the right number in 8 or 16 bits. A -1 is more likely to mean "no route".
bool has_wrapped_round(Evidence& e) {
    if (!wrong_only_when_large(e)) return false;
    const long long got = e.smallest.got.number().value_or(0);
    const long long right = e.smallest.right.number().value_or(0);
    return got != -1 && got != right && (right - got) % 256 == 0;
}

bool right_when_routes_are_short(const Evidence& e) {
    return e.right_on(Trait::wide, e.subject.kind.largest_scale);
}

}  // namespace

Suspects crash_suspects() {
    using C = Confidence;
    return {
        {"leftover_throw", C::exact, [](Evidence& e) { return e.smallest.not_started(); }},
        {"ends_the_program", C::exact, [](Evidence& e) { return e.ended(Ending::exited); }},
        {"waits", C::exact, [](Evidence& e) { return e.ended(Ending::waited); }},
        {"reads_input", C::exact, [](Evidence& e) { return e.ended(Ending::read_input); }},
        {"dangling_reference", C::exact,
         [](Evidence& e) { return crashed_by(e, Crash::freed_memory); }},
        {"empty_queue", C::exact,
         [](Evidence& e) { return crashed_by(e, Crash::empty_container); }},
        {"missing_return", C::exact, [](Evidence& e) { return crashed_by(e, Crash::no_return); }},
        {"integer_overflow", C::exact, [](Evidence& e) { return crashed_by(e, Crash::overflow); }},
        {"huge_local_array", C::exact, has_huge_frame},
        {"deep_recursion", C::exact,
         [](Evidence& e) { return ran_out_of_stack(e) && e.passes_tiny() && !has_huge_frame(e); }},
        {"fixed_capacity", C::exact,
         [](Evidence& e) {
             return crashed_by(e, Crash::bad_index) && begins_at_a_power_of_two(e);
         }},
        {"narrow_integer", C::exact, begins_at_a_power_of_two},
        {"narrow_integer", C::exact, has_wrapped_round},
        {"fixed_capacity", C::likely,
         [](Evidence& e) { return crashed_by(e, Crash::bad_index) && e.passes_probes(); }},
        {"small_infinity", C::likely,
         [](Evidence& e) {
             return wrong_only_when_large(e) && longest_distance(e) >= 90 &&
                    !e.right_on(Trait::deep, e.subject.kind.largest_scale) &&
                    e.smallest.input.family != nullptr &&
                    e.smallest.input.family->trait != Trait::two_lanes &&
                    right_when_routes_are_short(e);
         }},
        {"gives_up", C::likely,
         [](Evidence& e) {
             return wrong_only_when_large(e) &&
                    !e.right_on(Trait::deep, e.subject.kind.largest_scale) &&
                    !right_when_routes_are_short(e);
         }},
        {"bad_index", C::possible, [](Evidence& e) { return crashed_by(e, Crash::bad_index); }},
        {"small_infinity", C::possible,
         [](Evidence& e) {
             return wrong_only_when_large(e) && e.smallest.got.number() == -1 &&
                    2 * longest_distance(e) > e.smallest.input.size();
         }},
        {"fixed_capacity", C::possible,
         [](Evidence& e) {
             return (crashed_by(e, Crash::bad_index) && e.passes_tiny()) ||
                    wrong_only_when_large(e);
         }},
    };
}

Suspects runaway_suspects() {
    using C = Confidence;
    return {
        {"never_pops", C::likely,
         [](Evidence& e) {
             return never_ends(e) && !ran_out_of_stack(e) &&
                    !e.right_when_search(has_nowhere_to_go);
         }},
        {"never_marks", C::likely,
         [](Evidence& e) { return never_ends(e) && e.right_when_search(has_nowhere_to_go); }},
        {"marks_on_pop", C::exact,
         [](Evidence& e) { return grows_only_on(e, Trait::many_routes) && holds_much_memory(e); }},
        {"tries_every_route", C::likely,
         [](Evidence& e) { return grows_only_on(e, Trait::many_routes) && !holds_much_memory(e); }},
        {"search_per_source", C::exact,
         [](Evidence& e) { return grows_only_on(e, Trait::many_sources); }},
        {"shifts_a_vector", C::exact, mostly_shifts},
        {"copies_at_every_step", C::exact, mostly_copies},
        {"scans_a_list", C::likely,
         [](Evidence& e) { return is_too_slow(e) && e.growth(Trait::wide) > 1.7; }},
        {"repeated_sweeps", C::likely,
         [](Evidence& e) {
             return is_too_slow(e) && e.growth(Trait::wide) <= 1.7 &&
                    std::max({e.growth(Trait::deep), e.growth(Trait::many_walls),
                              e.growth(Trait::narrow)}) > 1.7;
         }},
        {"scans_a_list", C::possible, is_too_slow},
    };
}

}  // namespace checker
