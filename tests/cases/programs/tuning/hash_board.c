#include <stdio.h>

char b[10][10];
int n, total;

int isFree(int row, int col)
{
    int k;
    for (k = 0; k < n; k++) {
        if (b[row][k] == 'Q' || b[k][col] == 'Q')
            return 0;
    }
    return 1;
}

void place(int row)
{
    int i, j;
    if (row == n) {
        total++;
        for (i = 0; i < n; i++) {
            for (j = 0; j < n; j++)
                printf("%c ", b[i][j]);
            printf("\n");
        }
        printf("\n");
        return;
    }
    for (j = 0; j < n; j++) {
        if (isFree(row, j)) {
            b[row][j] = 'Q';
            place(row + 1);
            b[row][j] = '#';
        }
    }
}

int main()
{
    int i, j;
    printf("Board size: ");
    scanf("%d", &n);
    for (i = 0; i < n; i++)
        for (j = 0; j < n; j++)
            b[i][j] = '#';
    place(0);
    printf("Total: %d\n", total);
    return 0;
}
