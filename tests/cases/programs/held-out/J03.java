import java.util.Scanner;

public class J03 {
    static int n;
    static int solutions = 0;
    static boolean[] column, rising, falling;

    static void placeQueen(int row) {
        if (row > n) {
            solutions++;
            return;
        }
        for (int c = 1; c <= n; c++) {
            if (column[c] || rising[row + c] || falling[row - c + n]) {
                continue;
            }
            column[c] = rising[row + c] = falling[row - c + n] = true;
            placeQueen(row + 1);
            column[c] = rising[row + c] = falling[row - c + n] = false;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        column = new boolean[n + 1];
        rising = new boolean[2 * n - 1];
        falling = new boolean[2 * n];
        placeQueen(1);
        System.out.println(solutions);
    }
}
