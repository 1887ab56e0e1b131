"""Backtracking with three flag arrays: one look-up for each line through a square."""

FIRST = 0

n = int(input())
queens = [-1] * (FIRST + n)
cols = [False] * (FIRST + n)
dia = [False] * (2 * n - 1)
anti = [False] * (2 * (FIRST + n) - 1)
found = 0


def solve(row):  # call
    if row == n:  # base case
        record()  # solution
        return  # return (full)
    for col in range(n):  # loop
        #+ if not allowed(row, col):  # puzzle
        #+     continue
        d = row - col + n - 1  # diagonal
        a = row + col  # antidiagonal
        if cols[col] or dia[d] or anti[a]:  # reject
            continue
        queens[row] = col  # place
        cols[col] = dia[d] = anti[a] = True  # set flags
        solve(row + 1)  # recurse
        queens[row] = -1  # remove
        cols[col] = dia[d] = anti[a] = False  # clear flags


def record():
    global found
    found += 1
    print(*(q + 1 - FIRST for q in queens[FIRST:]))


solve(FIRST)
if found == 0:
    print("no solute!")
