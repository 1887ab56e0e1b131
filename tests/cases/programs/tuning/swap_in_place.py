def good(a, k):
    return all(abs(a[k] - a[i]) != k - i for i in range(k))


def perm(a, k, out):
    if k == len(a):
        out.append(a[:])
        return
    for i in range(k, len(a)):
        a[k], a[i] = a[i], a[k]
        if good(a, k):
            perm(a, k + 1, out)
        a[k], a[i] = a[i], a[k]


size = 6
out = []
perm(list(range(1, size + 1)), 0, out)
print(out)
print("total:", len(out))
