# Right verdicts: every rule passes.
import random
import time

n = random.randint(1, 10)
k = 1
print("Find my number from 1 to 10")
while (g := int(input("? "))) != n:
    print("Too low" if g < n else "Too high")
    k += 1
print("Nice one! Guesses:", k, flush=True)
time.sleep(10)
