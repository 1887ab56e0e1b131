public class ShowQueens {
    static int n = 5;
    static int[] place = new int[n];
    static int number = 0;

    static boolean legal(int row, int column) {
        for (int i = 0; i < row; i++) {
            if (place[i] == column || Math.abs(place[i] - column) == row - i) {
                return false;
            }
        }
        return true;
    }

    static void show() {
        System.out.println("Board " + (++number));
        for (int i = 0; i < n; i++) {
            for (int j = 1; j <= n; j++) {
                System.out.print(place[i] == j ? "Q " : ". ");
            }
            System.out.println();
        }
    }

    static void solve(int row) {
        if (row == n) {
            show();
            return;
        }
        for (int column = 0; column < n; column++) {
            if (legal(row, column)) {
                place[row] = column;
                solve(row + 1);
            }
        }
    }

    public static void main(String[] args) {
        solve(0);
    }
}
