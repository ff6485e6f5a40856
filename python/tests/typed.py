"""What a user's type checker must infer. Mypy checks this file, and nothing runs it."""

from fractions import Fraction

from typing_extensions import assert_type

from dragonsmoke import Finding, Odds, Results, Roll, anydice, check, deal, odds, roll, solve

assert_type(check("24", None, [3, 3, 8, 8], use="all").valid, bool)
assert_type(next(deal("custom", size=(3, 4), from_=range(1, 101), target=24))["numbers"], list[int])
assert_type(solve("24", [3, 3, 8, 8]), Finding)
assert_type(solve("24", [3, 3, 8, 8], target=range(9)), Results[Finding])
assert_type(solve("countdown", [25, 4], 100), Finding)
assert_type(roll("d6"), Roll)
assert_type(roll("d6", count=2), Results[Roll])
assert_type(odds("d6")[1], Fraction)
assert_type(odds(["d6", "d8"]), Results[Odds])
assert_type(odds("d(n)", for_={"n": (1, 4)}), Results[Odds])
assert_type(anydice("output d6")[0], Odds)

check("24", "", uses="all")  # type: ignore[call-arg]
check("24", "", use="most")  # type: ignore[arg-type]
