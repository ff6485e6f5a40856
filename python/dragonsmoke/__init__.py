"""Classic number games, solved exactly: 24, Countdown and their kin, and dice.

Puzzles: `deal`, `solve` and `check`. Dice: `roll`, `odds` and `anydice`.

>>> solve("24", [3, 3, 8, 8]).solution
'8/(3-8/3)'
>>> odds("4d6kh3").mean
Fraction(15869, 1296)
"""

from ._deal import deal
from ._errors import Error, InputError, LimitError
from ._native import Deal, Verdict, check
from ._native import __version__ as __version__
from ._odds import Odds, anydice, odds
from ._results import Results
from ._roll import Roll, roll
from ._solve import Finding, solve

__all__ = [
    "Deal",
    "Error",
    "Finding",
    "InputError",
    "LimitError",
    "Odds",
    "Results",
    "Roll",
    "Verdict",
    "anydice",
    "check",
    "deal",
    "odds",
    "roll",
    "solve",
]
