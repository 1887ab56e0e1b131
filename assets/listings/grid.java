// Backtracking on a two-dimensional board: walk from each square along its three lines.

import java.util.Scanner;
import java.util.StringJoiner;

class Main {
    static final int FIRST = 0;

    static int n;
    static int[][] board;
    static long found = 0;

    static void record() {
        found++;
        StringJoiner line = new StringJoiner(" ");
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                if (board[r][c] == 1) line.add(String.valueOf(c + 1 - FIRST));
        System.out.println(line);
    }

    static boolean safe(int row, int col) {  // helper
        for (int r = 0; r < row; r++) {
            if (board[r][col] == 1)  // found column
                return false;
        }
        int r = row - 1, c = col - 1;
        for (; r >= 0 && c >= 0; r--, c--) {
            if (board[r][c] == 1)  // found on diagonal
                return false;
        }
        r = row - 1;
        c = col + 1;
        for (; r >= 0 && c < n; r--, c++) {
            if (board[r][c] == 1)  // found on antidiagonal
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
            board[row][col] = 1;  // place
            solve(row + 1);  // recurse
            board[row][col] = 0;  // remove
        }
    }  // return

    public static void main(String[] args) {
        n = new Scanner(System.in).nextInt();
        int size = FIRST + n;
        board = new int[size][size];
        solve(FIRST);
        if (found == 0) System.out.println("no solute!");
    }
}
