#include <stdio.h>
#include <stdlib.h>

int a[8];
int i, sum;

int check(int row)
{
    for (int k = 0; k < row; k++)
    {
        if (a[k] == a[row] || abs(a[k] - a[row]) == row - k)
            return 0;
    }
    return 1;
}

void queen(int row)
{
    if (row == 8)
    {
        sum++;
        return;
    }
    for (i = 0; i < 8; i++)
    {
        a[row] = i;
        if (check(row))
            queen(row + 1);
    }
}

int main()
{
    queen(0);
    printf("sum=%d\n", sum);
    return 0;
}
