def allowed(pos, row, col):
    for earlier in range(row):
        if abs(pos[earlier] - col) == row - earlier:
            return False
    return True


def put_queens(pos, row):
    n = len(pos)
    if row == n:
        return True
    for col in range(n):
        if allowed(pos, row, col):
            pos[row] = col
            if put_queens(pos, row + 1):
                return True
            pos[row] = None
    return False


n = int(input("Enter N: "))
pos = [None] * n
if put_queens(pos, 0):
    for p in pos:
        print(*[1 if c == p else 0 for c in range(n)])
else:
    print("Not possible")
