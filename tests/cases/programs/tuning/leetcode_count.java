class Solution {
    private int result = 0;

    public int totalNQueens(int n) {
        helper(0, n, new boolean[n], new boolean[2 * n], new boolean[2 * n]);
        return result;
    }

    private void helper(int row, int n, boolean[] cols, boolean[] diag, boolean[] anti) {
        if (row == n) {
            result++;
            return;
        }
        for (int col = 0; col < n; col++) {
            int d = col - row + n;
            int a = col + row;
            if (cols[col] || diag[d] || anti[a]) continue;

            cols[col] = true; diag[d] = true; anti[a] = true;
            helper(row + 1, n, cols, diag, anti);
            cols[col] = false; diag[d] = false; anti[a] = false;
        }
    }
}
