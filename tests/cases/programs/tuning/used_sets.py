N = 6
used_cols = set()
used_sums = set()
used_diffs = set()
layout = []
count = 0


def step(row):
    global count
    if row == N:
        count += 1
        print(layout)
        return
    for col in range(N):
        if col in used_cols or row + col in used_sums or row - col in used_diffs:
            continue
        layout.append(col)
        used_cols.add(col)
        used_sums.add(row + col)
        used_diffs.add(row - col)
        step(row + 1)
        used_cols.remove(col)
        layout.pop()


step(0)
print("Solutions:", count)
