#include <cstdlib>
#include <iostream>
#include <set>

const int N = 8;
std::set<int> columns, sums, diffs;

int countFrom(int row) {
    if (row == N) return 1;
    int total = 0;
    for (int col = 0; col < N; ++col) {
        int s = row + col;
        int d = std::abs(row - col);
        if (columns.count(col) || sums.count(s) || diffs.count(d))
            continue;
        columns.insert(col);
        sums.insert(s);
        diffs.insert(d);
        total += countFrom(row + 1);
        columns.erase(col);
        sums.erase(s);
        diffs.erase(d);
    }
    return total;
}

int main() {
    std::cout << "Total: " << countFrom(0) << "\n";
}
