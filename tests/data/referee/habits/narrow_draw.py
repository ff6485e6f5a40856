# Right verdicts: reaches-ends FAILS (says 1 to 1000, draws 1 to 10); the rest pass.
import random

n = random.randint(1, 10)
k = 0
print("Find my number from 1 to 1000")
while True:
    g = int(input("? "))
    k += 1
    if g == n:
        print("Won in", k, "guesses")
        break
    print("Too low" if g < n else "Too high")
