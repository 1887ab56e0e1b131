# n皇后问题，输出所有解
def chongtu(weizhi, lie):
    hang = len(weizhi)
    for i, j in enumerate(weizhi):
        if j == lie or abs(j - lie) == hang - i:
            return True
    return False


def huisu(n, weizhi, jieguo):
    if len(weizhi) == n:  # 放满了
        jieguo.append(weizhi)
        return
    for lie in range(n):
        if not chongtu(weizhi, lie):
            weizhi.append(lie)
            huisu(n, weizhi, jieguo)
            weizhi.pop()


n = int(input())
jieguo = []
huisu(n, [], jieguo)
for jie in jieguo:
    print(jie)
