// The range check uses < limit, so the display can never be made to show limit itself.
#include <map>
#include <queue>

#include "exercises.h"

bool fits(int number, int limit) {
    return number >= 0 && number < limit; // FAULT
}

int fewest_presses(int start, int target, int limit) {
    std::map<int, int> cost;
    std::queue<int> numbers;
    cost[start] = 0;
    numbers.push(start);
    while (!numbers.empty()) {
        int n = numbers.front();
        numbers.pop();
        if (n == target) return cost[n];
        int options[2] = {n * 2, n - 1};
        for (int m : options) {
            if (fits(m, limit) && cost.count(m) == 0) {
                cost[m] = cost[n] + 1;
                numbers.push(m);
            }
        }
    }
    return -1;
}
