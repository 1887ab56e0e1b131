"""Forward checking: each open row keeps the squares that are still possible."""

FIRST = 0

n = int(input())
queens = [-1] * (FIRST + n)
found = 0


def solve(depth, domains):  # call
    if depth == n:  # base case
        record()  # solution
        return  # return (full)
    row = first_open(domains)  # pick
    #mrv= row = smallest(domains)  # pick smallest
    #lcv+ sort_by_strikes(domains, row)  # order
    for col in domains[row]:  # loop
        queens[row] = col  # place
        rest = without(domains, row)  # copy
        ok = strike(rest, row, col)  # filter
        #arc+ ok = ok and revise(rest)  # revise
        if ok:  # survives
            solve(depth + 1, rest)  # recurse
        queens[row] = -1  # remove


def strike(domains, row, col):  # helper
    for r in domains:
        for c in list(domains[r]):
            if attacks(row, col, r, c):
                domains[r].remove(c)  # strike
        if len(domains[r]) == 0:
            return False  # emptied
    return True


def revise(domains):  # helper
    arcs = all_pairs(domains)
    while len(arcs) > 0:
        a, b = arcs.pop(0)
        for x in list(domains[a]):
            if not supported(domains, a, x, b):
                domains[a].remove(x)  # unsupported
                add_arcs(arcs, domains, a, b)
        if len(domains[a]) == 0:
            return False  # revised away
    return True


def attacks(a, x, b, y):
    return x == y or abs(x - y) == abs(a - b)


def supported(domains, a, x, b):
    return any(not attacks(a, x, b, y) for y in domains[b])


def all_pairs(domains):
    return [(a, b) for a in domains for b in domains if a != b]


def add_arcs(arcs, domains, a, b):
    for other in domains:
        if other not in (a, b) and (other, a) not in arcs:
            arcs.append((other, a))


def without(domains, row):
    return {r: list(domains[r]) for r in domains if r != row}


def first_open(domains):
    return min(domains)


def smallest(domains):
    return min(domains, key=lambda r: len(domains[r]))


def sort_by_strikes(domains, row):
    rest = without(domains, row)
    squares = [(r, c) for r in rest for c in rest[r]]
    domains[row].sort(key=lambda col: sum(attacks(row, col, r, c) for r, c in squares))


def all_squares():
    domains = {}
    for row in range(n):
        domains[row] = []
        for col in range(n):
            #+ if not allowed(row, col):
            #+     continue
            domains[row].append(col)
    return domains


def record():
    global found
    found += 1
    print(*(q + 1 - FIRST for q in queens[FIRST:]))


solve(FIRST, all_squares())
if found == 0:
    print("no solute!")
