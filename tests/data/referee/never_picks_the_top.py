"""Uses randrange, which leaves out its upper bound."""

import random

secret = random.randrange(1, 5)
count = 1
while (guess := int(input("Guess my number, 1 to 5: "))) != secret:
    count += 1
    print("Too low." if guess < secret else "Too high.")
print(f"Correct! You made {count} guesses.")
