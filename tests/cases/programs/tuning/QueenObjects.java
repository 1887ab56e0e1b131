import java.util.ArrayList;
import java.util.List;

class Position {
    final int row;
    final int col;

    Position(int row, int col) {
        this.row = row;
        this.col = col;
    }

    boolean attacks(Position other) {
        return col == other.col || Math.abs(row - other.row) == Math.abs(col - other.col);
    }

    @Override
    public String toString() {
        return "" + (char) ('a' + col - 1) + row;
    }
}

public class QueenObjects {
    private static final int SIZE = 5;
    private final List<Position> queens = new ArrayList<>();
    private int solutions;

    private boolean isSafe(Position candidate) {
        for (Position q : queens) {
            if (q.attacks(candidate)) {
                return false;
            }
        }
        return true;
    }

    public void solve(int row) {
        if (row > SIZE) {
            solutions++;
            System.out.println(solutions + ": " + queens);
            return;
        }
        for (int col = 1; col <= SIZE; col++) {
            Position candidate = new Position(row, col);
            if (isSafe(candidate)) {
                queens.add(candidate);
                solve(row + 1);
                queens.remove(queens.size() - 1);
            }
        }
    }

    public static void main(String[] args) {
        new QueenObjects().solve(1);
    }
}
