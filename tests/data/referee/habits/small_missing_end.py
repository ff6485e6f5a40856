# Right verdicts: reaches-ends FAILS (10 is never chosen), alone and in a class of any size.
import random

n = random.randrange(1, 10)
k = 1
print("Find my number from 1 to 10")
while (g := int(input("? "))) != n:
    print("Too low" if g < n else "Too high")
    k += 1
print("Won in", k, "guesses")
