# Lab 5: queens with a stack instead of recursion

def safe(stack, col):
    row = len(stack)
    for r in range(row):
        if stack[r] == col or abs(stack[r] - col) == row - r:
            return False
    return True


n = int(input("Board size: "))
stack = []
col = 0
while len(stack) < n:
    while col < n and not safe(stack, col):
        col += 1
    if col < n:
        stack.append(col)
        col = 0
    elif stack:
        col = stack.pop() + 1
    else:
        break

if len(stack) == n:
    for c in stack:
        print(" ".join("Q" if j == c else "-" for j in range(n)))
else:
    print("No solution")
