BOARD = 8
queens = []

hits = lambda p, q: p[1] == q[1] or abs(p[0] - q[0]) == abs(p[1] - q[1])


def add_queen(row):
    if row > BOARD:
        return True
    for col in range(1, BOARD + 1):
        square = (row, col)
        if all(not hits(square, q) for q in queens):
            queens.append(square)
            if add_queen(row + 1):
                return True
            queens.pop()
    return False


if add_queen(1):
    for row, col in queens:
        print("Queen at row", row, "column", col)
else:
    print("impossible")
