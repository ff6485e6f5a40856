from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from dragonsmoke import InputError, LimitError, anydice, odds, roll


def test_odds_are_those_of_every_roll():
    ways = Counter(sum(dice) - min(dice) for dice in product(range(1, 7), repeat=4))
    score = odds("4d6kh3")
    assert score == {total: Fraction(count, 6**4) for total, count in ways.items()}
    assert list(score) == sorted(ways)
    assert (score.mean, score.median) == (Fraction(15869, 1296), 12)
    assert 2 not in score and score.get(2, 0) == 0


def test_text_and_chart_are_those_of_the_command(command, tmp_path):
    chart = tmp_path / "chart.svg"
    both = odds(["2d6", "d12"])
    assert f"{both}\n" == command("odds", "2d6", "d12", "--svg", chart)
    assert both._repr_svg_() == chart.read_text(encoding="utf-8")
    assert odds("2d6")._repr_svg_().startswith("<svg")
    assert roll("2d6")._repr_svg_() is None


def test_a_contest():
    coin, die = odds(["d2", "d4"])
    assert (coin.beats[1], die.beats_all) == (Fraction(1, 8), Fraction(5, 8))
    assert odds("d2").beats is None


def test_weights_of_more_digits_than_int_reads():
    assert odds("10000d{0,0,1} >= 1")[0] == Fraction(2, 3) ** 10000


def test_outcomes_that_json_holds_as_strings_are_ints():
    large = 2**53
    assert list(odds(f"d2 + {large - 1}")) == [large, large + 1]
    assert odds(f"d1 - {2 * large}").median == 1 - 2 * large
    assert roll(f"d1 + {large}").total == large + 1
    assert roll(f"d{{{large + 1}}}").terms[0]["dice"] == [{"value": large + 1}]


def test_named_outcomes():
    named = odds('if d4 = 4 then "hit" else "miss"')
    assert (named, named.mean) == ({"hit": Fraction(1, 4), "miss": Fraction(3, 4)}, None)
    with pytest.raises(TypeError):
        int(roll('if d4 = 4 then "hit" else "miss"'))


def test_depth_and_conditions():
    assert odds("d6!", depth=1).cut == Fraction(1, 36)
    assert odds("let x = d6; x given x > 4").given == Fraction(1, 3)


@pytest.mark.parametrize("values", [range(2, 5), (2, 4), [2, 3, 4], "2..4", range(4, 1, -1)])
def test_a_table(values):
    table = odds("d(weight) + value", for_={"weight": values, "value": 0})
    assert [(it.for_["weight"], len(it)) for it in table] == [(2, 2), (3, 3), (4, 4)]


def test_a_program():
    score, empty = anydice('output [highest 3 of 4d6] named "score" output d{}')
    assert (score, score.name, score.exact) == (odds("4d6kh3"), "score", True)
    assert (empty, empty.mean) == ({}, None)


def test_rolls_are_those_of_the_command(command_json):
    rolls = roll("4d6kh3", count=6, seed=7)
    printed = command_json("roll", "4d6kh3", "--count", 6, "--seed", 7)["rolls"]
    assert [{"total": int(it), "terms": it.terms} for it in rolls] == printed


def test_a_fresh_seed_repeats_the_roll():
    first = roll("20d100")
    assert roll("20d100", seed=first.seed) == first


def test_errors_say_what_and_where():
    with pytest.raises(InputError, match="at least one side") as caught:
        odds("1 + 2d0")
    assert caught.value.place == ("1 + ", "2d0", "")
    assert isinstance(caught.value, ValueError)
    with pytest.raises(LimitError):
        odds("1000000d1000000")
    with pytest.raises(InputError):
        roll("d\ud800")
    with pytest.raises(TypeError):
        roll(6)


def test_rolls_that_would_fill_the_memory_are_refused(monkeypatch):
    monkeypatch.setattr("dragonsmoke._roll.MOST_MEGABYTES", 1)
    with pytest.raises(LimitError, match="1 MB"):
        roll("d6", count=10**9)
