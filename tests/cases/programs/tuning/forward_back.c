#include <stdio.h>

int q[16];

int safe(int r, int c)
{
    int i;
    for (i = 0; i < r; i++)
        if (q[i] == c || q[i] - c == r - i || c - q[i] == r - i)
            return 0;
    return 1;
}

int main()
{
    int n, r = 0, c = 0, i, found = 0;
    printf("Enter n: ");
    scanf("%d", &n);
    while (r >= 0) {
        if (c >= n) {           /* go back one row */
            r--;
            if (r >= 0)
                c = q[r] + 1;
        } else if (!safe(r, c)) {
            c++;
        } else {
            q[r] = c;
            if (r == n - 1) {
                printf("Solution %d:", ++found);
                for (i = 0; i < n; i++)
                    printf(" %d", q[i] + 1);
                printf("\n");
                c++;
            } else {
                r++;
                c = 0;
            }
        }
    }
    return 0;
}
