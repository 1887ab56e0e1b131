#include <stdio.h>

int n, j, num;
int pos[15], a[15], b[30], c[30];

void output()
{
    int k;
    printf("第%d种: ", ++num);
    for (k = 1; k <= n; k++)
        printf("%d ", pos[k]);
    printf("\n");
}

void search(int i)
{
    for (j = 1; j <= n; j++) {
        if (!a[j] && !b[i + j] && !c[i - j + n]) {
            pos[i] = j;
            a[j] = b[i + j] = c[i - j + n] = 1;
            if (i == n)
                output();
            else
                search(i + 1);
            a[j] = b[i + j] = c[i - j + n] = 0;
        }
    }
}

int main()
{
    printf("请输入n: ");
    scanf("%d", &n);
    search(1);
    printf("共%d种\n", num);
    return 0;
}
