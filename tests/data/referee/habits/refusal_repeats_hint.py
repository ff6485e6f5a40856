# Right verdicts: silly-guesses FAILS (an out-of-range guess is refused and not counted, though a hint is redrawn). Rest pass.
import random

n = random.randint(1, 10)
k = 0
g = None
print("Find my number from 1 to 10")
while True:
    if k:
        print("Mine is", "higher" if g < n else "lower", "than", g)
    g = int(input("? "))
    if not 1 <= g <= 10:
        print("Not allowed! Stay within 1 to 10.")
        continue
    k += 1
    if g == n:
        print("Won in", k, "guesses")
        break
