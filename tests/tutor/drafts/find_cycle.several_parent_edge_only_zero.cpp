// CAUSE: It takes the edge back to the parent for a cycle, and it searches only from vertex 0.
#include <queue>
#include <vector>

#include "exercises.h"

using namespace std;

vector<int> find_cycle(const vector<vector<int>>& graph)
{
    vector<int> up(graph.size(), -1);
    vector<int> depth(graph.size(), -1);
    queue<int> q;
    depth[0] = 0;  // FAULT
    q.push(0);  // FAULT
    while (!q.empty())
    {
        int a = q.front();
        q.pop();
        for (int b : graph[a])
        {
            if (depth[b] == -1)
            {
                depth[b] = depth[a] + 1;
                up[b] = a;
                q.push(b);
            }
            else  // FAULT
            {
                vector<int> left;  // FAULT
                vector<int> right;
                while (a != b)
                {
                    if (depth[a] >= depth[b])
                    {
                        left.push_back(a);
                        a = up[a];
                    }
                    else
                    {
                        right.push_back(b);
                        b = up[b];
                    }
                }
                left.push_back(a);
                left.insert(left.end(), right.rbegin(), right.rend());
                return left;
            }
        }
    }
    return {};  // FAULT
}
