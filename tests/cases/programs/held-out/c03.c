#include <stdio.h>
#include <stdbool.h>

#define SIZE 7

int board[SIZE][SIZE];

void show(void) {
    for (int i = 0; i < SIZE; i++) {
        for (int j = 0; j < SIZE; j++)
            putchar(board[i][j] ? 'Q' : '.');
        putchar('\n');
    }
    putchar('\n');
}

bool safe(int row, int col) {
    int i, j;
    for (i = 0; i < row; i++)
        if (board[i][col]) return false;
    for (i = row - 1, j = col - 1; i >= 0 && j > 0; i--, j--)
        if (board[i][j]) return false;
    for (i = row - 1, j = col + 1; i >= 0 && j < SIZE; i--, j++)
        if (board[i][j]) return false;
    return true;
}

void solve(int row) {
    if (row == SIZE) {
        show();
        return;
    }
    for (int col = 0; col < SIZE; col++) {
        if (safe(row, col)) {
            board[row][col] = 1;
            solve(row + 1);
            board[row][col] = 0;
        }
    }
}

int main(void) {
    solve(0);
    return 0;
}
