def check(q, row, col):
    for i in range(row):
        if q[i] == col or abs(q[i] - col) == abs(i - row):
            return False
        else:
            return True
    return True


def place(q, row, n):
    if row == n:
        print(q)
        return 1
    total = 0
    for col in range(n):
        if check(q, row, col):
            q[row] = col
            total += place(q, row + 1, n)
    return total


n = int(input("请输入皇后个数："))
print("解的个数：", place([0] * n, 0, n))
