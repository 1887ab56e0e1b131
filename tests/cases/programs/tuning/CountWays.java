import java.util.*;

public class CountWays {
    public static boolean ok(int[] q, int row, int col) {
        for (int i = 0; i < row; i++) {
            if (q[i] == col) return false;
            if (Math.abs(q[i] - col) == row - i) return false;
        }
        return true;
    }

    public static void nQueens(int[] q, int row, int count) {
        if (row == q.length) {
            count++;
            System.out.println(Arrays.toString(q));
            return;
        }
        for (int col = 0; col < q.length; col++) {
            if (ok(q, row, col)) {
                q[row] = col;
                nQueens(q, row + 1, count);
            }
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.print("n = ");
        int n = sc.nextInt();
        int count = 0;
        nQueens(new int[n], 0, count);
        System.out.println("Total solutions: " + count);
    }
}
