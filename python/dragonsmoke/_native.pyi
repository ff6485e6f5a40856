from fractions import Fraction
from typing import Literal, TypedDict, final, type_check_only

from typing_extensions import Self, Unpack

from ._arguments import Numbers, Range, Rules

__all__ = ["Deal", "Document", "Verdict", "__version__", "check"]
__version__: str

def check(
    puzzle: str,
    answer: object,
    numbers: Numbers | None = None,
    target: Range | None = None,
    **rules: Unpack[Rules],
) -> Verdict:
    """Judges an answer to a puzzle. A bad answer never raises, whatever it is."""

@final
class Verdict:
    """What `check` made of an answer. It is true if the answer is valid."""

    @property
    def valid(self) -> bool: ...
    @property
    def value(self) -> Fraction | None: ...
    @property
    def problems(self) -> list[str]: ...
    def __bool__(self) -> bool: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@type_check_only
class Row(TypedDict):
    numbers: list[int]
    target: int
    solution: str
    rating: float | None
    level: int | None
    split: Literal["train", "test"]

@final
class Deal:
    """An iterator over the puzzles of `deal`, each a dict."""

    @classmethod
    def _start(cls, request: str, seed: int, wanted: int | None, given: int) -> Self: ...
    @property
    def seed(self) -> int: ...
    def __iter__(self) -> Self: ...
    def __next__(self) -> Row: ...

@final
class Document:
    def __new__(cls, request: str) -> Self: ...
    def json(self, megabytes: int) -> str: ...
    def text(self) -> str: ...
    def svg(self) -> str: ...
