import java.util.ArrayList;
import java.util.Arrays;

public class CloneRows {
    static final int N = 4;
    static ArrayList<int[]> results = new ArrayList<int[]>();

    public static void main(String[] args) {
        extend(new int[0]);
        System.out.println("Found " + results.size() + " solutions");
        for (int[] r : results)
            System.out.println(Arrays.toString(r));
    }

    static void extend(int[] soFar) {
        int row = soFar.length;
        if (row == N) {
            results.add(soFar);
            return;
        }
        columns:
        for (int col = 0; col < N; col++) {
            for (int r = 0; r < row; r++) {
                int gap = Math.abs(soFar[r] - col);
                if (gap == 0 || gap == row - r)
                    continue columns;
            }
            int[] longer = Arrays.copyOf(soFar, row + 1);
            longer[row] = col;
            extend(longer);
        }
    }
}
