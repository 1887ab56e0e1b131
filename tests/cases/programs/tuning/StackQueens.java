import java.util.ArrayList;
import java.util.List;
import java.util.Stack;

public class StackQueens {
    public static List<List<Integer>> allPlacements(int n) {
        List<List<Integer>> all = new ArrayList<>();
        build(n, new Stack<Integer>(), all);
        return all;
    }

    private static void build(int n, Stack<Integer> chosen, List<List<Integer>> all) {
        if (chosen.size() == n) {
            all.add(new ArrayList<>(chosen));
            return;
        }
        for (int col = 0; col < n; col++) {
            chosen.push(col);
            if (newestIsSafe(chosen)) {
                build(n, chosen, all);
            }
            chosen.pop();
        }
    }

    private static boolean newestIsSafe(Stack<Integer> chosen) {
        int row = chosen.size() - 1;
        int col = chosen.peek();
        for (int r = 0; r < row; r++) {
            int distance = Math.abs(chosen.get(r) - col);
            if (distance == 0 || distance == row - r) {
                return false;
            }
        }
        return true;
    }

    public static void main(String[] args) {
        List<List<Integer>> all = allPlacements(6);
        all.forEach(System.out::println);
        System.out.println("Count: " + all.size());
    }
}
