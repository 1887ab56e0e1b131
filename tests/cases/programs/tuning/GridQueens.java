public class GridQueens {
    final int N = 6;

    boolean isSafe(int[][] board, int row, int col) {
        int i, j;
        for (j = 0; j < col; j++)
            if (board[row][j] == 1)
                return false;
        for (i = row, j = col; i >= 0 && j >= 0; i--, j--)
            if (board[i][j] == 1)
                return false;
        return true;
    }

    boolean fillColumn(int[][] board, int col) {
        if (col == N)
            return true;
        for (int row = 0; row < N; row++) {
            if (isSafe(board, row, col)) {
                board[row][col] = 1;
                if (fillColumn(board, col + 1))
                    return true;
                board[row][col] = 0;
            }
        }
        return false;
    }

    public static void main(String[] args) {
        GridQueens g = new GridQueens();
        int[][] board = new int[g.N][g.N];
        if (!g.fillColumn(board, 0)) {
            System.out.println("No solution");
            return;
        }
        for (int[] row : board) {
            for (int cell : row)
                System.out.print(" " + cell);
            System.out.println();
        }
    }
}
