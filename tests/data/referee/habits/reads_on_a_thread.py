# Right verdicts: every rule passes. One thread always waits for input, while the reply is still to come.
import os
import queue
import random
import sys
import threading
import time

lines = queue.Queue()
threading.Thread(
    target=lambda: [lines.put(line) for line in sys.stdin], daemon=True
).start()
n = random.randint(1, 10)
k = 0
print("Find my number from 1 to 10")
while True:
    print("Your guess:")
    g = int(lines.get())
    k += 1
    time.sleep(0.05)
    if g == n:
        print("Won in", k, "guesses", flush=True)
        os._exit(0)
    print("Too low" if g < n else "Too high")
