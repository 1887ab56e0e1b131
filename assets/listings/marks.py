"""Backtracking with three flag arrays: one look-up for each line through a square."""

n = int(input())
queens = [-1] * n
cols = [False] * n
dia = [False] * (2 * n - 1)
anti = [False] * (2 * n - 1)
found = 0


def solve(row):  # call
    if row == n:
        record()  # solution
        return  # return (full)
    for col in range(n):  # return
        #+ if not allowed(row, col):  # puzzle
        #+     continue
        d = row - col + n - 1
        a = row + col
        if cols[col] or dia[d] or anti[a]:  # reject
            continue
        queens[row] = col  # place
        cols[col] = dia[d] = anti[a] = True  # place
        solve(row + 1)  # recurse
        queens[row] = -1  # remove
        cols[col] = dia[d] = anti[a] = False  # remove flags


def record():
    global found
    found += 1
    print(*(q + 1 for q in queens))


solve(0)
if found == 0:
    print("no solute!")
