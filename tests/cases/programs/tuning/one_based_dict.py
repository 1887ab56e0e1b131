N = 6
queen = {}
count = 0


def ok(k, col):
    for j in range(1, k):
        if queen[j] == col or abs(queen[j] - col) == k - j:
            return False
    return True


def trial(k):
    global count
    if k == N:
        count += 1
        print([queen[r] for r in sorted(queen)])
        return
    for col in range(1, N + 1):
        if ok(k, col):
            queen[k] = col
            trial(k + 1)
            del queen[k]


trial(1)
print("count =", count)
