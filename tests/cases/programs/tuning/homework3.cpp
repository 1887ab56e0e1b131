#include <iostream>
#include <cstdlib>
using namespace std;

int a[20];
int n, answer = 0;

bool ok(int row, int c)
{
    for (int i = 0; i < row; i++)
    {
        if (a[i] == c || abs(a[i] - c) == row - i)
            return false;
    }
    return true;
}

void queen(int row)
{
    if (row == n)
    {
        answer++;
        return;
    }
    for (int c = 0; c < n; c++)
    {
        if (ok(row, c))
        {
            a[row] = c;
            queen(row++);
        }
    }
}

int main()
{
    cout << "Input n: ";
    cin >> n;
    queen(0);
    cout << "Answer: " << answer << endl;
    return 0;
}
