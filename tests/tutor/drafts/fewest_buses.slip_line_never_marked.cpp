// A line is tested for having been boarded but never marked, so a long line is scanned again from each of its stops, which is far too slow.
#include <map>
#include <queue>
#include <vector>

#include "exercises.h"

int fewest_buses(const std::vector<std::vector<int>>& lines, int start, int target) {
    std::map<int, std::vector<int>> linesAt;
    for (int bus = 0; bus < (int)lines.size(); bus++) {
        for (int s : lines[bus]) linesAt[s].push_back(bus);
    }
    std::vector<bool> boarded(lines.size(), false);
    std::map<int, int> tickets = {{start, 0}};
    std::queue<int> q;
    q.push(start);
    while (!q.empty()) {
        int here = q.front();
        q.pop();
        int paid = tickets[here];
        if (here == target) return paid;
        for (int bus : linesAt[here]) {
            if (boarded[bus]) continue; // FAULT
            for (int s : lines[bus]) { // FAULT
                if (tickets.count(s) == 0) {
                    tickets[s] = paid + 1;
                    q.push(s);
                }
            }
        }
    }
    return -1;
}
