// Generate and test: try every order of the columns, and check the diagonals of each full board.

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

bool valid() {  // helper
    for (int j = 0; j < n; j++) {
        for (int i = 0; i < j; i++) {
            int gap = queens[j] - queens[i];
            if (abs(gap) == j - i)  // found diagonal
                return false;
        }
    }
    return true;  // valid
}

void solve(int row) {  // call
    if (row == n) {  // base case
        if (valid()) {  // invalid
            record();  // solution
        }
        return;  // return (full)
    }
    for (int col = 0; col < n; col++) {  // loop
        if (used[col])  // column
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
