from collections import deque

N = 5


def no_clash(partial, col):
    row = len(partial)
    for r, c in enumerate(partial):
        if c == col or row - r == abs(col - c):
            return False
    return True


waiting = deque([[]])
total = 0
while waiting:
    partial = waiting.popleft()
    if len(partial) == N:
        total += 1
        print(partial)
        continue
    for col in range(N):
        if no_clash(partial, col):
            waiting.append(partial + [col])
print(total, "solutions")
