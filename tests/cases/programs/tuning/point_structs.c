#include <stdio.h>
#include <stdlib.h>

#define QUEENS 6

struct point {
    int x;
    int y;
};

struct point placed[QUEENS];
int top = 0;

int threatened(struct point p)
{
    for (int i = 0; i < top; i++) {
        int dx = abs(placed[i].x - p.x);
        int dy = abs(placed[i].y - p.y);
        if (dx == 0 || dy == 0 || dx == dy)
            return 1;
    }
    return 0;
}

int search(int y)
{
    int found = 0;
    if (y == QUEENS) {
        for (int i = 0; i < top; i++)
            printf("%c%d ", 'a' + placed[i].x, placed[i].y + 1);
        putchar('\n');
        return 1;
    }
    for (int x = 0; x < QUEENS; x++) {
        struct point p = { x, y };
        if (!threatened(p)) {
            placed[top++] = p;
            found += search(y + 1);
            top--;
        }
    }
    return found;
}

int main(void)
{
    printf("%d solutions\n", search(0));
    return 0;
}
