# Run with --wait-for-quiet (what macOS gets). Right verdicts: counts passes (it is right); only silly-guesses may fail (a negative quits).
import random
import time

while True:
    print(
        "\n== Neue Runde ==\nMeine Zahl liegt zwischen 0 und 100\nMit einer Minuszahl hörst du auf"
    )
    n = random.randint(0, 100)
    k = 0
    while True:
        k += 1
        try:
            g = int(input("Eingabe:"))
        except ValueError:
            print("\nNur Ziffern!\n")
            continue
        if g < 0:
            raise SystemExit("Tschüss")
        if g > 100:
            print("\nViel zu groß! Bleib zwischen 0 und 100.")
        if g == n:
            break
        print("\nzu klein\n" if g < n else "\nzu groß\n")
    print("Gefunden nach", k, "Versuchen")
    time.sleep(3)
