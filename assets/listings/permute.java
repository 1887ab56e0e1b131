// Generate and test: try every order of the columns, and check the diagonals of each full board.

import java.util.Arrays;
import java.util.Scanner;
import java.util.StringJoiner;

class Main {
    static int n;
    static int[] queens;
    static boolean[] used;
    static long found = 0;

    static void record() {
        found++;
        StringJoiner line = new StringJoiner(" ");
        for (int q : queens) line.add(String.valueOf(q + 1));
        System.out.println(line);
    }

    static boolean valid() {  // helper
        for (int j = 0; j < n; j++) {
            for (int i = 0; i < j; i++) {
                int gap = queens[j] - queens[i];
                if (Math.abs(gap) == j - i) return false;  // found diagonal
            }
        }
        return true;
    }

    static void solve(int row) {  // call
        if (row == n) {
            if (valid())  // invalid
                record();  // solution
            return;  // return (full)
        }
        for (int col = 0; col < n; col++) {
            if (used[col]) continue;  // column
            queens[row] = col;  // place
            used[col] = true;  // place
            solve(row + 1);  // recurse
            queens[row] = -1;  // remove
            used[col] = false;  // remove
        }
    }  // return

    public static void main(String[] args) {
        n = new Scanner(System.in).nextInt();
        queens = new int[n];
        Arrays.fill(queens, -1);
        used = new boolean[n];
        solve(0);
        if (found == 0) System.out.println("no solute!");
    }
}
