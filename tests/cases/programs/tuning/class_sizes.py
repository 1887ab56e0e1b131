class QueenSolver:
    """Counts the ways to put n queens on an n x n board."""

    def __init__(self, size):
        self.size = size
        self.positions = [-1] * size
        self.count = 0

    def is_free(self, row, column):
        for r in range(row):
            c = self.positions[r]
            if c == column or c - r == column - row or c + r == column + row:
                return False
        return True

    def put(self, row=0):
        if row == self.size:
            self.count += 1
            return
        for column in range(self.size):
            if self.is_free(row, column):
                self.positions[row] = column
                self.put(row + 1)
                self.positions[row] = -1


for size in range(4, 7):
    solver = QueenSolver(size)
    solver.put()
    print("n =", size, "solutions =", solver.count)
