# Right verdicts: silly-guesses FAILS, and 10 and 31 can be drawn but never won. "High, then a bigger guess won" never happens.
import random

print("Задайте границы диапазона")
a, b = int(input()), int(input())
n = random.randint(a, b + 1)
k = 0
print("Ваш ход")
while True:
    g = int(input())
    if not a < g <= b:
        print("Допустимо только от", a, "до", b)
        continue
    k += 1
    if g == n:
        print("Победа за", k, "ходов")
        input("Ещё партию? Да/Нет\n")
        break
    print(
        "Твой вариант меньше задуманного, давай попробуем снова"
        if g < n
        else "Твой вариант больше задуманного, давай попробуем снова"
    )
