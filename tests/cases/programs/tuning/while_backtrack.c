/* n皇后问题：非递归回溯 */
#include <stdio.h>
#include <stdlib.h>
#define N 6

int x[N + 1];

int Place(int k)
{
    int j;
    for (j = 1; j < k; j++)
        if (abs(k - j) == abs(x[j] - x[k]) || x[j] == x[k])
            return 0;
    return 1;
}

int main()
{
    int k = 1, i, sum = 0;
    x[1] = 0;
    while (k > 0) {
        x[k] += 1;
        while (x[k] <= N && !Place(k))
            x[k] += 1;
        if (x[k] <= N) {
            if (k == N) {
                sum++;
                for (i = 1; i <= N; i++)
                    printf("%d ", x[i]);
                printf("\n");
            } else {
                k++;
                x[k] = 0;
            }
        } else
            k--; /* 回溯 */
    }
    printf("共有%d个解\n", sum);
    return 0;
}
