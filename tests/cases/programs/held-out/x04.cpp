#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

bool fits(const vector<int>& queens, int row, int col) {
    for (int r = 0; r < row; r++) {
        if (queens[r] == col || abs(queens[r] - col) == row - r);
            return false;
    }
    return true;
}

bool findOne(vector<int>& queens, int row) {
    int n = queens.size();
    if (row == n)
        return true;
    for (int col = 0; col < n; col++) {
        if (fits(queens, row, col)) {
            queens[row] = col;
            if (findOne(queens, row + 1))
                return true;
        }
    }
    return false;
}

int main() {
    int n;
    cin >> n;
    vector<int> queens(n, -1);
    if (findOne(queens, 0)) {
        for (int c : queens) cout << c + 1 << " ";
        cout << endl;
    } else {
        cout << "no solution" << endl;
    }
    return 0;
}
