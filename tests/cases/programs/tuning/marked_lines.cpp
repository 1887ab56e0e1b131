#include <iostream>
#include <vector>
using namespace std;

class NQueen {
    int n, total;
    vector<int> where;
    vector<bool> vertical, slash, backslash;

public:
    NQueen(int size) : n(size), total(0), where(size), vertical(size), slash(2 * size), backslash(2 * size) {}

    void tryRow(int r) {
        if (r == n) {
            total++;
            for (int c : where) cout << c + 1 << " ";
            cout << endl;
            return;
        }
        for (int c = 0; c < n; c++) {
            if (vertical[c] || slash[r + c] || backslash[r - c + n]) continue;
            where[r] = c;
            vertical[c] = true;
            slash[r + c] = true;
            backslash[r - c + n] = true;
            tryRow(r + 1);
            vertical[c] = false;
            slash[r + c] = false;
            backslash[c - r + n] = false;
        }
    }

    int getTotal() { return total; }
};

int main() {
    NQueen q(5);
    q.tryRow(0);
    cout << "Total = " << q.getTotal() << endl;
    return 0;
}
