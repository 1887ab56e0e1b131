#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> result;

    bool isValid(vector<string>& b, int row, int col, int n) {
        for (int d = 1; d <= row; d++) {
            if (b[row - d][col] == 'Q') return false;
            if (col - d >= 0 && b[row - d][col - d] == 'Q') return false;
            if (col + d < n && b[row - d][col + d] == 'Q') return false;
        }
        return true;
    }

    void dfs(vector<string>& b, int row, int n) {
        if (row == n) {
            result.push_back(b);
            return;
        }
        for (int col = 0; col < n; col++) {
            if (!isValid(b, row, col, n)) continue;
            b[row][col] = 'Q';
            dfs(b, row + 1, n);
            b[row][col] == '.';
        }
    }

    vector<vector<string>> solveNQueens(int n) {
        vector<string> b(n, string(n, '.'));
        dfs(b, 0, n);
        return result;
    }
};
