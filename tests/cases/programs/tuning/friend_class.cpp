#include <iostream>
#include <cstdlib>
using namespace std;

class Queen {
    friend long nQueen(int);
private:
    bool Place(int k);
    void Backtrack(int t);
    int n;      // 皇后个数
    int *x;     // 当前解
    long sum;   // 已找到的方案数
};

bool Queen::Place(int k)
{
    for (int j = 1; j < k; j++)
        if ((abs(k - j) == abs(x[j] - x[k])) || (x[j] == x[k]))
            return false;
    return true;
}

void Queen::Backtrack(int t)
{
    if (t > n)
        sum++;
    else
        for (int i = 1; i <= n; i++) {
            x[t] = i;
            if (Place(t)) {
                Backtrack(t + 1);
            }
        }
}

long nQueen(int n)
{
    Queen X;
    X.n = n;
    X.sum = 0;
    int *p = new int[n + 1];
    for (int i = 0; i <= n; i++)
        p[i] = 0;
    X.x = p;
    X.Backtrack(1);
    delete[] p;
    return X.sum;
}

int main()
{
    int n;
    cout << "请输入皇后的个数：";
    cin >> n;
    cout << "方案数：" << nQueen(n) << endl;
    system("pause");
    return 0;
}
