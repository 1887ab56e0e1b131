class Board:
    def __init__(self, n):
        self.n = n
        self.cells = [[False] * n for _ in range(n)]

    def place(self, row, col):
        self.cells[row][col] = True

    def remove(self, row, col):
        self.cells[row][col] = False

    def is_attacked(self, row, col):
        for step in (-1, 0, 1):
            r, c = row - 1, col + step
            while r >= 0 and 0 <= c < self.n:
                if self.cells[r][c]:
                    return True
                r -= 1
                c += step
        return False

    def __str__(self):
        return "\n".join(" ".join("Q" if x else "_" for x in row) for row in self.cells)


def solve(board, row=0):
    if row == board.n:
        return True
    for col in range(board.n):
        if not board.is_attacked(row, col):
            board.place(row, col)
            if solve(board, row + 1):
                return True
            board.remove(row, col)
    return False


if __name__ == "__main__":
    b = Board(int(input("How many queens? ")))
    print(b if solve(b) else "No arrangement exists.")
