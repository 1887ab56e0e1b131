n = int(input())
x = [0] * (n + 1)


def ok(k):
    for i in range(1, k):
        if x[i] == x[k] or abs(x[i] - x[k]) == k - i:
            return False
    return True


def queen(k):
    if k > n:
        print(x[1:])
    else:
        for c in range(1, n):
            x[k] = c
            if ok(k):
                queen(k + 1)


queen(1)
