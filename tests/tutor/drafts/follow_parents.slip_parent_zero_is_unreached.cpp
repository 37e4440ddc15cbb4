// CAUSE: The test for an unreached target uses <= 0, so a target whose parent is vertex 0 gets an empty path.
#include <algorithm>
#include <vector>
#include "exercises.h"
using namespace std;

vector<int> follow_parents(const vector<int>& parent, int target)
{
    vector<int> way;
    if (parent[target] <= 0) // FAULT
        return way;
    int crawl = target;
    way.push_back(crawl);
    while (parent[crawl] != crawl)
    {
        crawl = parent[crawl];
        way.push_back(crawl);
    }
    reverse(way.begin(), way.end());
    return way;
}
