#include <stdio.h>
#define MAX 6

int cols[MAX];
int solutions = 0;

int fits(int row, int c)
{
    int r;
    for (r = 0; r < row; r++) {
        int d = row - r;
        if (cols[r] == c || cols[r] == c - d || cols[r] == c + d)
            return 0;
    }
    return 1;
}

void next_row(int row)
{
    int c = 0;
    if (row == MAX) {
        solutions++;
        return;
    }
    while (c < MAX) {
        if (fits(row, c)) {
            cols[row] = c;
            next_row(row + 1);
            c++;
        }
    }
}

int main(void)
{
    next_row(0);
    printf("Found %d solutions\n", solutions);
    return 0;
}
