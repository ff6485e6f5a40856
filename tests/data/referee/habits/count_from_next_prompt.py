# Right verdicts: counts FAILS with "did not say so" (it prints no count; the 1 belongs to the next game's range). Rest pass.
import random

while True:
    print("New number! It lies between 1 and 10.")
    n = random.randint(1, 10)
    while (g := int(input("? "))) != n:
        print("Too low" if g < n else "Too high")
    print("Hit!")
