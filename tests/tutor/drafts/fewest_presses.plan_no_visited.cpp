// CAUSE: It keeps no record of numbers already seen, so the queue grows exponentially.
#include <queue>
#include <utility>

#include "exercises.h"

using namespace std;

int fewest_presses(int start, int target, int limit) {
    queue<pair<int, int>> q;  // FAULT
    q.push(make_pair(start, 0));
    while (!q.empty()) {
        int number = q.front().first;
        int presses = q.front().second;
        q.pop();
        if (number == target)
            return presses;
        if (number * 2 <= limit)  // FAULT
            q.push(make_pair(number * 2, presses + 1));  // FAULT
        if (number - 1 >= 0)  // FAULT
            q.push(make_pair(number - 1, presses + 1));  // FAULT
    }
    return -1;
}
