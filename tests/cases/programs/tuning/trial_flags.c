/* Eight queens: stop as soon as one arrangement is complete */
#include <stdio.h>

#define TRUE 1
#define FALSE 0

int a[9];   /* a[j]: row j is free */
int b[17];  /* b[i+j]: that / diagonal is free */
int c[15];  /* c[i-j+7]: that \ diagonal is free */
int x[9];

void try(int i, int *q)
{
    int j = 0;
    do {
        j++;
        *q = FALSE;
        if (a[j] && b[i + j] && c[i - j + 7]) {
            x[i] = j;
            a[j] = b[i + j] = c[i - j + 7] = FALSE;
            if (i < 8) {
                try(i + 1, q);
                if (!*q)
                    a[j] = b[i + j] = c[i - j + 7] = TRUE;
            } else {
                *q = TRUE;
            }
        }
    } while (!*q && j < 8);
}

int main(void)
{
    int i, q;
    for (i = 1; i <= 8; i++) a[i] = TRUE;
    for (i = 2; i <= 16; i++) b[i] = TRUE;
    for (i = 0; i <= 14; i++) c[i] = TRUE;
    try(1, &q);
    if (q)
        for (i = 1; i <= 8; i++)
            printf("%4d", x[i]);
    printf("\n");
    return 0;
}
