"""A correct game of 0 to 20, with no habit to speak of."""

import random

secret = random.randint(0, 20)
print("I am thinking of a number between 0 and 20.")
count = 0
while True:
    guess = int(input("Take a guess. "))
    count += 1
    if guess == secret:
        break
    print("Too low." if guess < secret else "Too high.")
print(f"Correct! You made {count} guesses.")
