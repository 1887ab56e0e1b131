// Backtracking with one array: compare each square with the queens above it.

#include <stdlib.h>
#include <iostream>
#include <vector>

const int FIRST = 0;

int n;
std::vector<int> queens;
long long found = 0;

void record() {
    found++;
    for (int i = 0; i < n; i++)
        std::cout << queens[i] + 1 - FIRST << (i + 1 == FIRST + n ? '\n' : ' ');
}

bool safe(int row, int col) {  // helper
    for (int i = 0; i < row; i++) {
        int q = queens[i];
        if (q == col)  // found column
            return false;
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
        if (!safe(row, col))  // reject
            continue;
        queens[row] = col;  // place
        solve(row + 1);  // recurse
        queens[row] = -1;  // remove
    }
}  // return

int main() {
    std::cin >> n;
    queens.assign(FIRST + n, -1);
    solve(FIRST);
    if (found == 0) std::cout << "no solute!\n";
}
