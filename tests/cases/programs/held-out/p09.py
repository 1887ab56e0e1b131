n = int(input())
lie = [False] * n            # 列
zhu = [False] * (2 * n - 1)  # 主对角线
fu = [False] * (2 * n - 1)   # 副对角线
geshu = 0


def dfs(h):
    if h == n:
        geshu += 1
        return
    for j in range(n):
        if not lie[j] and not zhu[h - j + n - 1] and not fu[h + j]:
            lie[j] = zhu[h - j + n - 1] = fu[h + j] = True
            dfs(h + 1)
            lie[j] = zhu[h - j + n - 1] = fu[h + j] = False


dfs(0)
print(geshu)
