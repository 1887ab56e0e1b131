class Solution:
    def totalNQueens(self, n: int) -> int:
        self.ans = 0
        self.col = [False] * n
        self.main = [False] * (2 * n - 1)
        self.sub = [False] * (2 * n - 1)
        self.dfs(0, n)
        return self.ans

    def dfs(self, i: int, n: int) -> None:
        if i == n:
            self.ans += 1
            return
        for j in range(n):
            if self.col[j] or self.main[i - j] or self.sub[i + j]:
                continue
            self.col[j] = self.main[i - j] = self.sub[i + j] = True
            self.dfs(i + 1, n)
            self.col[j] = self.main[i - j] = self.sub[i + j] = False
