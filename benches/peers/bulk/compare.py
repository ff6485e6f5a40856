"""Prints the table for work in bulk, and fails if a target is missed or an answer differs.

Its arguments are the program and a folder for its inputs, and then any of the jobs to run alone.
"""

import csv
import json
import random
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from typing import Any

import plain

PROGRAM, FOLDER = sys.argv[1], Path(sys.argv[2])
MILLION = 1_000_000
REASONING = "Let me try another way: 44 + 19 = 63, and 63 + 35 = 98, which is too far off.\n" * 12

Row = dict[str, Any]
# The job, our rows a second, our megabytes, the peer's rows a second, and the target ratio.
Result = tuple[str, float, float | None, float, int | None]


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def printed(line: str) -> list[Row]:
    output = subprocess.run([PROGRAM, *line.split()], stdout=subprocess.PIPE, check=True).stdout
    return [json.loads(row) for row in output.splitlines()]


def measured(line: str, rows: int) -> tuple[float, float]:
    """Rows a second, and megabytes."""
    report = FOLDER / "peak-memory"
    command = ["time", "--format=%M", "--output", str(report), PROGRAM, *line.split()]
    runs = [
        seconds(lambda: subprocess.run(command, stdout=subprocess.DEVNULL, check=True))
        for _ in range(3)
    ]
    return rows / median(runs), int(report.read_text()) * 1024 / 1e6


def saved(name: str, rows: list[Row]) -> Path:
    path = FOLDER / name
    with path.open("w", newline="") as file:
        if path.suffix == ".csv":
            table = csv.DictWriter(file, list(rows[0]))
            table.writeheader()
            table.writerows(rows)
        else:
            file.writelines(json.dumps(row) + "\n" for row in rows)
    return path


def answers(count: int, before: str = "", after: str = "") -> list[Row]:
    """Half are right. Of the rest, four in five have a wrong value and one a wrong number."""
    shape = "--size 3..4 --from 1..100 --target 1..100"
    rows = []
    for place, row in enumerate(printed(f"deal custom --count {count} {shape} --seed 1")):
        answer = re.sub(r"[-+*/]", r" \g<0> ", row["solution"])
        if place % 10 == 0:
            answer = re.sub(r"\d+", "101", answer, count=1)
        elif place % 10 < 5:
            answer = re.sub(r"[-+*/]", lambda it: "-" if it[0] == "+" else "+", answer, count=1)
        rows.append(
            {"nums": row["numbers"], "target": row["target"], "answer": before + answer + after}
        )
    return rows


def judging(rows: list[Row]) -> tuple[list[bool], float]:
    """The plain judge's verdicts, and its rows a second."""
    cases = [(row["answer"], row["nums"], row["target"]) for row in rows]
    start = time.perf_counter()
    verdicts = [plain.judge(*case) for case in cases]
    return verdicts, len(rows) / (time.perf_counter() - start)


def check_in_python() -> Iterator[Result]:
    from dragonsmoke import check

    for job, rows, target in [
        ("`check` from Python", answers(200_000), 5),
        ("The same, after 1 KB of reasoning", answers(200_000, REASONING + "<answer>", "</answer>"), 5),
    ]:
        cases = [(row["answer"], row["nums"], row["target"]) for row in rows]
        ours, theirs = [], []
        for _ in range(3):
            start = time.perf_counter()
            verdicts = [check("custom", a, n, t).valid for a, n, t in cases]
            ours.append(len(rows) / (time.perf_counter() - start))
            expected, rate = judging(rows)
            theirs.append(rate)
            assert verdicts == expected
        yield job, median(ours), None, median(theirs), target


def check_batch() -> Iterator[Result]:
    rows = answers(MILLION)
    expected, rate = judging(rows)
    for job, name, target in [
        ("`check --batch`, a million rows", "answers.jsonl", 15),
        ("The same as CSV", "answers.csv", None),
    ]:
        line = f"check custom --batch {saved(name, rows)}"
        assert [row["valid"] for row in printed(line)] == expected
        yield job, *measured(line, MILLION), rate, target


def deal() -> Iterator[Result]:
    import reasoning_gym

    for least, most, first, last, count, target in [
        (3, 4, 100, 999, MILLION, 300),
        (3, 4, 1, 100, MILLION, 300),
        (5, 5, 100, 999, 100_000, None),
        (6, 6, 100, 999, 10_000, None),
    ]:
        theirs = reasoning_gym.create_dataset(
            "countdown",
            size=1000,
            seed=1,
            min_numbers=least,
            max_numbers=most,
            min_target=first,
            max_target=last,
        )
        rate = len(theirs) / seconds(lambda: list(theirs))  # noqa: B023
        size = f"{least}..{most}" if least < most else least
        line = f"deal custom --count {count} --size {size} --target {first}..{last}"
        yield f"`{line}`", *measured(line + " --from 1..100 --seed 1", count), rate, target


def solve_batch() -> Iterator[Result]:
    draw = random.Random(1).randint
    for job, size, top, targets, count, target in [
        ("`solve --batch`, four cards for 24", 4, 13, (24, 24), 200_000, 100),
        ("Four numbers up to 100, for 1 to 100", 4, 100, (1, 100), 200_000, 100),
        ("Three of those", 3, 100, (1, 100), MILLION, None),
        ("Five of those", 5, 100, (1, 100), 20_000, None),
    ]:
        rows: list[Row] = [
            {"numbers": [draw(1, top) for _ in range(size)], "target": draw(*targets)}
            for _ in range(count)
        ]
        line = f"solve custom --batch {saved('puzzles.jsonl', rows)}"
        sample, start = rows[: count // 40], time.perf_counter()
        found = [plain.solve([(n, str(n)) for n in it["numbers"]], it["target"]) for it in sample]
        rate = len(sample) / (time.perf_counter() - start)
        assert all(bool(one) == bool(row["solutions"]) for one, row in zip(found, printed(line)))
        yield job, *measured(line, count), rate, target


def main() -> int:
    print("| Job | Rows a second | MB | The peer's | Times as fast | Target | |")
    print("| --- | ---: | ---: | ---: | ---: | --- | --- |")
    jobs, missed = [check_in_python, check_batch, deal, solve_batch], False
    for job in [job for job in jobs if job.__name__ in sys.argv[3:]] or jobs:
        for name, ours, megabytes, theirs, target in job():
            is_met = ours / theirs >= (target or 0) and (megabytes or 0) < 500
            memory = f"{megabytes:.0f}" if megabytes else ""
            cells = [name, f"{ours:,.0f}", memory, f"{theirs:,.0f}", f"{ours / theirs:.1f}"]
            print("|", " | ".join([*cells, str(target or ""), "met" if is_met else "MISSED"]), "|")
            missed |= not is_met
    return missed


if __name__ == "__main__":
    sys.exit(main())
