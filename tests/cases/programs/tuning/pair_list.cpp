#include <iostream>
#include <utility>
#include <vector>
using namespace std;

vector<pair<int, int>> placed;
int n = 5;
int found = 0;

bool canPut(int r, int c) {
    for (auto q : placed) {
        if (q.second == c) return false;
        if (q.first - r == q.second - c) return false;
    }
    return true;
}

void solve(int r) {
    if (r == n) {
        found++;
        for (auto q : placed)
            cout << "(" << q.first << ", " << q.second << ") ";
        cout << "\n";
        return;
    }
    for (int c = 0; c < n; c++) {
        if (canPut(r, c)) {
            placed.push_back({r, c});
            solve(r + 1);
            placed.pop_back();
        }
    }
}

int main() {
    solve(0);
    cout << "Solutions: " << found << "\n";
}
