def is_valid(queens):
    last = len(queens) - 1
    for i in range(last):
        diff = abs(queens[i] - queens[last])
        if diff == 0 or diff == last - i:
            return False
    return True


def draw(queens):
    border = "+---" * len(queens) + "+"
    print(border)
    for q in queens:
        print("".join("| Q " if c == q else "|   " for c in range(len(queens))) + "|")
        print(border)
    print()


def search(queens, n):
    if len(queens) == n:
        draw(queens)
    else:
        for col in range(n):
            queens.append(col)
            if is_valid(queens):
                search(queens, n)
            queens.pop()


search([], 5)
