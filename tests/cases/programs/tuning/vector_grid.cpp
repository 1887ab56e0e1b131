#include <iostream>
#include <vector>
using namespace std;

using Grid = vector<vector<int>>;

bool clearLine(const Grid& g, int r, int c, int dr, int dc) {
    int n = g.size();
    while (r >= 0 && r < n && c >= 0 && c < n) {
        if (g[r][c] == 1) return false;
        r += dr;
        c += dc;
    }
    return true;
}

bool isSafe(const Grid& g, int r, int c) {
    return clearLine(g, r, c, -1, 0) && clearLine(g, r, c, -1, -1) && clearLine(g, r, c, -1, 1);
}

bool placeFrom(Grid& g, int r) {
    int n = g.size();
    if (r >= n) {
        return true;
    }
    for (int c = 0; c < n; c++) {
        if (isSafe(g, r, c)) {
            g[r][c] = 1;
            if (placeFrom(g, r + 1))
                return true;
            g[r][c] = 0;
        }
    }
    return false;
}

int main() {
    int n = 6;
    Grid g(n, vector<int>(n, 0));
    if (!placeFrom(g, 0)) {
        cout << "No solution exists" << endl;
        return 0;
    }
    for (const auto& row : g) {
        for (int cell : row) cout << cell << " ";
        cout << endl;
    }
    return 0;
}
