#include <iostream>
#include <vector>
#include <cmath>
using namespace std;

const int N = 5;

bool clash(const vector<int>& v, int col)
{
    int row = v.size();
    for (int r = 0; r < row; r++)
        if (v[r] == col || abs(v[r] - col) == row - r)
            return true;
    return false;
}

int solve(vector<int> v)
{
    if (v.size() == N) {
        for (size_t i = 0; i < v.size(); i++)
            cout << "(" << i << "," << v[i] << ") ";
        cout << endl;
        return 1;
    }
    int total = 0;
    for (int col = 0; col < N; col++) {
        if (clash(v, col)) continue;
        vector<int> next = v;
        next.push_back(col);
        total += solve(next);
    }
    return total;
}

int main()
{
    int total = solve(vector<int>());
    cout << "Total solutions: " << total << endl;
    return 0;
}
