N = 6
x = [0] * N


def promising(i):
    k = 0
    ok = True
    while k < i and ok:
        if x[i] == x[k] or abs(x[i] - x[k]) == i - k:
            ok = False
        k += 1
    return ok


def queens(i):
    for j in range(N):
        x[i] = j
        if promising(i):
            if i == N - 1:
                print(x)
            else:
                queens(i + 1)


queens(0)
