# Right verdicts: every rule passes (answer "yes", then 1).
import random

while input("Shall we play? : ") != "yes":
    print("That is no answer")
while input("Gentle(1) or tough(2) : ") not in ("1", "2"):
    print("That is no answer")
n = random.randint(1, 10)
k = 1
while (g := int(input("Choose from 1 to 10 : "))) != n:
    print("Too low" if g < n else "Too high")
    k += 1
print("Won in", k, "guesses")
