import copy

N = 4
boards = []


def safe(grid, row, col):
    for r in range(N):
        for c in range(N):
            if grid[r][c] == 1:
                if r == row or c == col or abs(r - row) == abs(c - col):
                    return False
    return True


def next_queen(grid, col):
    if col == N:
        boards.append(grid)
        return
    for row in range(N):
        if safe(grid, row, col):
            new_grid = copy.deepcopy(grid)
            new_grid[row][col] = 1
            next_queen(new_grid, col + 1)


next_queen([[0] * N for i in range(N)], 0)
for b in boards:
    for row in b:
        print(row)
    print("-" * 12)
print("There are", len(boards), "solutions.")
