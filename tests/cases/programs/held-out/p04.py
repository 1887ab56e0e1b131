SIZE = 6


def can_put(board, row, col):
    for j in range(col):
        if board[row][j] == 1:
            return False
    for k in range(1, col + 1):
        if row - k >= 0 and board[row - k][col - k] == 1:
            return False
        if row + k < SIZE and board[row + k][col - k] == 1:
            return False
    return True


def solve(board, col):
    if col == SIZE:
        return True
    for row in range(SIZE):
        if can_put(board, row, col):
            board[row][col] = 1
            if solve(board, col + 1):
                return True
            board[row][col] = 0
            return False


board = [[0 for _ in range(SIZE)] for _ in range(SIZE)]
if solve(board, 0):
    for line in board:
        print(" ".join("Q" if x else "." for x in line))
else:
    print("No solution")
