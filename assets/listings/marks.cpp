// Backtracking with three flag arrays: one look-up for each line through a square.

#include <iostream>
#include <vector>

const int FIRST = 0;

int n;
std::vector<int> queens;
std::vector<bool> cols, dia, anti;
long long found = 0;

void record() {
    found++;
    for (int i = 0; i < n; i++)
        std::cout << queens[i] + 1 - FIRST << (i + 1 == FIRST + n ? '\n' : ' ');
}

void solve(int row) {  // call
    if (row == n) {  // base case
        record();  // solution
        return;  // return (full)
    }
    for (int col = 0; col < n; col++) {  // loop
        //+ if (!allowed(row, col))  // puzzle
        //+     continue;
        int d = row - col + n - 1;  // diagonal
        int a = row + col;  // antidiagonal
        if (cols[col] || dia[d] || anti[a])  // reject
            continue;
        queens[row] = col;  // place
        cols[col] = dia[d] = anti[a] = true;  // set flags
        solve(row + 1);  // recurse
        queens[row] = -1;  // remove
        cols[col] = dia[d] = anti[a] = false;  // clear flags
    }
}  // return

int main() {
    std::cin >> n;
    queens.assign(FIRST + n, -1);
    cols.assign(FIRST + n, false);
    dia.assign(2 * n - 1, false);
    anti.assign(2 * (FIRST + n) - 1, false);
    solve(FIRST);
    if (found == 0) std::cout << "no solute!\n";
}
