// Backtracking: skip used columns, and check the diagonals before a queen goes down.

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

    static boolean safe(int row, int col) {  // helper
        for (int i = 0; i < row; i++) {
            int q = queens[i];
            if (Math.abs(col - q) == row - i) return false;  // found diagonal
        }
        return true;
    }

    static void solve(int row) {  // call
        if (row == n) {
            record();  // solution
            return;  // return (full)
        }
        for (int col = 0; col < n; col++) {
            //+ if (!allowed(row, col)) continue;  // puzzle
            if (used[col]) continue;  // column
            if (!safe(row, col)) continue;  // reject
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
