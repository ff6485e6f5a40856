# Right verdicts: in-range FAILS (the size is the top of the range, and 0 can be drawn); so do counts and silly-guesses.
import random

top = int(input("Size of the game: "))
print("Find my number, from 1 up to that size")
n = random.randrange(top)
while True:
    g = int(input("Guess: "))
    if g < 1:
        continue
    if g == n:
        print("Got it!")
        break
    print("Too low" if g < n else "Too high")
