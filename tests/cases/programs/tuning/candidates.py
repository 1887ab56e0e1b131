n = 6
solutions = []


def open_squares(taken, row):
    squares = []
    for col in range(n):
        for (r, c) in taken:
            if c == col or abs(row - r) == abs(col - c):
                break
        else:
            squares.append((row, col))
    return squares


def explore(taken, row):
    if row == n:
        solutions.append(list(taken))
        return
    for square in open_squares(taken, row):
        taken.append(square)
        explore(taken, row + 1)
        taken.remove(square)


explore([], 0)
print("Found {} solutions for n = {}".format(len(solutions), n))
for s in solutions:
    print(s)
