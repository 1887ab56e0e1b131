class Queens:
    def __init__(self, n):
        self.n = n
        self.placed = []
        self.found = 0

    def attacked(self, row, col):
        for r, c in self.placed:
            if c == col or r + c == row + col or r - c == row - col:
                return True
            return False

    def run(self, row=0):
        if row == self.n:
            self.found += 1
            return
        for col in range(self.n):
            if self.attacked(row, col):
                continue
            self.placed.append((row, col))
            self.run(row + 1)
            self.placed.pop()


game = Queens(8)
game.run()
print(game.found)
