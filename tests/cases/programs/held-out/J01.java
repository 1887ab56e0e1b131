public class J01 {
    static final int MAX = 8;
    static int[] array = new int[MAX];

    public static void main(String[] args) {
        fangzhi(0);
    }

    // 放置第n个皇后
    static void fangzhi(int n) {
        if (n == MAX) {
            dayin();
        }
        for (int i = 0; i < MAX; i++) {
            array[n] = i;
            if (keyi(n)) {
                fangzhi(n + 1);
            }
        }
    }

    // 和前面的皇后是否不冲突
    static boolean keyi(int n) {
        for (int i = 0; i < n; i++) {
            if (array[i] == array[n] || n - i == Math.abs(array[n] - array[i])) {
                return false;
            }
        }
        return true;
    }

    static void dayin() {
        for (int v : array) {
            System.out.print(v + " ");
        }
        System.out.println();
    }
}
