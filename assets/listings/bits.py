"""Backtracking with three bit masks: the loop visits free squares only."""

n = int(input())
queens = [-1] * n
full = (1 << n) - 1
found = 0


def solve(row, cols, dia, anti):  # call
    if row == n:
        record()  # solution
        return  # return (full)
    free = full & ~(cols | dia | anti)
    #+ free &= allowed(row)  # puzzle
    while free:  # return
        bit = free & -free
        free ^= bit
        queens[row] = bit.bit_length() - 1  # place
        solve(row + 1, cols | bit,  # recurse
              (dia | bit) << 1 & full,  # recurse
              (anti | bit) >> 1)  # recurse
        queens[row] = -1  # remove


def record():
    global found
    found += 1
    print(*(q + 1 for q in queens))


solve(0, 0, 0, 0)
if found == 0:
    print("no solute!")
