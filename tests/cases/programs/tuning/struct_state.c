#include <stdio.h>
#include <string.h>

enum { SIZE = 6 };

typedef struct {
    int row_of[SIZE];
    char row_used[SIZE];
    char up[2 * SIZE - 1];
    char down[2 * SIZE - 1];
    int found;
} Puzzle;

static void mark(Puzzle *p, int r, int c, char value)
{
    p->row_used[r] = value;
    p->up[r + c] = value;
    p->down[r - c + SIZE - 1] = value;
}

static void show(const Puzzle *p)
{
    for (int r = 0; r < SIZE; r++) {
        for (int c = 0; c < SIZE; c++)
            printf("%s", p->row_of[c] == r ? "[Q]" : "[ ]");
        printf("\n");
    }
    printf("\n");
}

static void try_column(Puzzle *p, int c)
{
    if (c == SIZE) {
        p->found++;
        show(p);
        return;
    }
    for (int r = 0; r < SIZE; r++) {
        if (p->row_used[r] || p->up[r + c] || p->down[r - c + SIZE - 1])
            continue;
        p->row_of[c] = r;
        mark(p, r, c, 1);
        try_column(p, c + 1);
        mark(p, r, c, 0);
    }
}

int main(void)
{
    Puzzle p;
    memset(&p, 0, sizeof p);
    try_column(&p, 0);
    printf("%d solutions\n", p.found);
    return 0;
}
