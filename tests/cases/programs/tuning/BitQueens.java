public class BitQueens {
    static int count(int full, int cols, int left, int right) {
        if (cols == full) {
            return 1;
        }
        int total = 0;
        int free = full & ~(cols | left | right);
        while (free != 0) {
            int bit = Integer.lowestOneBit(free);
            free ^= bit;
            total += count(full, cols | bit, (left | bit) << 1, (right | bit) >>> 1);
        }
        return total;
    }

    public static void main(String[] args) {
        int n = 7;
        System.out.println(n + " queens: " + count((1 << n) - 1, 0, 0, 0) + " solutions");
    }
}
