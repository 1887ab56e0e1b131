def total_queens(n):
    count = 0

    def go(row, cols, diag, anti):
        nonlocal count
        if row == n:
            count += 1
            return
        for c in range(n):
            d = row - c + n - 1
            a = row + c
            if (cols >> c) & 1 or (diag >> d) & 1 or (anti >> a) & 1:
                continue
            go(row + 1, cols | 1 << c, diag | 1 << d, anti | 1 << a)

    go(0, 0, 0, 0)
    return count


print("Number of solutions:", total_queens(7))
