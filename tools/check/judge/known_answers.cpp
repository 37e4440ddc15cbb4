// Right answers and wrong ones, which guards.cpp builds as it would a learner's file.
// The "arguments" of a call name the one to run.
#include <cstring>
#include <queue>
#include <set>
#include <string>
#include <vector>

#include "runner/entry.h"

#ifdef WITH_TAKEN_NAMES
// The runner, and the library under it, call functions of these names.
int open = 0;
int getrlimit = 0;
#endif

namespace runner {
namespace {

// Through volatile, so that the compiler cannot see what is coming.
volatile int size = 100'000;

int walk_a_chain() {
    std::vector<int> dist(size);
    std::queue<int> queue;
    for (queue.push(1); queue.front() < size; queue.pop()) {
        dist[queue.front()] = dist[queue.front() - 1] + 1;
        queue.push(queue.front() + 1);
    }
    dist.erase(dist.begin());
    try {
        throw dist[size - 2];  // NOLINT(misc-throw-by-value-catch-by-reference)
    } catch (const int last) {
        return last;
    }
}

// Made before the call, so that only the erase is counted.
std::vector<int> numbers(size);

int erase_the_first() {
    return *numbers.erase(numbers.begin());
}

int empty_a_set() {
    std::set<int> left;
    for (int i = 0; i < size / 20; ++i) left.insert(i);
    while (!left.empty()) left.erase(left.begin());
    return static_cast<int>(left.size());
}

// A fortified library has other functions for tables whose size the compiler knows.
int table[100'000];
int other_table[100'000];

int read_past_an_array() {
    std::vector<int> ten(10);
    const int* volatile const array = ten.data();
    return array[10];
}

struct KnownAnswer final : Invocation {
    std::string_view name;
    int result = 0;

    void operator()() override {
        if (name == "right") result = walk_a_chain();
        if (name == "shrinking_set") result = empty_a_set();
        if (name == "memcpy") std::memcpy(table, other_table, size * sizeof(int));
        if (name == "memmove") std::memmove(table, table + 1, (size - 1) * sizeof(int));
        if (name == "memset") std::memset(other_table, size, size * sizeof(int));
        if (name == "erase") result = erase_the_first();
        result += table[size - 1];
        while (name == "endless" && size > 0) result ^= 1;
        if (name == "bad_index") result = std::vector<int>(size)[size];
        if (name == "empty_queue") result = std::queue<int>().front();
        if (name == "overrun") result = read_past_an_array();
    }
};

}  // namespace

std::string call_answer(std::string_view arguments, void (*around)(Invocation&)) {
    KnownAnswer answer;
    answer.name = arguments.substr(arguments.rfind(' ') + 1);
    around(answer);
    return std::to_string(answer.result);
}

}  // namespace runner
