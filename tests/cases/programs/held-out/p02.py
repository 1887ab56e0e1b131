from typing import List


class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        board = [["."] * n] * n
        ans = []
        cols, up, down = set(), set(), set()

        def backtrack(r):
            if r == n:
                ans.append(["".join(line) for line in board])
                return
            for c in range(n):
                if c in cols or r + c in up or r - c in down:
                    continue
                cols.add(c)
                up.add(r + c)
                down.add(r - c)
                board[r][c] = "Q"
                backtrack(r + 1)
                board[r][c] = "."
                cols.remove(c)
                up.remove(r + c)
                down.remove(r - c)

        backtrack(0)
        return ans
