"""Adds a number to a string."""

import random

secret = random.randint(1, 10)
count = 1
while (guess := int(input("Guess my number, 1 to 10: "))) != secret:
    count += 1
    print("Too low." if guess < secret else "Too high.")
print("Correct! Guesses: " + count)
