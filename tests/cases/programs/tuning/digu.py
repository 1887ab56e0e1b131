# 递归求六皇后的一个解
n = 6
qipan = [-1] * n


def anquan(hang, lie):
    for i in range(hang):
        if qipan[i] == lie or abs(qipan[i] - lie) == hang - i:
            return False
    return True


def fang(hang):
    if hang == n:
        return True
    for lie in range(n):
        if anquan(hang, lie):
            qipan[hang] = lie
            return fang(hang + 1)  # 放下一行
    return False


if fang(0):
    print("找到一个解：", qipan)
else:
    print("无解")
