// Pushes the loop index i instead of the child stored at that index.
#include <queue>
#include <stdexcept>
#include <vector>

#include "exercises.h"
using namespace std;

vector<int> level_order(const vector<vector<int>>& children, int root)
{
    vector<int> ans;
    queue<int> q;
    q.push(root);
    while (q.size() > 0)
    {
        int x = q.front();
        q.pop();
        ans.push_back(x);
        for (int i = 0; i < (int)children[x].size(); i++)
        {
            q.push(i); // FAULT
        }
    }
    return ans;
}
