import java.util.Scanner;

public class Main {
    static boolean[][] board;
    static int size;

    static boolean underAttack(int row, int col) {
        for (int back = 1; back <= col; back++) {
            if (board[row][col - back]) return true;
            if (row - back >= 0 && board[row - back][col - back]) return true;
            if (row + back < size && board[row + back][col - back]) return true;
        }
        return false;
    }

    static boolean placeQueens(int col) {
        if (col == size) {
            return true;
        }
        boolean done = false;
        int row = 0;
        while (!done && row < size) {
            if (!underAttack(row, col)) {
                board[row][col] = true;
                done = placeQueens(col + 1);
                if (!done) {
                    board[row][col] = false;
                }
            }
            row++;
        }
        return done;
    }

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        System.out.print("Enter board size: ");
        size = keyboard.nextInt();
        board = new boolean[size][size];
        if (placeQueens(0)) {
            for (boolean[] line : board) {
                for (boolean square : line) {
                    System.out.print(square ? "|Q" : "| ");
                }
                System.out.println("|");
            }
        } else {
            System.out.println("Cannot be done.");
        }
        keyboard.close();
    }
}
