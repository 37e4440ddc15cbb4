// CAUSE: Doubling to exactly the limit is refused, and so is subtracting down to 0, though both ends of the range are allowed.
#include <map>
#include <queue>
#include "exercises.h"

int fewest_presses(int start, int target, int limit) {
    std::map<int, int> clicks;
    std::queue<int> numbers;
    clicks[start] = 0;
    numbers.push(start);
    while (!numbers.empty()) {
        int num = numbers.front();
        numbers.pop();
        if (num == target) {
            return clicks[num];
        }
        int red = num * 2;
        int blue = num - 1;
        if (red < limit && clicks.count(red) == 0) { // FAULT
            clicks[red] = clicks[num] + 1;
            numbers.push(red);
        }
        if (blue > 0 && clicks.count(blue) == 0) { // FAULT
            clicks[blue] = clicks[num] + 1;
            numbers.push(blue);
        }
    }
    return -1;
}
