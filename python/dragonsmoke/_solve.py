"""Solving puzzles."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, SupportsIndex, overload

from . import _arguments
from ._arguments import Numbers, Range, Rules, Span
from ._results import Fields, Results, Shown, Source

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True)
class Finding(Shown):
    """What `solve` found for one target. It is true if there is a solution.

    Attributes:
        target: The number to make.
        solutions: The simplest, or with `all=True` each distinct one, simplest first.
        rating: Grows with how hard people find it. None if it is unsolved or too large to rate.
        level: The rating, from 1 to 5.
        nearest: In Countdown with no solution, the nearest value and how to make it.
        open: Whether a limit left it unproved that this is the simplest, or that there is none.
        left_out: What the search did not cover, in words.
    """

    __module__ = "dragonsmoke"

    target: int
    solutions: tuple[str, ...]
    rating: float | None
    level: int | None
    nearest: tuple[int, str] | None
    open: bool
    left_out: tuple[str, ...] = field(repr=False)

    @property
    def solution(self) -> str | None:
        """The simplest solution, if there is one."""
        return self.solutions[0] if self.solutions else None

    def __bool__(self) -> bool:
        return bool(self.solutions)


@overload
def solve(
    puzzle: str,
    numbers: Numbers | None,
    target: SupportsIndex,
    *,
    all: bool = False,
    **rules: Unpack[Rules],
) -> Finding: ...
@overload
def solve(
    puzzle: str, numbers: Numbers | None, target: Span, *, all: bool = False, **rules: Unpack[Rules]
) -> Results[Finding]: ...
@overload
def solve(
    puzzle: Literal["24"], numbers: Numbers, *, all: bool = False, **rules: Unpack[Rules]
) -> Finding: ...
@overload
def solve(
    puzzle: str,
    numbers: Numbers | None = None,
    target: Range | None = None,
    *,
    all: bool = False,
    **rules: Unpack[Rules],
) -> Any: ...
def solve(
    puzzle: str,
    numbers: Numbers | None = None,
    target: Range | None = None,
    *,
    all: bool = False,
    **rules: Unpack[Rules],
) -> Finding | Results[Finding]:
    """Finds the simplest way to make a target, or proves that there is none.

    >>> solve("countdown", [25, 50, 3], 78).solution
    '50+25+3'

    Args:
        puzzle: "24", "countdown", "custom", "krypto", "factory", "fours", "year" or "century".
        numbers: Integers, or a string such as "A 5 5 K". By default, the puzzle's own.
        target: A number, a `range`, a pair (first, last) or "A..B". By default, the puzzle's own.
        all: Whether to find every distinct solution.
        **rules: The command's flags for rules, such as `use="all"` or `operations="+-*"`.

    Returns:
        A `Finding` for one target. For a range of targets, `Results` with one for each.

    Raises:
        InputError: The puzzle cannot be used.
        LimitError: It is too large to settle any target. Where some are, the rest are `open`.
    """
    request = _arguments.puzzle(puzzle, numbers, target, rules)
    source = Source({"command": "solve", "all": bool(all), **request})
    report = source.read()
    left_out = tuple(report.get("left_out", ()))
    results = Results((_finding(row, left_out) for row in report["results"]), source)
    return results if len(results) > 1 or ".." in str(request["target"]) else results[0]


def _finding(row: Fields, left_out: tuple[str, ...]) -> Finding:
    nearest = row.get("nearest")
    return Finding(
        target=int(row["target"]),
        solutions=tuple(row["solutions"]),
        rating=row["rating"],
        level=row["level"],
        nearest=nearest and (int(nearest["value"]), nearest["solution"]),
        open=row.get("open", False),
        left_out=left_out,
    )
