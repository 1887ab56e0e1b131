"""Generate and test: try every order of the columns, and check the diagonals of each full board."""

FIRST = 0

n = int(input())
queens = [-1] * (FIRST + n)
used = [False] * (FIRST + n)
found = 0


def solve(row):  # call
    if row == n:  # base case
        if valid():  # invalid
            record()  # solution
        return  # return (full)
    for col in range(n):  # loop
        if used[col]:  # column
            continue
        queens[row] = col  # place
        used[col] = True  # set flags
        solve(row + 1)  # recurse
        queens[row] = -1  # remove
        used[col] = False  # clear flags


def valid():  # helper
    for j in range(n):
        for i in range(j):
            gap = queens[j] - queens[i]
            if abs(gap) == j - i:  # found diagonal
                return False
    return True  # valid


def record():
    global found
    found += 1
    print(*(q + 1 - FIRST for q in queens[FIRST:]))


solve(FIRST)
if found == 0:
    print("no solute!")
