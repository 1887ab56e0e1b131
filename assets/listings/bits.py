"""Backtracking with three bit masks: the loop visits free squares only."""

FIRST = 0

n = int(input())
queens = [-1] * (FIRST + n)
full = (1 << n) - 1
found = 0


def solve(row, cols, dia, anti):  # call
    if row == n:  # base case
        record()  # solution
        return  # return (full)
    free = full & ~(cols | dia | anti)  # free
    #+ free &= allowed(row)  # puzzle
    while free:  # loop
        bit = free & -free  # lowest bit
        free ^= bit
        queens[row] = bit.bit_length() - 1  # place
        solve(row + 1, cols | bit,  # recurse
              (dia | bit) << 1 & full,  # recurse
              (anti | bit) >> 1)  # recurse
        queens[row] = -1  # remove


def record():
    global found
    found += 1
    print(*(q + 1 - FIRST for q in queens[FIRST:]))


solve(FIRST, 0, 0, 0)
if found == 0:
    print("no solute!")
