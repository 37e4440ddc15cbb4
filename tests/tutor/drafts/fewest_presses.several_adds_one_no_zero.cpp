// CAUSE: The second button adds one instead of subtracting, and the range test forbids 0.
#include <queue>
#include <set>

#include "exercises.h"

using namespace std;

int fewest_presses(int start, int target, int limit) {
    set<int> tried = {start};
    queue<int> q;
    q.push(start);
    int level = 0;
    while (!q.empty()) {
        for (int left = q.size(); left > 0; left--) {
            int x = q.front();
            q.pop();
            if (x == target)
                return level;
            int options[2] = {2 * x, x + 1};  // FAULT
            for (int y : options) {
                if (y <= 0 || y > limit)  // FAULT
                    continue;
                if (tried.insert(y).second)
                    q.push(y);
            }
        }
        level++;
    }
    return -1;
}
