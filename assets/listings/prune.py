"""Backtracking: skip used columns, and check the diagonals before a queen goes down."""

FIRST = 0

n = int(input())
queens = [-1] * (FIRST + n)
used = [False] * (FIRST + n)
found = 0


def solve(row):  # call
    if row == n:  # base case
        record()  # solution
        return  # return (full)
    for col in range(n):  # loop
        #+ if not allowed(row, col):  # puzzle
        #+     continue
        if used[col]:  # column
            continue
        if not safe(row, col):  # reject
            continue
        queens[row] = col  # place
        used[col] = True  # set flags
        solve(row + 1)  # recurse
        queens[row] = -1  # remove
        used[col] = False  # clear flags


def safe(row, col):  # helper
    for i in range(row):
        q = queens[i]
        if abs(col - q) == row - i:  # found diagonal
            return False
    return True  # passed


def record():
    global found
    found += 1
    print(*(q + 1 - FIRST for q in queens[FIRST:]))


solve(FIRST)
if found == 0:
    print("no solute!")
