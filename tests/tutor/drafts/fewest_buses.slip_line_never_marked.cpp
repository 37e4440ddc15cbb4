// CAUSE: A line is never marked as boarded, so it is scanned again from every one of its stops, which takes quadratic time.
#include <queue>
#include <unordered_map>
#include <vector>
#include "exercises.h"
using namespace std;

int fewest_buses(const vector<vector<int>>& lines, int start, int target) {
    unordered_map<int, vector<int>> busesAt;
    for (int b = 0; b < (int)lines.size(); b++) {
        for (int s : lines[b]) {
            busesAt[s].push_back(b);
        }
    }
    vector<bool> boarded(lines.size(), false);
    unordered_map<int, int> tickets;
    tickets[start] = 0;
    queue<int> q;
    q.push(start);
    while (!q.empty()) {
        int cur = q.front();
        q.pop();
        if (cur == target) {
            return tickets[cur];
        }
        for (int b : busesAt[cur]) {
            if (!boarded[b]) { // FAULT
                for (int s : lines[b]) { // FAULT
                    if (tickets.find(s) == tickets.end()) {
                        tickets[s] = tickets[cur] + 1;
                        q.push(s);
                    }
                }
            }
        }
    }
    return -1;
}
