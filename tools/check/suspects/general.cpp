// What any function can do wrong: crashes, limits that are too small, and wasted work.
#include <algorithm>
#include <cstdlib>

#include "checker/leftovers.h"
#include "suspects/suspects.h"

namespace checker {
namespace {

template <Ending ending>
bool ended(Evidence& e) {
    return e.ended(ending);
}

template <Crash crash>
bool crashed_by(Evidence& e) {
    return e.autopsy.crash == crash;
}

bool reads_unset_memory(Evidence& e) {
    if (e.failure.fill) return true;
    // These crashes read memory too, and the sanitizer has said more about them.
    if (e.autopsy.crash == Crash::freed_memory || e.autopsy.crash == Crash::no_return) return false;
    return !e.passes_probes() && depends_on_memory(e.subject, e.smallest.input);
}

// It prints over eight times as much for an input four times as large.
bool prints_ever_more(Evidence& e) {
    const Kind& kind = e.subject.kind;
    const Family& family = e.smallest.input.family ? *e.smallest.input.family : kind.families[0];
    const auto bytes_at = [&](int scale) {
        return e.subject.watch({family.at(scale)}, Mode::prints, 1'000'000).printed.size();
    };
    // An answer that queues each vertex many times prints more too, but only where paths abound.
    return family.trait != Trait::many_routes && bytes_at(160) > 8 * bytes_at(40);
}

bool has_huge_frame(Evidence& e) {
    if (e.autopsy.crash == Crash::no_stack)
        return !e.passes_tiny() && !e.shows("right_with_nowhere_to_go");
    return e.ended(Ending::too_deep) && e.smallest.outcome.usage.depth < 500;
}

template <Trait trait>
bool grows_only_on(Evidence& e) {
    return e.growth(trait) > 1.3 && e.growth(Trait::deep) < 1.2 && e.growth(Trait::wide) < 1.2;
}

bool mostly_shifts(Evidence& e) {
    const Usage& used = e.smallest.outcome.usage;
    return used.moved / runner::moved_bytes_per_work > used.work / 2;
}

bool mostly_copies(Evidence& e) {
    const Usage& used = e.smallest.outcome.usage;
    return used.allocated > used.work * 3 / 4 || e.ended(Ending::too_much_memory);
}

bool is_quadratic_when_deep(Evidence& e) {
    return std::max({e.growth(Trait::deep), e.growth(Trait::many_walls), e.growth(Trait::narrow)}) >
           1.7;
}

long long longest_distance(const Evidence& e) {
    const Numbers all = e.distances(e.smallest.input, e.smallest.right);
    return all.empty() ? 0 : *std::max_element(all.begin(), all.end());
}

// The failure begins just where a count passes what 8 or 16 bits can hold.
bool begins_at_a_power_of_two(Evidence& e) {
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

// What is left of the right number in 8 or 16 bits. A -1 is more likely to mean "no path".
bool has_wrapped_round(Evidence& e) {
    const long long got = e.smallest.got.number().value_or(0);
    const long long right = e.smallest.right.number().value_or(0);
    return got != -1 && got != right && (right - got) % 256 == 0;
}

template <Trait trait>
bool is_right_on_largest(Evidence& e) {
    return e.right_on(trait, e.subject.kind.largest_scale);
}

}  // namespace

Tests general_tests() {
    return {
        {"returned", [](Evidence& e) { return e.smallest.returned(); }},
        {"ran_away", [](Evidence& e) { return e.smallest.ran_away(); }},
        {"not_started", [](Evidence& e) { return e.smallest.not_started(); }},
        {"asked_too_much", [](Evidence& e) { return e.smallest.asked_too_much(); }},
        {"passes_tiny", [](Evidence& e) { return e.passes_tiny(); }},
        {"passes_small", [](Evidence& e) { return e.passes_probes(); }},
        {"needs_earlier_calls",
         [](Evidence& e) { return e.failure.depends_on_earlier_calls && e.failure.repeats(); }},
        {"exited", ended<Ending::exited>},
        {"waited", ended<Ending::waited>},
        {"read_input", ended<Ending::read_input>},
        {"used_freed_memory", crashed_by<Crash::freed_memory>},
        {"took_from_empty", crashed_by<Crash::empty_container>},
        {"fell_off_the_end", crashed_by<Crash::no_return>},
        {"overflowed", crashed_by<Crash::overflow>},
        {"followed_null", crashed_by<Crash::null_pointer>},
        {"out_of_bounds", crashed_by<Crash::bad_index>},
        {"out_of_stack",
         [](Evidence& e) { return e.ended(Ending::too_deep) || crashed_by<Crash::no_stack>(e); }},
        {"huge_frame", has_huge_frame},
        {"reads_unset_memory", reads_unset_memory},

        {"too_slow",
         [](Evidence& e) {
             return e.smallest.ran_away() && e.passes_tiny() && !e.shows("out_of_stack");
         }},
        {"prints_ever_more", prints_ever_more},
        {"slow_with_many_paths", grows_only_on<Trait::many_routes>},
        {"slow_with_many_sources", grows_only_on<Trait::many_sources>},
        {"holds_much_memory",
         [](Evidence& e) {
             return e.smallest.outcome.usage.peak > 16'000 + 100 * e.smallest.size;
         }},
        {"mostly_shifts", mostly_shifts},
        {"mostly_copies", mostly_copies},
        {"above_linear_when_wide", [](Evidence& e) { return e.growth(Trait::wide) > 1.2; }},
        {"quadratic_when_wide", [](Evidence& e) { return e.growth(Trait::wide) > 1.7; }},
        {"quadratic_when_deep", is_quadratic_when_deep},

        {"begins_at_a_power_of_two", begins_at_a_power_of_two},
        {"wrapped_round", has_wrapped_round},
        {"needs_a_long_path", [](Evidence& e) { return longest_distance(e) >= 90; }},
        {"right_when_deep", is_right_on_largest<Trait::deep>},
        {"right_when_wide", is_right_on_largest<Trait::wide>},
    };
}

}  // namespace checker
