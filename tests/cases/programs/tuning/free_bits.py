import sys


def main():
    n = int(sys.stdin.readline())
    mask = (1 << n) - 1

    def count(down, left, right):
        if down == mask:
            return 1
        ways = 0
        choices = mask & ~(down | left | right)
        while choices:
            low = choices & -choices
            choices &= choices - 1
            ways += count(down | low, (left | low) << 1, (right | low) >> 1)
        return ways

    print(count(0, 0, 0))


main()
