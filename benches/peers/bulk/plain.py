"""A judge and a solver as people write them in Python."""

import re
from itertools import combinations

TAGGED = re.compile(r"<answer>(.*?)</answer>")
NUMBER = re.compile(r"\d+")
ARITHMETIC = re.compile(r"[\d+\-*/().\s]+")


def judge(reply: str, numbers: list[int], target: int) -> bool:
    tagged = TAGGED.findall(reply.rpartition("\n")[2])
    answer = tagged[-1].strip() if tagged else reply
    if sorted(map(int, NUMBER.findall(answer))) != sorted(numbers):
        return False
    try:
        return bool(ARITHMETIC.fullmatch(answer) and abs(eval(answer, {}) - target) < 1e-5)
    except (SyntaxError, ZeroDivisionError):
        return False


def solve(tiles: list[tuple[float, str]], target: int) -> str | None:
    """The first solution that it meets, in floating point."""
    if len(tiles) == 1:
        return tiles[0][1] if abs(tiles[0][0] - target) < 1e-9 else None
    for i, j in combinations(range(len(tiles)), 2):
        (a, x), (b, y) = tiles[i], tiles[j]
        rest = [tile for k, tile in enumerate(tiles) if k not in (i, j)]
        made = [(a + b, f"({x}+{y})"), (a * b, f"({x}*{y})")]
        made += [(a - b, f"({x}-{y})"), (b - a, f"({y}-{x})")]
        made += [(a / b, f"({x}/{y})")] if b else []
        made += [(b / a, f"({y}/{x})")] if a else []
        for tile in made:
            if solution := solve([*rest, tile], target):
                return solution
    return None
