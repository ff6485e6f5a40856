# Right verdicts: counts FAILS (no count is ever printed; 1, 2, 3 come from the menu of the next game). Rest pass.
import random

while True:
    print("CHOOSE A SIZE (1, 2, 3):\n1. Tiny (1-10)\n2. Fair (1-50)\n3. Vast (1-100)")
    top = {1: 10, 2: 50, 3: 100}[int(input("Size: "))]
    n = random.randint(1, top)
    for _ in range(3):
        g = int(input("Your number: "))
        if g == n:
            print("Hit!")
            break
        print("Too low" if g < n else "Too high")
    else:
        print("Lost, it was", n)
    if input("Again? (y/n): ") != "y":
        break
