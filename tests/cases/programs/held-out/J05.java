import java.util.ArrayList;
import java.util.List;

public class J05 {
    private final int size;
    private final List<Integer> queens = new ArrayList<>();

    public J05(int size) {
        this.size = size;
    }

    private boolean isFree(int col) {
        int row = queens.size();
        for (int r = 0; r < row; r++) {
            int other = queens.get(r);
            if (other == col) return false;
            if (col - other == row - r) return false;
        }
        return true;
    }

    public void solve() {
        if (queens.size() == size) {
            System.out.println(queens);
            return;
        }
        for (int col = 0; col < size; col++) {
            if (isFree(col)) {
                queens.add(col);
                solve();
                queens.remove(queens.size() - 1);
            }
        }
    }

    public static void main(String[] args) {
        new J05(6).solve();
    }
}
