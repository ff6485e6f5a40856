# Right verdicts: some rule FAILS (plays or direction): it never says high or low, so it is not the game that was set.
import random

n = random.randint(1, 10)
k = 1
print("Find my number from 1 to 10")
while int(input("? ")) != n:
    print("No, once more.")
    k += 1
print("Won in", k, "guesses")
