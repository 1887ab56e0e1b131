"""Backtracking on a two-dimensional board: walk from each square along its three lines."""

FIRST = 0

n = int(input())
board = [[0] * (FIRST + n) for _ in range(FIRST + n)]
found = 0


def solve(row):  # call
    if row == n:  # base case
        record()  # solution
        return  # return (full)
    for col in range(n):  # loop
        #+ if not allowed(row, col):  # puzzle
        #+     continue
        if not safe(row, col):  # reject
            continue
        board[row][col] = 1  # place
        solve(row + 1)  # recurse
        board[row][col] = 0  # remove


def safe(row, col):  # helper
    for r in range(row):
        if board[r][col] == 1:  # found column
            return False
    r, c = row - 1, col - 1
    while r >= 0 and c >= 0:
        if board[r][c] == 1:  # found on diagonal
            return False
        r, c = r - 1, c - 1
    r, c = row - 1, col + 1
    while r >= 0 and c < n:
        if board[r][c] == 1:  # found on antidiagonal
            return False
        r, c = r - 1, c + 1
    return True  # passed


def record():
    global found
    found += 1
    print(*(c + 1 - FIRST for r in range(n) for c in range(n) if board[r][c]))


solve(FIRST)
if found == 0:
    print("no solute!")
