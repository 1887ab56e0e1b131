// Backtracking with three bit masks: the loop visits free squares only.

import java.util.Arrays;
import java.util.Scanner;
import java.util.StringJoiner;

class Main {
    static int n;
    static int[] queens;
    static int full;
    static long found = 0;

    static void record() {
        found++;
        StringJoiner line = new StringJoiner(" ");
        for (int q : queens) line.add(String.valueOf(q + 1));
        System.out.println(line);
    }

    static void solve(int row, int cols, int dia, int anti) {  // call
        if (row == n) {
            record();  // solution
            return;  // return (full)
        }
        int free = full & ~(cols | dia | anti);
        //+ free &= allowed(row);  // puzzle
        while (free != 0) {
            int bit = free & -free;
            free ^= bit;
            queens[row] = Integer.numberOfTrailingZeros(bit);  // place
            solve(row + 1, cols | bit,  // recurse
                  (dia | bit) << 1 & full,  // recurse
                  (anti | bit) >>> 1);  // recurse
            queens[row] = -1;  // remove
        }
    }  // return

    public static void main(String[] args) {
        n = new Scanner(System.in).nextInt();
        queens = new int[n];
        Arrays.fill(queens, -1);
        full = -1 >>> (32 - n);
        solve(0, 0, 0, 0);
        if (found == 0) System.out.println("no solute!");
    }
}
