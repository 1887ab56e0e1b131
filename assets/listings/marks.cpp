// Backtracking with three flag arrays: one look-up for each line through a square.

#include <iostream>
#include <vector>

int n;
std::vector<int> queens;
std::vector<bool> cols, dia, anti;
long long found = 0;

void record() {
    found++;
    for (int i = 0; i < n; i++) std::cout << queens[i] + 1 << (i + 1 < n ? ' ' : '\n');
}

void solve(int row) {  // call
    if (row == n) {
        record();  // solution
        return;  // return (full)
    }
    for (int col = 0; col < n; col++) {
        //+ if (!allowed(row, col)) continue;  // puzzle
        int d = row - col + n - 1;
        int a = row + col;
        if (cols[col] || dia[d] || anti[a])  // reject
            continue;
        queens[row] = col;  // place
        cols[col] = dia[d] = anti[a] = true;  // place
        solve(row + 1);  // recurse
        queens[row] = -1;  // remove
        cols[col] = dia[d] = anti[a] = false;  // remove flags
    }
}  // return

int main() {
    std::cin >> n;
    queens.assign(n, -1);
    cols.assign(n, false);
    dia.assign(2 * n - 1, false);
    anti.assign(2 * n - 1, false);
    solve(0);
    if (found == 0) std::cout << "no solute!\n";
}
