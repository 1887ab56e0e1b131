package edu.cs201.lab7;

import java.util.Scanner;

public class NQueensLab {
    private final int[] x;
    private final int n;
    private int found;

    NQueensLab(int n) {
        this.n = n;
        this.x = new int[n + 1];
    }

    /** Returns true if queen k may stand in column i. */
    private boolean canPlace(int k, int i) {
        for (int j = 1; j <= k - 1; j++) {
            if (x[j] == i || Math.abs(x[j] - i) == Math.abs(j - k)) {
                return false;
            }
        }
        return true;
    }

    private void placeQueen(int k) {
        for (int i = 1; i <= n; i++) {
            if (canPlace(k, i)) {
                x[k] = i;
                if (k == n) {
                    printBoard();
                } else {
                    placeQueen(k + 1);
                }
            }
        }
    }

    private void printBoard() {
        StringBuilder sb = new StringBuilder("Solution " + (++found) + "\n");
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) {
                sb.append(x[r] == c ? "Q " : "* ");
            }
            sb.append('\n');
        }
        System.out.println(sb);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Number of queens: ");
        new NQueensLab(in.nextInt()).placeQueen(1);
    }
}
