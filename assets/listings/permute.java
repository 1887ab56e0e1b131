// Generate and test: try every order of the columns, and check the diagonals of each full board.

import java.util.Arrays;
import java.util.Scanner;
import java.util.StringJoiner;

class Main {
    static final int FIRST = 0;

    static int n;
    static int[] queens;
    static boolean[] used;
    static long found = 0;

    static void record() {
        found++;
        StringJoiner line = new StringJoiner(" ");
        for (int i = 0; i < n; i++) line.add(String.valueOf(queens[i] + 1 - FIRST));
        System.out.println(line);
    }

    static boolean valid() {  // helper
        for (int j = 0; j < n; j++) {
            for (int i = 0; i < j; i++) {
                int gap = queens[j] - queens[i];
                if (Math.abs(gap) == j - i)  // found diagonal
                    return false;
            }
        }
        return true;  // valid
    }

    static void solve(int row) {  // call
        if (row == n) {  // base case
            if (valid()) {  // invalid
                record();  // solution
            }
            return;  // return (full)
        }
        for (int col = 0; col < n; col++) {  // loop
            if (used[col])  // column
                continue;
            queens[row] = col;  // place
            used[col] = true;  // set flags
            solve(row + 1);  // recurse
            queens[row] = -1;  // remove
            used[col] = false;  // clear flags
        }
    }  // return

    public static void main(String[] args) {
        n = new Scanner(System.in).nextInt();
        queens = new int[FIRST + n];
        Arrays.fill(queens, -1);
        used = new boolean[FIRST + n];
        solve(FIRST);
        if (found == 0) System.out.println("no solute!");
    }
}
