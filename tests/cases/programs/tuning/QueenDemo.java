package com.study.recursion;

public class QueenDemo {
    // 皇后的个数
    int max = 6;
    // 下标表示行，值表示列
    int[] array = new int[max];
    static int count = 0;

    public static void main(String[] args) {
        QueenDemo demo = new QueenDemo();
        demo.put(0);
        System.out.printf("一共有%d种解法%n", count);
    }

    // 放置第n个皇后
    private void put(int n) {
        if (n == max) {
            show();
            return;
        }
        for (int i = 0; i < max; i++) {
            array[n] = i;
            if (judge(n)) {
                put(n + 1);
            }
        }
    }

    // 判断是否和前面的皇后冲突
    private boolean judge(int n) {
        for (int i = 0; i < n; i++) {
            if (array[i] == array[n] || Math.abs(n - i) == Math.abs(array[n] - array[i])) {
                return false;
            }
        }
        return true;
    }

    private void show() {
        count++;
        for (int v : array) {
            System.out.print(v + " ");
        }
        System.out.println();
    }
}
