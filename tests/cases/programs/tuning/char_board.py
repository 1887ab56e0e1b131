n = 6
board = [['.' for j in range(n)] for i in range(n)]


def can_place(r, c):
    for i in range(r):
        for j in range(n):
            if board[i][j] == 'Q' and (j == c or abs(j - c) == r - i):
                return False
    return True


def solve(r):
    if r == n:
        return True
    for c in range(n):
        if can_place(r, c):
            board[r][c] = 'Q'
            if solve(r + 1):
                return True
    return False


if solve(0):
    for line in board:
        print(' '.join(line))
else:
    print("There is no solution")
