// CAUSE: It returns every vertex popped before the target as the path, instead of recording parents and walking back.
#include <queue>
#include <set>
#include <vector>
#include "exercises.h"
using namespace std;

vector<int> shortest_route(const vector<vector<int>>& graph, int start, int target)
{
    vector<int> myPath;
    set<int> been;
    queue<int> myQueue;
    myQueue.push(start);
    been.insert(start);
    while (myQueue.size() > 0)
    {
        int top = myQueue.front();
        myQueue.pop();
        myPath.push_back(top); // FAULT
        if (top == target)
        {
            return myPath; // FAULT
        }
        for (int n : graph[top])
        {
            if (been.count(n) == 0)
            {
                been.insert(n);
                myQueue.push(n);
            }
        }
    }
    return vector<int>();
}
