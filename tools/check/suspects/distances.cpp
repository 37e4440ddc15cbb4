// How the distances that a result implies differ from the right ones.
#include <algorithm>

#include "suspects/suspects.h"

namespace checker {
namespace {

using N = long long;

// What is not reached may be wrong as well.
bool is_one_too_many(Evidence& e) {
    return e.every_entry([](N got, N right) { return right <= 0 || got == right + 1; }) &&
           e.some_entry([](N, N right) { return right > 0; });
}

bool is_one_too_few(Evidence& e) {
    return e.every_entry([](N got, N right) { return right <= 0 || got == right - 1; });
}

// Sometimes right, never too short, and sometimes misses what can be reached.
bool loses_its_way(Evidence& e) {
    return e.every_entry([](N got, N right) {
        return got == right || (right > 0 && (got == -1 || got > right));
    }) && e.some_entry([](N got, N right) { return right > 0 && got == -1; }) &&
           e.some_entry([](N got, N right) { return right > 0 && got == right; });
}

bool is_in_order_of_visits(const Trial& t) {
    Ints dist = t.right.as<Ints>();
    dist.erase(std::remove(dist.begin(), dist.end(), -1), dist.end());
    std::sort(dist.begin(), dist.end());
    return !dist.empty() && t.got.as<Ints>() == dist;
}

}  // namespace

Tests distance_tests() {
    return {
        {"too_long", [](N got, N right) { return right >= 0 && got > right; }},
        {"too_short", [](N got, N right) { return got >= 0 && got < right; }},
        {"reaches_the_same", [](N got, N right) { return got >= 0 && right >= 0; }},
        {"wrong_only_if_unreached", [](N, N right) { return right == -1; }},
        {"wrong_only_at_the_start",
         [](N got, N right) { return right == 0 || (right == -1 && got == 0); }},
        {"wrong_at_the_start",
         [](Evidence& e) {
             return e.some_entry([](N got, N right) { return right == 0 && got != 0; });
         }},
        {"sometimes_too_long",
         [](Evidence& e) { return e.some_entry([](N got, N right) { return got > right; }); }},
        {"one_too_many", is_one_too_many},
        {"one_too_few", is_one_too_few},
        {"loses_its_way", loses_its_way},
        {"in_order_of_visits", is_in_order_of_visits},
        {"never_arrives", [](const Input&) { return Value(-1); }},
    };
}

}  // namespace checker
