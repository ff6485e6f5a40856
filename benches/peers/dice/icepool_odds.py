"""Computes one distribution with icepool, and prints it as JSON with the seconds it took."""

import json
import sys
import time

import icepool


def main(spelling: str) -> None:
    # icepool recurses once for each die of a sum.
    sys.setrecursionlimit(100_000)
    start = time.perf_counter()
    die = eval(spelling, vars(icepool))
    seconds = time.perf_counter() - start
    outcomes = [{"value": int(value), "weight": str(weight)} for value, weight in die.items() if weight]
    json.dump({"seconds": seconds, "denominator": str(die.denominator()), "outcomes": outcomes}, sys.stdout)


if __name__ == "__main__":
    main(sys.argv[1])
