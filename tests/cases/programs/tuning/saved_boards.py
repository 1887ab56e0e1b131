class NQueens:
    def __init__(self, n):
        self.n = n
        self.board = [["." for _ in range(n)] for _ in range(n)]
        self.answers = []

    def ok(self, row, col):
        for r in range(row):
            c = self.board[r].index("Q")
            if c == col or abs(c - col) == row - r:
                return False
        return True

    def run(self, row):
        if row == self.n:
            self.answers.append(self.board.copy())
            return
        for col in range(self.n):
            if self.ok(row, col):
                self.board[row][col] = "Q"
                self.run(row + 1)
                self.board[row][col] = "."


game = NQueens(5)
game.run(0)
for k, answer in enumerate(game.answers):
    print("Answer", k + 1)
    for row in answer:
        print(" ".join(row))
