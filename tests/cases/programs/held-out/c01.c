#include <stdio.h>
#define N 8

int col[N], d1[2 * N], d2[2 * N];
int count = 0;

void put(int r)
{
    int c;
    if (r == N) {
        count++;
        return;
    }
    for (c = 0; c < N; c++) {
        if (col[c] == 0 && d1[r + c] == 0 && d2[r - c + N] == 0) {
            col[c] = 1;
            d1[r + c] = 1;
            d2[r - c + N] = 1;
            put(r + 1);
            col[c] = 0;
            d1[r + c] = 0;
        }
    }
}

int main(void)
{
    put(0);
    printf("%d solutions\n", count);
    return 0;
}
