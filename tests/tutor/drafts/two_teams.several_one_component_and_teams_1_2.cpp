// CAUSE: It searches only from vertex 0 so other components get no team, and it numbers the teams 1 and 2 instead of 0 and 1.
#include <queue>
#include <vector>
#include "exercises.h"

std::vector<int> two_teams(const std::vector<std::vector<int>>& graph)
{
    std::vector<int> colour(graph.size(), -1);
    std::queue<int> pupils;
    pupils.push(0); // FAULT
    colour[0] = 1; // FAULT
    while (!pupils.empty())
    {
        int me = pupils.front();
        pupils.pop();
        for (int rival : graph[me])
        {
            if (colour[rival] == colour[me])
            {
                return {};
            }
            if (colour[rival] == -1)
            {
                colour[rival] = (colour[me] == 1) ? 2 : 1; // FAULT
                pupils.push(rival);
            }
        }
    }
    return colour; // FAULT
}
