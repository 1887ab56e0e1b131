#include <stdio.h>
#include <stdlib.h>

int q[20], n;

/* 判断第k行第j列能不能放 */
int panduan(int k, int j)
{
    int i;
    for (i = 1; i < k; i++) {
        if (q[i] = j)
            return 0;
        if (abs(q[i] - j) == abs(i - k))
            return 0;
    }
    return 1;
}

void shuchu()
{
    int i;
    for (i = 1; i <= n; i++)
        printf("%d ", q[i]);
    printf("\n");
}

void fang(int k)
{
    int j;
    if (k > n) {
        shuchu();
        return;
    }
    for (j = 1; j <= n; j++)
        if (panduan(k, j)) {
            q[k] = j;
            fang(k + 1);
        }
}

int main()
{
    scanf("%d", &n);
    fang(1);
    return 0;
}
