#include <stdio.h>
#include <stdlib.h>
#define N 4

char grid[N][N];
int ways;

int attacked(int r, int c)
{
    int i, j;
    for (i = 0; i < N; i++)
        for (j = 0; j < N; j++)
            if (grid[i][j] == 'Q' && (i == r || j == c || abs(i - r) == abs(j - c)))
                return 1;
    return 0;
}

/* put the remaining queens on squares numbered start or later */
void put(int left, int start)
{
    int s;
    if (left == 0) {
        ways++;
        for (s = 0; s < N; s++)
            printf("%.*s\n", N, grid[s]);
        printf("\n");
        return;
    }
    for (s = start; s < N * N; s++) {
        if (!attacked(s / N, s % N)) {
            grid[s / N][s % N] = 'Q';
            put(left - 1, s + 1);
            grid[s / N][s % N] = '.';
        }
    }
}

int main()
{
    int i, j;
    for (i = 0; i < N; i++)
        for (j = 0; j < N; j++)
            grid[i][j] = '.';
    put(N, 0);
    printf("%d ways\n", ways);
    return 0;
}
