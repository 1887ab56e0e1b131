#include <stdio.h>
#include <string.h>
#define N 5

int count = 0;

// 判断(row, col)是否安全
int notDanger(int row, int col, int (*chess)[N])
{
    int i, d;
    for (i = 0; i < row; i++)
    {
        d = row - i;
        if (chess[i][col]) return 0;                      // 正上方
        if (col - d >= 0 && chess[i][col - d]) return 0;  // 左上方
        if (col + d < N && chess[i][col + d]) return 0;   // 右上方
    }
    return 1;
}

void Queen(int row, int (*chess)[N])
{
    int next[N][N], i, j;
    if (row == N)
    {
        printf("第 %d 种\n", ++count);
        for (i = 0; i < N; i++)
        {
            for (j = 0; j < N; j++)
                printf("%d ", chess[i][j]);
            printf("\n");
        }
        return;
    }
    for (j = 0; j < N; j++)
    {
        if (notDanger(row, j, chess))
        {
            memcpy(next, chess, sizeof(next));
            next[row][j] = 1;
            Queen(row + 1, next);
        }
    }
}

int main()
{
    int chess[N][N] = {0};
    Queen(0, chess);
    printf("总共有 %d 种解决方法\n", count);
    return 0;
}
