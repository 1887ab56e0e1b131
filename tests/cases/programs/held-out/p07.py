# queens as a permutation, so only diagonals have to be checked
def diagonals_fine(perm, k):
    return all(abs(perm[k] - perm[i]) != k - i for i in range(k))


def search(perm, k):
    if k == len(perm):
        print(*perm)
        return
    for i in range(k, len(perm)):
        perm[k], perm[i] = perm[i], perm[k]
        if diagonals_fine(perm, k):
            search(perm, k + 1)


if __name__ == "__main__":
    n = 7
    search(list(range(n)), 0)
