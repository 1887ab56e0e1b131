#include <algorithm>
#include <cstdlib>
#include <iostream>
using namespace std;

const int N = 6;
int p[N];
int total = 0;

// p is always a permutation, so only the diagonals need a look
bool diagonalsFree(int k) {
    for (int i = 0; i < k; i++)
        if (abs(p[i] - p[k]) == k - i)
            return false;
    return true;
}

void permute(int k) {
    if (k == N) {
        total++;
        cout << "No." << total << ":";
        for (int i = 0; i < N; i++) cout << " " << p[i];
        cout << endl;
        return;
    }
    for (int i = k; i < N; i++) {
        swap(p[k], p[i]);
        if (diagonalsFree(k)) {
            permute(k + 1);
        }
        swap(p[k], p[i]);
    }
}

int main() {
    for (int i = 0; i < N; i++) p[i] = i;
    permute(0);
    cout << total << " in all" << endl;
    return 0;
}
