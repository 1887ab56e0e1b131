// Backtracking with three bit masks: the loop visits free squares only.

import java.util.Arrays;
import java.util.Scanner;
import java.util.StringJoiner;

class Main {
    static final int FIRST = 0;

    static int n;
    static int[] queens;
    static int full;
    static long found = 0;

    static void record() {
        found++;
        StringJoiner line = new StringJoiner(" ");
        for (int i = 0; i < n; i++) line.add(String.valueOf(queens[i] + 1 - FIRST));
        System.out.println(line);
    }

    static void solve(int row, int cols, int dia, int anti) {  // call
        if (row == n) {  // base case
            record();  // solution
            return;  // return (full)
        }
        int free = full & ~(cols | dia | anti);  // free
        //+ free &= allowed(row);  // puzzle
        while (free != 0) {  // loop
            int bit = free & -free;  // lowest bit
            free ^= bit;
            int col = Integer.bitCount(bit - 1);
            queens[row] = col;  // place
            solve(row + 1, cols | bit,  // recurse
                  (dia | bit) << 1 & full,  // recurse
                  (anti | bit) >>> 1);  // recurse
            queens[row] = -1;  // remove
        }
    }  // return

    public static void main(String[] args) {
        n = new Scanner(System.in).nextInt();
        queens = new int[FIRST + n];
        Arrays.fill(queens, -1);
        full = -1 >>> (32 - n);
        solve(FIRST, 0, 0, 0);
        if (found == 0) System.out.println("no solute!");
    }
}
