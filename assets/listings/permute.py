"""Generate and test: try every order of the columns, and check the diagonals of each full board."""

n = int(input())
queens = [-1] * n
used = [False] * n
found = 0


def solve(row):  # call
    if row == n:
        if valid():  # invalid
            record()  # solution
        return  # return (full)
    for col in range(n):  # return
        if used[col]:  # column
            continue
        queens[row] = col  # place
        used[col] = True  # place
        solve(row + 1)  # recurse
        queens[row] = -1  # remove
        used[col] = False  # remove


def valid():  # helper
    for j in range(n):
        for i in range(j):
            gap = queens[j] - queens[i]
            if abs(gap) == j - i:  # found diagonal
                return False
    return True


def record():
    global found
    found += 1
    print(*(q + 1 for q in queens))


solve(0)
if found == 0:
    print("no solute!")
