// Greedily doubles while below the target and then subtracts. Subtracting before doubling is often shorter.
#include "exercises.h"

int fewest_presses(int start, int target, int limit) {
    if (start == target) return 0;
    if (start == 0) return -1;
    int shown = start;
    int presses = 0;
    while (shown < target) { // FAULT
        if (shown * 2 <= limit) { // FAULT
            shown = shown * 2; // FAULT
            presses++;
        } else {
            // come down to the biggest number that can still be doubled
            int half = limit / 2;
            if (half * 2 < target) return -1;
            presses += shown - half;
            shown = half;
        }
    }
    return presses + (shown - target); // FAULT
}
