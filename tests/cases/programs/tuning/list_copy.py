def attacks(placed, col):
    row = len(placed)
    return any(c == col or abs(c - col) == row - r for r, c in enumerate(placed))


def extend(placed, n):
    if len(placed) == n:
        return [placed]
    found = []
    for col in range(n):
        if not attacks(placed, col):
            found += extend(placed + [col], n)
    return found


def main():
    n = int(input("Enter the number of queens: "))
    solutions = extend([], n)
    for number, s in enumerate(solutions, 1):
        print(f"Solution {number}:")
        for col in s:
            print(". " * col + "Q " + ". " * (n - col - 1))
        print()
    print(f"{len(solutions)} solutions found")


if __name__ == "__main__":
    main()
