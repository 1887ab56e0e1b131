#include <bits/stdc++.h>
using namespace std;
#define rep(i, a, b) for (int i = (a); i < (b); ++i)
typedef long long ll;

int n;
bitset<32> c, d1, d2;

ll go(int y) {
    if (y == n) {
        return 1;
    }
    ll res = 0;
    rep(x, 0, n) {
        if (c[x] || d1[x + y] || d2[x - y + n - 1]) continue;
        c[x] = d1[x + y] = d2[x - y + n - 1] = 1;
        res += go(y + 1);
        c[x] = d1[x + y] = d2[x - y + n - 1] = 0;
    }
    return res;
}

int main() {
    cin >> n;
    cout << go(0) << '\n';
}
