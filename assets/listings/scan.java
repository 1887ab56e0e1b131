// Backtracking with one array: compare each square with the queens above it.

import java.util.Arrays;
import java.util.Scanner;
import java.util.StringJoiner;

class Main {
    static final int FIRST = 0;

    static int n;
    static int[] queens;
    static long found = 0;

    static void record() {
        found++;
        StringJoiner line = new StringJoiner(" ");
        for (int i = 0; i < n; i++) line.add(String.valueOf(queens[i] + 1 - FIRST));
        System.out.println(line);
    }

    static boolean safe(int row, int col) {  // helper
        for (int i = 0; i < row; i++) {
            int q = queens[i];
            if (q == col)  // found column
                return false;
            if (Math.abs(col - q) == row - i)  // found diagonal
                return false;
        }
        return true;  // passed
    }

    static void solve(int row) {  // call
        if (row == n) {  // base case
            record();  // solution
            return;  // return (full)
        }
        for (int col = 0; col < n; col++) {  // loop
            //+ if (!allowed(row, col))  // puzzle
            //+     continue;
            if (!safe(row, col))  // reject
                continue;
            queens[row] = col;  // place
            solve(row + 1);  // recurse
            queens[row] = -1;  // remove
        }
    }  // return

    public static void main(String[] args) {
        n = new Scanner(System.in).nextInt();
        queens = new int[FIRST + n];
        Arrays.fill(queens, -1);
        solve(FIRST);
        if (found == 0) System.out.println("no solute!");
    }
}
