"""Correct, in Spanish: it asks a name and a level, hints at the secret, limits the tries,
clears the screen, sleeps before the count and offers another game."""

import random
import time


def play(top):
    secret = random.randint(1, top)
    print(f"\033[2J\033[HPienso en un número entre 1\ny {top}.")
    for turn in range(1, 7):
        guess = int(input(f"Intento {turn}: "))
        if guess == secret:
            print(f"¡Acertaste! Era el {secret}.", flush=True)
            time.sleep(0.2)
            print(f"Intentos: {turn}")
            return
        side = "mayor" if guess < secret else "menor"
        print(f"Incorrecto, el número secreto es {side} que {guess}.")
    print(f"Perdiste. Era el {secret}.")


name = input("¿Cómo te llamas? ")
level = input(f"Hola, {name}.\n1) Fácil\n2) Difícil\n> ")
play(6 if level == "1" else 1000)
while input("¿Otra vez? (s/n) ") == "s":
    play(6 if level == "1" else 1000)
