// CAUSE: It greedily doubles while below the target and subtracts otherwise, instead of searching both buttons, so it misses answers that subtract first.
#include "exercises.h"

int fewest_presses(int start, int target, int limit) {
    int display = start;
    int presses = 0;
    while (display != target) { // FAULT
        if (display < target) { // FAULT
            if (display == 0 || display * 2 > limit) { // FAULT
                return -1; // FAULT
            }
            display = display * 2; // FAULT
        } else {
            display = display - 1; // FAULT
        }
        presses++;
    }
    return presses;
}
