#include <cstdio>
#include <cstdlib>
const int M = 20;
int n, cnt;
char g[M][M];
bool col[M], dg[M], udg[M];

void dfs(int u)
{
    if (u == n)
    {
        cnt++;
        for (int i = 0; i < n; i++) puts(g[i]);
        puts("");
        return;
    }
    for (int i = 0; i < n; i++)
        if (!col[i] && !dg[u + i] && !udg[abs(u - i)])
        {
            g[u][i] = 'Q';
            col[i] = dg[u + i] = udg[abs(u - i)] = true;
            dfs(u + 1);
            col[i] = dg[u + i] = udg[abs(u - i)] = false; // 恢复现场
            g[u][i] = '.';
        }
}

int main()
{
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            g[i][j] = '.';
    dfs(0);
    printf("%d\n", cnt);
    return 0;
}
