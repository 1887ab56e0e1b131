public class SixQueens {
    static final int N = 6;
    static char[][] map = new char[N][N];

    public static void main(String[] args) {
        for (int i = 0; i < N; i++)
            for (int j = 0; j < N; j++)
                map[i][j] = '.';
        if (dfs(0)) {
            System.out.println("找到一种摆法：");
            for (int i = 0; i < N; i++)
                System.out.println(new String(map[i]));
        } else {
            System.out.println("没有解");
        }
    }

    // 一列一列地放
    static boolean dfs(int y) {
        if (y == N) return true;
        for (int x = 0; x < N; x++) {
            if (check(x, y)) {
                map[x][y] = 'Q';
                if (dfs(y + 1)) return true;
                map[x][y] = '.'; // 回溯
            }
        }
        return false;
    }

    static boolean check(int x, int y) {
        for (int i = 0; i < N; i++)
            for (int j = 0; j < y; j++)
                if (map[i][j] == 'Q' && (i == x || i + j == x + y || i - j == x - y))
                    return false;
        return true;
    }
}
