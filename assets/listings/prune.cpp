// Backtracking: skip used columns, and check the diagonals before a queen goes down.

#include <cstdlib>
#include <iostream>
#include <vector>

int n;
std::vector<int> queens;
std::vector<bool> used;
long long found = 0;

void record() {
    found++;
    for (int i = 0; i < n; i++) std::cout << queens[i] + 1 << (i + 1 < n ? ' ' : '\n');
}

bool safe(int row, int col) {  // helper
    for (int i = 0; i < row; i++) {
        int q = queens[i];
        if (std::abs(col - q) == row - i) return false;  // found diagonal
    }
    return true;
}

void solve(int row) {  // call
    if (row == n) {
        record();  // solution
        return;  // return (full)
    }
    for (int col = 0; col < n; col++) {
        //+ if (!allowed(row, col)) continue;  // puzzle
        if (used[col]) continue;  // column
        if (!safe(row, col)) continue;  // reject
        queens[row] = col;  // place
        used[col] = true;  // place
        solve(row + 1);  // recurse
        queens[row] = -1;  // remove
        used[col] = false;  // remove
    }
}  // return

int main() {
    std::cin >> n;
    queens.assign(n, -1);
    used.assign(n, false);
    solve(0);
    if (found == 0) std::cout << "no solute!\n";
}
