// Backtracking with one array: compare each square with the queens above it.

#include <cstdlib>
#include <iostream>
#include <vector>

int n;
std::vector<int> queens;
long long found = 0;

void record() {
    found++;
    for (int i = 0; i < n; i++) std::cout << queens[i] + 1 << (i + 1 < n ? ' ' : '\n');
}

bool safe(int row, int col) {  // helper
    for (int i = 0; i < row; i++) {
        int q = queens[i];
        if (q == col) return false;  // found column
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
        if (!safe(row, col)) continue;  // reject
        queens[row] = col;  // place
        solve(row + 1);  // recurse
        queens[row] = -1;  // remove
    }
}  // return

int main() {
    std::cin >> n;
    queens.assign(n, -1);
    solve(0);
    if (found == 0) std::cout << "no solute!\n";
}
