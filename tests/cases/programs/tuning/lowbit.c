#include <stdio.h>

long sum = 0, upperlim = 1;

// row: 已占用的列  ld, rd: 两条斜线
void test(long row, long ld, long rd)
{
    if (row != upperlim) {
        long pos = upperlim & ~(row | ld | rd);
        while (pos) {
            long p = pos & -pos; // 取最右边的1
            pos -= p;
            test(row + p, (ld + p) << 1, (rd + p) >> 1);
        }
    } else {
        sum++;
    }
}

int main()
{
    int n = 8;
    upperlim = (upperlim << n) - 1;
    test(0, 0, 0);
    printf("%d皇后共有%ld种排列\n", n, sum);
    return 0;
}
