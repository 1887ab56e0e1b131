import java.util.*;

class Solution {
    private List<List<String>> res = new ArrayList<>();

    public List<List<String>> solveNQueens(int n) {
        char[][] grid = new char[n][n];
        for (char[] line : grid) Arrays.fill(line, '.');
        helper(grid, 0);
        return res;
    }

    private void helper(char[][] grid, int row) {
        if (row == grid.length) {
            List<String> one = new ArrayList<>();
            for (char[] line : grid) one.add(new String(line));
            res.add(one);
            return;
        }
        for (int col = 0; col < grid.length; col++) {
            if (valid(grid, row, col)) {
                grid[row][col] = 'Q';
                helper(grid, col + 1);
                grid[row][col] = '.';
            }
        }
    }

    private boolean valid(char[][] grid, int row, int col) {
        for (int i = 0; i < row; i++) {
            for (int j = 0; j < grid.length; j++) {
                if (grid[i][j] == 'Q' && (j == col || Math.abs(j - col) == row - i)) return false;
            }
        }
        return true;
    }
}
