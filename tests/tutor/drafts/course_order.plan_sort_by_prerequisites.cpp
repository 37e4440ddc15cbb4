// CAUSE: It sorts the courses by how many prerequisites they have, which neither respects the pairs nor detects a cycle.
#include <algorithm>
#include <utility>
#include <vector>

#include "exercises.h"

using namespace std;

vector<int> course_order(int courses, const vector<pair<int, int>>& before) {
    vector<pair<int, int>> needs(courses);
    for (int c = 0; c < courses; c++)
        needs[c] = {0, c};
    for (const auto& rule : before)
        needs[rule.second].first++;
    sort(needs.begin(), needs.end());  // FAULT
    vector<int> plan;
    for (const auto& entry : needs)  // FAULT
        plan.push_back(entry.second);  // FAULT
    return plan;  // FAULT
}
