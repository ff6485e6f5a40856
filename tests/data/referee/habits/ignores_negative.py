# Right verdicts: silly-guesses FAILS (a negative guess gets no reply at all); reaches-ends FAILS (draws 1..10, says 1..100).
import random

while True:
    print("Find my number from 1 to 100")
    n = random.randint(1, 10)
    for k in range(1, 6):
        g = int(input("? "))
        if g < 0:
            continue
        if g == n:
            print("Won in", k, "guesses")
            break
        print("Too low" if g < n else "Too high")
    else:
        print("Lost, it was", n)
    if input("Again? (yes/no) ") not in ("y", "yes"):
        break
