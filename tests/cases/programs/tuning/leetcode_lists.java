class Solution {
    public List<List<String>> solveNQueens(int n) {
        List<List<String>> answer = new ArrayList<>();
        char[][] grid = new char[n][n];
        for (char[] line : grid) Arrays.fill(line, '.');
        dfs(0, grid, new HashSet<>(), new HashSet<>(), new HashSet<>(), answer);
        return answer;
    }

    private void dfs(int r, char[][] grid, Set<Integer> cols, Set<Integer> d1,
                     Set<Integer> d2, List<List<String>> answer) {
        if (r == grid.length) {
            List<String> one = new ArrayList<>();
            for (char[] line : grid) one.add(String.valueOf(line));
            answer.add(one);
            return;
        }
        for (int c = 0; c < grid.length; c++) {
            if (cols.contains(c) || d1.contains(r - c) || d2.contains(r + c)) continue;
            grid[r][c] = 'Q';
            cols.add(c);
            d1.add(r - c);
            d2.add(r + c);
            dfs(r + 1, grid, cols, d1, d2, answer);
            grid[r][c] = '.';
            cols.remove(c);
            d1.remove(r - c);
            d2.remove(r + c);
        }
    }
}
