"""Leaves the winning guess out of its count."""

import random

secret = random.randint(1, 10)
count = 0
while (guess := int(input("Guess my number, 1 to 10: "))) != secret:
    count += 1
    print("Too low." if guess < secret else "Too high.")
print(f"Correct! You made {count} guesses.")
