// Lists a vertex's children and then recurses into each, so the whole first subtree is listed before the grandchildren in the second. That is not layer by layer.
#include <vector>

#include "exercises.h"

void addKids(const std::vector<std::vector<int>>& children, int node, std::vector<int>& out) {
    for (int kid : children[node]) {
        out.push_back(kid);
    }
    for (int kid : children[node]) { // FAULT
        addKids(children, kid, out); // FAULT
    }
}

std::vector<int> level_order(const std::vector<std::vector<int>>& children, int root) {
    std::vector<int> out;
    out.push_back(root);
    addKids(children, root, out);
    return out;
}
