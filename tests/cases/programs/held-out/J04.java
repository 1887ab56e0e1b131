import java.util.HashSet;
import java.util.Set;

class Solution {
    Set<Integer> cols = new HashSet<>();
    Set<Integer> pie = new HashSet<>();
    Set<Integer> na = new HashSet<>();

    public int totalNQueens(int n) {
        return count(0, n);
    }

    int count(int r, int n) {
        if (r == n) return 1;
        int sum = 0;
        for (int c = 0; c < n; c++) {
            if (cols.contains(c) || pie.contains(r + c) || na.contains(r - c)) {
                break;
            }
            cols.add(c);
            pie.add(r + c);
            na.add(r - c);
            sum += count(r + 1, n);
            cols.remove(c);
            pie.remove(r + c);
            na.remove(r - c);
        }
        return sum;
    }
}
