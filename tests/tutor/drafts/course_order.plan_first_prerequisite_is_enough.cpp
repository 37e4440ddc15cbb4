// Queues a course as soon as any one of its prerequisites is taken, as in plain BFS, instead of waiting for all of them.
#include <queue>
#include <utility>
#include <vector>

#include "exercises.h"

std::vector<int> course_order(int courses, const std::vector<std::pair<int, int>>& before) {
    std::vector<std::vector<int>> unlocks(courses);
    std::vector<bool> hasPrereq(courses, false); // FAULT
    for (const auto& rule : before) {
        unlocks[rule.first].push_back(rule.second);
        hasPrereq[rule.second] = true;
    }
    std::vector<bool> added(courses, false);
    std::queue<int> ready;
    for (int c = 0; c < courses; c++) {
        if (!hasPrereq[c]) {
            added[c] = true;
            ready.push(c);
        }
    }
    std::vector<int> timetable;
    while (!ready.empty()) {
        int c = ready.front();
        ready.pop();
        timetable.push_back(c);
        for (int later : unlocks[c]) {
            if (!added[later]) { // FAULT
                added[later] = true;
                ready.push(later); // FAULT
            }
        }
    }
    if ((int)timetable.size() != courses) return {};
    return timetable;
}
