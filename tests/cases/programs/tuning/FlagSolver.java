public class FlagSolver {
    private int n;
    private int[] position;
    private boolean[] column;
    private boolean[] rising;
    private boolean[] falling;

    public FlagSolver(int n) {
        this.n = n;
        position = new int[n];
        column = new boolean[n];
        rising = new boolean[n];
        falling = new boolean[n];
    }

    public void putQueen(int row) {
        for (int col = 0; col < n; col++) {
            if (!column[col] && !rising[row + col] && !falling[row - col + n - 1]) {
                position[row] = col;
                column[col] = rising[row + col] = falling[row - col + n - 1] = true;
                if (row < n - 1)
                    putQueen(row + 1);
                else
                    System.out.println(java.util.Arrays.toString(position));
                column[col] = rising[row + col] = falling[row - col + n - 1] = false;
            }
        }
    }

    public static void main(String[] args) {
        FlagSolver solver = new FlagSolver(6);
        solver.putQueen(0);
    }
}
