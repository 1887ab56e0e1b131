#include <iostream>
#include <string>
#include <vector>
#include <cstdlib>
using namespace std;

const int N = 6;
vector<string> res; // 每个解是一个皇后串

void dfs(string s)
{
    int row = s.length();
    if (row == N)
    {
        res.push_back(s);
        return;
    }
    for (char ch = '1'; ch < '1' + N; ch++)
    {
        bool flag = true;
        for (int k = 0; k < row; k++)
        {
            if (s[k] == ch || abs(s[k] - ch) == row - k) // 同列或同一斜线
            {
                flag = false;
                break;
            }
        }
        if (flag)
        {
            dfs(s + ch);
        }
    }
}

int main()
{
    dfs("");
    for (int i = 0; i < (int)res.size(); i++)
        cout << res[i] << endl;
    cout << "共" << res.size() << "组解" << endl;
    return 0;
}
