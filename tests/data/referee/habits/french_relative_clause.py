# Right verdicts: every rule passes. ("le nombre tapé", the number typed, is the GUESS, not the secret.)
import random

n = random.randint(1, 10)
k = 0
print("Trouvez mon nombre entre 1 et 10")
while True:
    g = int(input("? "))
    k += 1
    if g == n:
        print("Gagné en", k, "coups")
        break
    print("Raté, le nombre tapé est " + ("inférieur." if g < n else "supérieur."))
