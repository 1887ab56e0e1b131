// Backtracking on a two-dimensional board: walk from each square along its three lines.

#include <iostream>
#include <vector>

const int FIRST = 0;

int n;
std::vector<std::vector<int>> board;
long long found = 0;

void record() {
    found++;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (board[r][c] == 1)
                std::cout << c + 1 - FIRST << (r + 1 == FIRST + n ? '\n' : ' ');
}

bool safe(int row, int col) {  // helper
    for (int r = 0; r < row; r++) {
        if (board[r][col] == 1)  // found column
            return false;
    }
    int r = row - 1, c = col - 1;
    for (; r >= 0 && c >= 0; r--, c--) {
        if (board[r][c] == 1)  // found on diagonal
            return false;
    }
    r = row - 1;
    c = col + 1;
    for (; r >= 0 && c < n; r--, c++) {
        if (board[r][c] == 1)  // found on antidiagonal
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
        board[row][col] = 1;  // place
        solve(row + 1);  // recurse
        board[row][col] = 0;  // remove
    }
}  // return

int main() {
    std::cin >> n;
    board.assign(FIRST + n, std::vector<int>(FIRST + n, 0));
    solve(FIRST);
    if (found == 0) std::cout << "no solute!\n";
}
