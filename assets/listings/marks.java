// Backtracking with three flag arrays: one look-up for each line through a square.

import java.util.Arrays;
import java.util.Scanner;
import java.util.StringJoiner;

class Main {
    static int n;
    static int[] queens;
    static boolean[] cols, dia, anti;
    static long found = 0;

    static void record() {
        found++;
        StringJoiner line = new StringJoiner(" ");
        for (int q : queens) line.add(String.valueOf(q + 1));
        System.out.println(line);
    }

    static void solve(int row) {  // call
        if (row == n) {
            record();  // solution
            return;  // return (full)
        }
        for (int col = 0; col < n; col++) {
            //+ if (!allowed(row, col)) continue;  // puzzle
            int d = row - col + n - 1;
            int a = row + col;
            if (cols[col] || dia[d] || anti[a])  // reject
                continue;
            queens[row] = col;  // place
            cols[col] = dia[d] = anti[a] = true;  // place
            solve(row + 1);  // recurse
            queens[row] = -1;  // remove
            cols[col] = dia[d] = anti[a] = false;  // remove flags
        }
    }  // return

    public static void main(String[] args) {
        n = new Scanner(System.in).nextInt();
        queens = new int[n];
        Arrays.fill(queens, -1);
        cols = new boolean[n];
        dia = new boolean[2 * n - 1];
        anti = new boolean[2 * n - 1];
        solve(0);
        if (found == 0) System.out.println("no solute!");
    }
}
