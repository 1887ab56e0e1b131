SIZE = 5
board = ["." * SIZE for _ in range(SIZE)]
shown = 0


def valid(row, col):
    for up in range(1, row + 1):
        line = board[row - up]
        if line[col] == "Q":
            return False
        if col - up >= 0 and line[col - up] == "Q":
            return False
        if col + up < SIZE and line[col + up] == "Q":
            return False
    return True


def fill(row):
    global shown
    if row == SIZE:
        shown += 1
        print("\n".join(board))
        print()
        return
    for col in range(SIZE):
        if valid(row, col):
            board[row] = "." * col + "Q" + "." * (SIZE - col - 1)
            fill(row + 1)
            board[row] = "." * SIZE


fill(0)
print("Total:", shown)
