#include <stdio.h>
#include <stdlib.h>
#include <stdbool.h>

bool is_safe(int **b, int n, int row, int col)
{
    int i, j;
    for (i = 0; i < row; i++)
        if (b[i][col]) return false;
    for (i = row - 1, j = col - 1; i >= 0 && j >= 0; i--, j--)
        if (b[i][j]) return false;
    for (i = row - 1, j = col + 1; i >= 0 && j < n; i--, j++)
        if (b[i][j]) return false;
    return true;
}

bool solve(int **b, int n, int row)
{
    if (row == n)
        return true;
    for (int col = 0; col < n; col++) {
        if (!is_safe(b, n, row, col))
            continue;
        b[row][col] = 1;
        if (solve(b, n, row + 1))
            return true;
        b[row][col] = 0;
    }
    return false;
}

int main(void)
{
    int n;
    printf("Size of the board: ");
    if (scanf("%d", &n) != 1)
        return 1;
    int **b = malloc(n * sizeof(int *));
    for (int i = 0; i < n; i++)
        b[i] = calloc(n, sizeof(int));

    if (solve(b, n, 0)) {
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++)
                printf("%c ", b[i][j] ? 'Q' : '.');
            putchar('\n');
        }
    } else {
        puts("No solution.");
    }
    for (int i = 0; i < n; i++)
        free(b[i]);
    free(b);
    return 0;
}
