# Right verdicts: announces-range FAILS; plays should be decided (only the first guess gets no hint).
import random

n = random.randint(1, 100)
g = int(input("Number: "))
k = 1
while g != n:
    print("Missed, go again")
    g = int(input("Number: "))
    k += 1
    if g != n:
        print("Too low" if g < n else "Too high")
print("Won in", k, "guesses")
