public class Permutations {
    static int tally;

    static void exchange(int[] a, int i, int j) {
        int t = a[i];
        a[i] = a[j];
        a[j] = t;
    }

    static boolean onDiagonal(int[] a, int k) {
        for (int i = 0; i < k; i++) {
            if (a[i] - a[k] == k - i || a[k] - a[i] == k - i) return true;
        }
        return false;
    }

    static void arrange(int[] a, int k) {
        if (k == a.length) {
            tally++;
            for (int v : a) System.out.printf("%3d", v);
            System.out.println();
            return;
        }
        for (int i = k; i < a.length; i++) {
            exchange(a, k, i);
            if (!onDiagonal(a, k)) {
                arrange(a, k + 1);
            }
            exchange(a, k, i);
        }
    }

    public static void main(String[] args) {
        int[] a = {1, 2, 3, 4, 5};
        arrange(a, 0);
        System.out.println(tally + " solutions");
    }
}
