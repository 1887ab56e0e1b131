// Backtracking with three bit masks: the loop visits free squares only.
// Needs C++20.

#include <bit>
#include <cstdint>
#include <iostream>
#include <vector>

using Mask = std::uint32_t;

const int FIRST = 0;

int n;
std::vector<int> queens;
Mask full;
long long found = 0;

void record() {
    found++;
    for (int i = 0; i < n; i++)
        std::cout << queens[i] + 1 - FIRST << (i + 1 == FIRST + n ? '\n' : ' ');
}

void solve(int row, Mask cols, Mask dia, Mask anti) {  // call
    if (row == n) {  // base case
        record();  // solution
        return;  // return (full)
    }
    Mask free = full & ~(cols | dia | anti);  // free
    //+ free &= allowed(row);  // puzzle
    while (free != 0) {  // loop
        Mask bit = free & -free;  // lowest bit
        free ^= bit;
        int col = std::countr_zero(bit);
        queens[row] = col;  // place
        solve(row + 1, cols | bit,  // recurse
              (dia | bit) << 1 & full,  // recurse
              (anti | bit) >> 1);  // recurse
        queens[row] = -1;  // remove
    }
}  // return

int main() {
    std::cin >> n;
    queens.assign(FIRST + n, -1);
    full = ~Mask{0} >> (32 - n);
    solve(FIRST, 0, 0, 0);
    if (found == 0) std::cout << "no solute!\n";
}
