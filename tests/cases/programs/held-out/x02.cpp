#include <iostream>
using namespace std;

int n, ans;
int a[15];
bool b[15], c[30], d[30]; // 列和两条对角线

void sousuo(int i)
{
    if (i == n)
    {
        ans++;
        return;
    }
    for (int j = 1; j <= n; j++)
    {
        if (!b[j] && !c[i + j] && !d[i - j + n])
        {
            a[i] = j;
            b[j] = c[i + j] = d[i - j + n] = true; // 占领
            sousuo(i + 1);
            b[j] = c[i + j] = d[i - j + n] = false; // 回溯
        }
    }
}

int main()
{
    cin >> n;
    sousuo(1);
    cout << ans << endl;
    return 0;
}
