// Generate and test: try every order of the columns, and check the diagonals of each full board.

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

bool valid() {  // helper
    for (int j = 0; j < n; j++) {
        for (int i = 0; i < j; i++) {
            int gap = queens[j] - queens[i];
            if (std::abs(gap) == j - i) return false;  // found diagonal
        }
    }
    return true;
}

void solve(int row) {  // call
    if (row == n) {
        if (valid())  // invalid
            record();  // solution
        return;  // return (full)
    }
    for (int col = 0; col < n; col++) {
        if (used[col]) continue;  // column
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
