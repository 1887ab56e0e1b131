#include <algorithm>
#include <cstdlib>
#include <vector>
using namespace std;

class Solution {
public:
    int totalNQueens(int n) {
        vector<int> p(n);
        for (int i = 0; i < n; i++) p[i] = i;
        int cnt = 0;
        permute(p, 0, cnt);
        return cnt;
    }

private:
    void permute(vector<int>& p, int k, int cnt) {
        if (k == (int)p.size()) {
            cnt++;
            return;
        }
        for (int i = k; i < (int)p.size(); i++) {
            swap(p[k], p[i]);
            bool good = true;
            for (int j = 0; j < k; j++)
                if (abs(p[j] - p[k]) == k - j) good = false;
            if (good) permute(p, k + 1, cnt);
            swap(p[k], p[i]);
        }
    }
};
