# -*- coding: utf-8 -*-
# 用生成器解决皇后问题

def conflict(state, next_x):
    next_y = len(state)
    for i in range(next_y):
        if abs(state[i] - next_x) in (0, next_y - i):
            return True
    return False


def queens(num, state=()):
    for pos in range(num):
        if not conflict(state, pos):
            if len(state) == num - 1:  # 最后一行
                yield (pos,)
            else:
                below = queens(num, state + (pos,))
                for result in below:
                    yield (pos,) + result


answers = list(queens(6))
for a in answers:
    print(a)
print("一共有%d种解法" % len(answers))
