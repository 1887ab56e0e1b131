def arrangements(n, cols=(), sums=frozenset(), diffs=frozenset()):
    r = len(cols)
    if r == n:
        yield cols
        return
    for c in range(n):
        if c not in cols and r + c not in sums and r - c not in diffs:
            yield from arrangements(n, cols + (c,), sums | {r + c}, diffs | {r - c})


for i, cols in enumerate(arrangements(5), start=1):
    print(i, list(cols))
