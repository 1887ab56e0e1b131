n = int(input())
a = [0] * (n + 1)
lie = [0] * (n + 1)        # 列
zhu = [0] * (2 * n + 1)    # 主对角线
fu = [0] * (2 * n + 1)     # 副对角线
ans = 0


def dfs(x):
    global ans
    if x > n:
        ans += 1
        if ans <= 3:       # 只输出前三个解
            print(*a[1:])
        return
    for y in range(1, n + 1):
        if lie[y] == 0 and zhu[x - y + n] == 0 and fu[x + y] == 0:
            a[x] = y
            lie[y] = zhu[x - y + n] = fu[x + y] = 1
            dfs(x + 1)
            lie[y] = zhu[x - y + n] = fu[x + y] = 0


dfs(1)
print(ans)
