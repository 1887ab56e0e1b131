// Backtracking with three flag arrays: one look-up for each line through a square.

import java.util.Arrays;
import java.util.Scanner;
import java.util.StringJoiner;

class Main {
    static final int FIRST = 0;

    static int n;
    static int[] queens;
    static boolean[] cols, dia, anti;
    static long found = 0;

    static void record() {
        found++;
        StringJoiner line = new StringJoiner(" ");
        for (int i = 0; i < n; i++) line.add(String.valueOf(queens[i] + 1 - FIRST));
        System.out.println(line);
    }

    static void solve(int row) {  // call
        if (row == n) {  // base case
            record();  // solution
            return;  // return (full)
        }
        for (int col = 0; col < n; col++) {  // loop
            //+ if (!allowed(row, col))  // puzzle
            //+     continue;
            int d = row - col + n - 1;  // diagonal
            int a = row + col;  // antidiagonal
            if (cols[col] || dia[d] || anti[a])  // reject
                continue;
            queens[row] = col;  // place
            cols[col] = dia[d] = anti[a] = true;  // set flags
            solve(row + 1);  // recurse
            queens[row] = -1;  // remove
            cols[col] = dia[d] = anti[a] = false;  // clear flags
        }
    }  // return

    public static void main(String[] args) {
        n = new Scanner(System.in).nextInt();
        queens = new int[FIRST + n];
        Arrays.fill(queens, -1);
        cols = new boolean[FIRST + n];
        dia = new boolean[2 * n - 1];
        anti = new boolean[2 * (FIRST + n) - 1];
        solve(FIRST);
        if (found == 0) System.out.println("no solute!");
    }
}
