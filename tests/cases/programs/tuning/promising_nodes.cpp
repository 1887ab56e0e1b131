#include <iostream>
#include <cmath>
using namespace std;

int n;
int col[16];

bool promising(int i)
{
    for (int k = 1; k < i; k++)
        if (col[i] == col[k] || abs(col[i] - col[k]) == i - k)
            return false;
    return true;
}

void expand(int i)
{
    if (!promising(i))
        return;
    if (i == n) {
        for (int k = 1; k <= n; k++)
            cout << col[k] << ' ';
        cout << endl;
    } else {
        for (int j = 1; j <= n; j++) {
            col[i + 1] = j;
            expand(i + 1);
        }
    }
}

int main()
{
    cout << "Number of queens: ";
    cin >> n;
    expand(0);
    return 0;
}
