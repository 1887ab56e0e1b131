// Backtracking with three bit masks: the loop visits free squares only.
// Needs C++20.

#include <bit>
#include <cstdint>
#include <iostream>
#include <vector>

using Mask = std::uint32_t;

int n;
std::vector<int> queens;
Mask full;
long long found = 0;

void record() {
    found++;
    for (int i = 0; i < n; i++) std::cout << queens[i] + 1 << (i + 1 < n ? ' ' : '\n');
}

void solve(int row, Mask cols, Mask dia, Mask anti) {  // call
    if (row == n) {
        record();  // solution
        return;  // return (full)
    }
    Mask free = full & ~(cols | dia | anti);
    //+ free &= allowed(row);  // puzzle
    while (free != 0) {
        Mask bit = free & -free;
        free ^= bit;
        queens[row] = std::countr_zero(bit);  // place
        solve(row + 1, cols | bit,  // recurse
              (dia | bit) << 1 & full,  // recurse
              (anti | bit) >> 1);  // recurse
        queens[row] = -1;  // remove
    }
}  // return

int main() {
    std::cin >> n;
    queens.assign(n, -1);
    full = ~Mask{0} >> (32 - n);
    solve(0, 0, 0, 0);
    if (found == 0) std::cout << "no solute!\n";
}
