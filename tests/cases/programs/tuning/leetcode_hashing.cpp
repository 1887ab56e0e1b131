class Solution {
public:
    unordered_map<int, bool> rowTaken, lower, upper;

    void solve(int col, int n, vector<string> &board, vector<vector<string>> &ans) {
        if (col == n) {
            ans.push_back(board);
            return;
        }
        for (int row = 0; row < n; row++) {
            if (!rowTaken[row] && !lower[row + col] && !upper[col - row]) {
                board[row][col] = 'Q';
                rowTaken[row] = lower[row + col] = upper[col - row] = true;
                solve(col + 1, n, board, ans);
                rowTaken[row] = lower[row + col] = upper[col - row] = false;
                board[row][col] = '.';
            }
        }
    }

    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> ans;
        vector<string> board(n, string(n, '.'));
        solve(0, n, board, ans);
        return ans;
    }
};
