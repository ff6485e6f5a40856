# Right verdicts: plays FAILS (it reads one guess, then repeats its hint for ever).
import random
import time

s = random.randint(1, 10)
print("Guess my number between 1 and 10")
g = int(input("Guess: "))
while g != s:
    print("Too low." if g < s else "Too high.")
    time.sleep(1)
print("Correct! You made 1 guesses.")
