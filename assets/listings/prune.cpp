// Backtracking: skip used columns, and check the diagonals before a queen goes down.

#include <stdlib.h>
#include <iostream>
#include <vector>

const int FIRST = 0;

int n;
std::vector<int> queens;
std::vector<bool> used;
long long found = 0;

void record() {
    found++;
    for (int i = 0; i < n; i++)
        std::cout << queens[i] + 1 - FIRST << (i + 1 == FIRST + n ? '\n' : ' ');
}

bool safe(int row, int col) {  // helper
    for (int i = 0; i < row; i++) {
        int q = queens[i];
        if (abs(col - q) == row - i)  // found diagonal
            return false;
    }
    return true;  // passed
}

void solve(int row) {  // call
    if (row == n) {  // base case
        record();  // solution
        return;  // return (full)
    }
    for (int col = 0; col < n; col++) {  // loop
        //+ if (!allowed(row, col))  // puzzle
        //+     continue;
        if (used[col])  // column
            continue;
        if (!safe(row, col))  // reject
            continue;
        queens[row] = col;  // place
        used[col] = true;  // set flags
        solve(row + 1);  // recurse
        queens[row] = -1;  // remove
        used[col] = false;  // clear flags
    }
}  // return

int main() {
    std::cin >> n;
    queens.assign(FIRST + n, -1);
    used.assign(FIRST + n, false);
    solve(FIRST);
    if (found == 0) std::cout << "no solute!\n";
}
