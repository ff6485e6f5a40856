# Right verdicts: plays FAILS (TypeError after a low guess: the second input is never made an int).
import random

n = random.randint(1, 200)
print("Bitte eine Zahl zwischen 1", 200, "nennen")
while True:
    g = int(input("Zahl?"))
    if g == n:
        break
    if g < n:
        print("Meine ist größer")
        g = input("Zahl?")
    if g > n:
        print("Meine ist kleiner")
        g = input("Zahl?")
