#include <stdio.h>
#include <stdlib.h>
#define N 6

int queen[N + 1];
int number = 0;

int check(int r, int c)
{
    for (int i = 1; i < r; i++) {
        if (queen[i] == c || abs(queen[i] - c) == r - i)
            return 0;
    }
    return 1;
}

void backtrack(int r)
{
    if (r > N) {
        number++;
        for (int i = 1; i <= N; i++)
            printf("%d ", queen[i]);
        printf("\n");
        return;
    }
    for (int c = 1; c < N; c++) {
        if (check(r, c)) {
            queen[r] = c;
            backtrack(r + 1);
        }
    }
}

int main()
{
    backtrack(1);
    printf("number of solutions = %d\n", number);
    return 0;
}
