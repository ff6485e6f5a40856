import pytest

from dragonsmoke import Finding, InputError, LimitError, Results, check, solve

TOO_MANY = [9001, 8123, 7919, 6007, 5003, 4999, 3001, 2003, 1009, 1223, 1777, 1913]


def test_a_finding_agrees_with_the_command(command, command_json):
    finding = solve("24", "A 2 3 4", all=True)
    words = ["solve", "24", 1, 2, 3, 4, "--all"]
    [row] = command_json(*words)["results"]
    assert list(finding.solutions) == row["solutions"]
    assert (finding.rating, finding.level) == (row["rating"], row["level"])
    assert finding and check("24", finding.solution, [1, 2, 3, 4])
    assert f"{finding}\n" == command(*words)


def test_no_solution_is_false_and_has_the_nearest():
    finding = solve("countdown", [1, 1, 2, 2, 3, 3], 999)
    assert not finding and not finding.open
    assert (finding.solution, finding.rating, finding.nearest[0]) == (None, None, 81)


@pytest.mark.parametrize("target", [range(4, 7), (4, 6), "4..6"])
def test_a_range_gives_a_finding_for_each_target(target):
    findings = solve("custom", [2, 3], target)
    assert [(it.target, bool(it)) for it in findings] == [(4, False), (5, True), (6, True)]


def test_the_form_of_the_target_decides_the_type():
    assert isinstance(solve("custom", [2, 3], 5), Finding)
    assert isinstance(solve("custom", [2, 3], range(5, 6)), Results)
    assert isinstance(solve("factory"), Results)


def test_rules_are_keywords():
    assert not solve("24", [3, 3, 8, 8], steps="whole")
    assert solve("custom", [2, 3], 23, join=True).solution == "23"


def test_a_target_that_json_holds_as_a_string_is_an_int():
    assert solve("custom", [2**53 + 1, 1], 2**53 + 1).target == 2**53 + 1


def test_a_target_past_a_limit_is_not_taken_for_an_impossible_one():
    with pytest.raises(LimitError):
        solve("custom", TOO_MANY, 987_654_321_987_654)


def test_a_solution_that_may_not_be_the_simplest_is_open():
    finding = solve("century", order="any")
    assert finding and finding.open


@pytest.mark.parametrize("target", [range(0), range(9, 0, -1), (3, 1), (1, 2, 3), "many", 2**64])
def test_a_bad_target(target):
    with pytest.raises(InputError):
        solve("custom", [2, 3], target)
