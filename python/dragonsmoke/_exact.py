"""Exact numbers, read from the strings that hold them in JSON."""

from __future__ import annotations

import re
from fractions import Fraction

# `int` refuses more digits than `sys.set_int_max_str_digits` allows, which is at least this many.
ALWAYS_READ = 640
LARGEST_JSON_NUMBER = 2**53


def whole(digits: str) -> int:
    if len(digits) <= ALWAYS_READ:
        return int(digits)
    if digits.startswith("-"):
        return -whole(digits[1:])
    half = len(digits) // 2
    scale: int = 10**half
    return whole(digits[:-half]) * scale + whole(digits[-half:])


def fraction(text: str) -> Fraction:
    numerator, _, denominator = text.partition("/")
    return Fraction(whole(numerator), whole(denominator or "1"))


def optional_fraction(text: str | None) -> Fraction | None:
    return None if text is None else fraction(text)


def outcome(value: int | str) -> int | str:
    """A string is a name, unless it is a number that JSON could hold in no other way."""
    if isinstance(value, str) and re.fullmatch("-?[1-9][0-9]{15,18}", value):
        return int(value) if abs(int(value)) > LARGEST_JSON_NUMBER else value
    return value
