# Right verdicts: every rule passes, direction included ("+" and "-" are advice).
import random

n = random.randint(1, 10)
k = 0
print("Trouve mon nombre entre 1 et 10")
while True:
    g = int(input("? "))
    k += 1
    if g == n:
        print("Gagné en", k, "coups")
        break
    print("Non, c'est +" if g < n else "Non, c'est -")
