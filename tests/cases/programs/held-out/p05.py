class Solution:
    def totalNQueens(self, n: int) -> int:
        self.full = (1 << n) - 1
        return self.go(0, 0, 0)

    def go(self, cols, left, right):
        if cols == self.full:
            return 1
        ways = 0
        free = self.full & ~(cols | left | right)
        while free:
            bit = free & -free
            free -= bit
            ways += self.go(cols | bit, (left | bit) << 1, right | bit >> 1)
        return ways
