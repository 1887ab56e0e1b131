import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class ChessClient {
    static class Board {
        private final int[][] squares;

        Board(int size) { squares = new int[size][size]; }

        int size() { return squares.length; }

        void choose(int row, int col) { squares[row][col] = 1; }

        void unchoose(int row, int col) { squares[row][col] = 0; }

        boolean has(int row, int col) {
            return col >= 0 && col < size() && squares[row][col] == 1;
        }

        boolean safe(int row, int col) {
            for (int r = 0; r < row; r++) {
                if (has(r, col) || has(r, col - (row - r)) || has(r, col + (row - r))) {
                    return false;
                }
            }
            return true;
        }

        void print() {
            for (int[] line : squares) {
                System.out.println(java.util.Arrays.toString(line));
            }
            System.out.println();
        }
    }

    static int explore(Board b, int row) {
        if (row == b.size()) {
            b.print();
            return 1;
        }
        int ways = 0;
        for (int col = 0; col < b.size(); col++) {
            if (b.safe(row, col)) {
                b.choose(row, col);
                ways += explore(b, row + 1);
                b.unchoose(row, col);
            }
        }
        return ways;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        System.out.println("Enter the size of the board");
        int n = Integer.parseInt(br.readLine().trim());
        System.out.println("Ways: " + explore(new Board(n), 0));
    }
}
