// Faults that show in the distances that a search gives.
#include <algorithm>

#include "suspects/suspects.h"

namespace checker {
namespace {

using N = long long;

// Each distance is one too many, and what is not reached may be wrong as well.
bool is_one_too_many(Evidence& e) {
    return e.every_entry([](N got, N right) {
        return got == right + 1 || got == right || right < 0;
    }) && !e.some_entry([](N got, N right) { return right > 0 && got == right; }) &&
           e.some_entry([](N, N right) { return right > 0; });
}

bool is_one_too_few(const Evidence& e) {
    return e.every_entry([](N got, N right) { return right <= 0 || got == right - 1; });
}

bool is_wrong_at_the_start(const Evidence& e) {
    return e.some_entry([](N got, N right) { return right == 0 && got != 0; });
}

// The search gets everywhere, but its rounds are not the layers.
bool has_rounds_out_of_step(Evidence& e) {
    return e.every_difference([](N got, N right) { return got >= 0 && right >= 0; }) &&
           e.right_when_search(is_chain_from_its_end) &&
           !e.right_when_search(has_one_route_to_each);
}

}  // namespace

bool is_too_long(Evidence& e) {
    return e.every_difference([](N got, N right) { return right >= 0 && got > right; });
}

bool loses_its_way(Evidence& e) {
    return e.every_difference([](N got, N right) {
        return right > 0 && (got == -1 || got > right);
    }) && e.some_entry([](N got, N right) { return right > 0 && got == -1; }) &&
           e.some_entry([](N got, N right) { return right > 0 && got == right; });
}

Suspects distance_suspects() {
    using C = Confidence;
    return {
        {"one_too_many", C::exact, is_one_too_many},
        {"one_too_few", C::exact,
         [](Evidence& e) { return is_one_too_few(e) && !is_wrong_at_the_start(e); }},
        {"start_has_no_distance", C::exact,
         [](Evidence& e) { return is_one_too_few(e) && is_wrong_at_the_start(e); }},
        {"start_not_marked", C::exact,
         [](Evidence& e) {
             return e.every_difference([](N got, N right) {
                 return right == 0 || (right == -1 && got == 0);
             }) && is_wrong_at_the_start(e);
         }},
        {"indexed_by_visit", C::exact,
         [](Evidence& e) {
             return e.every_miss([](const Trial& t) {
                 if (!t.right.is<Ints>()) return false;
                 Ints dist = t.right.as<Ints>();
                 dist.erase(std::remove(dist.begin(), dist.end(), -1), dist.end());
                 std::sort(dist.begin(), dist.end());
                 return !dist.empty() && t.got.as<Ints>() == dist;
             });
         }},
        {"unreachable_value", C::likely,
         [](Evidence& e) { return e.every_difference([](N, N right) { return right == -1; }); }},
        {"counts_pops", C::likely,
         [](Evidence& e) { return is_too_long(e) && has_rounds_out_of_step(e); }},
        {"moving_round_size", C::likely,
         [](Evidence& e) {
             return has_rounds_out_of_step(e) && !is_too_long(e) &&
                    e.some_entry([](N got, N right) { return got > right; });
         }},
        {"follows_one_branch", C::likely,
         [](Evidence& e) {
             return loses_its_way(e) && e.right_when_search(is_chain_from_its_end) &&
                    !e.right_when_search(has_one_route_to_each);
         }},
        {"too_few_moves", C::possible,
         [](Evidence& e) {
             return e.every_difference(
                 [](N got, N right) { return got >= 0 && (got < right || right == -1); });
         }},
        {"never_spreads", C::possible,
         [](Evidence& e) {
             return e.every_entry([](N got, N right) { return right <= 0 || got == -1; }) ||
                    e.every_entry([](N got, N right) { return got == (right > 1 ? -1 : right); });
         }},
    };
}

Suspects for_one_distance(const Suspects& suspects) {
    return renamed(renamed(suspects, "start_not_marked", "start_is_target"),
                   "start_has_no_distance", "one_too_few");
}

}  // namespace checker
