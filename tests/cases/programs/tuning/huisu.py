# 回溯法求解n皇后问题
MAXN = 20
q = [0] * MAXN          # q[i]是第i个皇后的列号
cnt = 0


def place(i, j):        # (i,j)能否放皇后
    k = 1
    while k < i:
        if q[k] == j or abs(q[k] - j) == abs(i - k):
            return False
        k += 1
    return True


def disp(n):
    global cnt
    cnt += 1
    print("第%d个解:" % cnt, end=" ")
    for i in range(1, n + 1):
        print("(%d,%d)" % (i, q[i]), end=" ")
    print()


def queen(i, n):
    if i > n:
        disp(n)
    else:
        for j in range(1, n + 1):
            if place(i, j):
                q[i] = j
                queen(i + 1, n)


n = int(input("皇后问题 n = "))
queen(1, n)
