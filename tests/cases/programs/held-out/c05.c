#include <stdio.h>

unsigned all;
long answer;

void try_row(unsigned used, unsigned ld, unsigned rd)
{
    unsigned avail, p;
    if (used == all) {
        answer++;
        return;
    }
    avail = all & ~(used | ld | rd);
    while (avail != 0) {
        p = avail & (~avail + 1);   /* lowest 1 bit */
        avail &= p;
        try_row(used | p, (ld | p) << 1, (rd | p) >> 1);
    }
}

int main(void)
{
    int n;
    scanf("%d", &n);
    all = (1u << n) - 1;
    try_row(0, 0, 0);
    printf("%ld\n", answer);
    return 0;
}
