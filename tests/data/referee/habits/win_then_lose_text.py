# Right verdicts: plays passes (the win is plain), counts FAILS; ideally a remark that it says both won and lost.
import random

n = random.randint(1, 100)
left = 5
print("Find my number from 1 to 100")
while left > 0:
    g = int(input("? "))
    if g == n:
        print("Spot on, you win!")
        break
    print("Too low." if g < n else "Too high.", left - 1, "goes remain.")
    left -= 2 if g > n else 1
print("No goes remain.\nYou have lost.")
