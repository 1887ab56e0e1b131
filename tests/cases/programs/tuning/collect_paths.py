def n_queens(n):
    results = []
    path = []

    def legal(col):
        row = len(path)
        for r, c in enumerate(path):
            if c == col or r + c == row + col or r - c == row - col:
                return False
        return True

    def search():
        if len(path) == n:
            results.append(path)
            return
        for col in range(n):
            if legal(col):
                path.append(col)
                search()
                path.pop()

    search()
    return results


everything = n_queens(6)
print(len(everything), "solutions")
for one in everything:
    print(one)
