#include <stdio.h>
#include <stdlib.h>

static int conflicts(const int *rows, int col, int row)
{
    int c;
    for (c = 0; c < col; c++)
        if (rows[c] == row || rows[c] + c == row + col || rows[c] - c == row - col)
            return 1;
    return 0;
}

static void solve(int *rows, int col, int n, long *count)
{
    int row;
    if (col == n) {
        (*count)++;
        return;
    }
    for (row = 0; row < n; row++) {
        if (conflicts(rows, col, row))
            continue;
        rows[col] = row;
        solve(rows, col + 1, n, count);
    }
}

int main(void)
{
    int n, *rows;
    long count = 0;

    printf("N? ");
    if (scanf("%d", &n) != 1 || n < 1) {
        fprintf(stderr, "need a positive number\n");
        return EXIT_FAILURE;
    }
    rows = malloc(n * sizeof *rows);
    solve(rows, 0, n, &count);
    printf("The %d-queens problem has %ld solutions.\n", n, count);
    free(rows);
    return EXIT_SUCCESS;
}
