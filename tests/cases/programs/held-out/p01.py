N = 8
pos = [-1] * N
total = 0


def is_safe(row, col):
    for r in range(row - 1):
        if pos[r] == col:
            return False
        if abs(pos[r] - col) == row - r:
            return False
    return True


def place(row):
    global total
    if row == N:
        total += 1
        return
    for col in range(N):
        if is_safe(row, col):
            pos[row] = col
            place(row + 1)


place(0)
print("Number of solutions:", total)
