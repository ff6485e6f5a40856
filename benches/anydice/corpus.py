"""Runs the release binary on a checkout of github.com/posita/anydice-data.

conformance  compares with AnyDice's own results
speed        times it beside anydyce, which must be installed
sweep        runs every saved program
"""

import argparse
import gzip
import json
import os
import signal
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
import warnings
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

# In percent.
TOLERANCE = 1e-6
# The programs that are timed take the peer longer than the first, and it is stopped at the second.
SLOW_SECONDS, PATIENCE_SECONDS = 0.3, 6.0
MEAN_TARGET, WORST_TARGET = 100, 5
RUNS = 5
# A run that takes longer has hung.
HUNG_SECONDS = 60
ANSWERED_TARGET = 0.995


@dataclass
class Saved:
    """A program, with what AnyDice made of it."""

    name: str
    text: str
    reply: str
    shows_a_bug: bool


def saved_with_replies(corpus: Path) -> list[Saved]:
    packed = max(corpus.glob("anydice-programs-2*.db.gz"))
    with tempfile.NamedTemporaryFile() as file:
        file.write(gzip.decompress(packed.read_bytes()))
        file.flush()
        rows = sqlite3.connect(file.name).execute(
            "select program_id, program, output,"
            " program_id in (select program_id from annotations) from programs"
        )
        return [Saved(f"{number:x}", text, reply, bool(bug)) for number, text, reply, bug in rows]


def run(binary: Path, text: bytes) -> subprocess.CompletedProcess[bytes]:
    command = [str(binary), "anydice", "-", "--json"]
    return subprocess.run(
        command, input=text, capture_output=True, timeout=HUNG_SECONDS, check=False
    )


def difference(theirs: Any, ours: Any) -> str | None:
    """How our results differ from AnyDice's distributions, if they do."""
    if len(theirs["data"]) != len(ours):
        return f"{len(ours)} outputs for {len(theirs['data'])}"
    for label, rows, result in zip(theirs["labels"], theirs["data"], ours, strict=True):
        if label != result["name"]:
            return f"the name {result['name']!r} for {label!r}"
        whole = int(result["denominator"])
        own = {int(it["value"]): 100 * int(it["weight"]) / whole for it in result["outcomes"]}
        expected = {int(value): float(percent) for value, percent in rows if value is not None}
        for value in own.keys() | expected.keys():
            if abs(own.get(value, 0) - expected.get(value, 0)) > TOLERANCE:
                return f"{label}: {value} is {own.get(value, 0)}% for {expected.get(value, 0)}%"
    return None


def conformance(corpus: Path, binary: Path) -> bool:
    counts: Counter[tuple[str, bool]] = Counter()
    for program in saved_with_replies(corpus):
        ours = run(binary, program.text.encode())
        problem = ours.stderr.decode().partition("\n")[0] if ours.returncode else None
        if '"distributions"' in program.reply:
            kind = "shows a bug of AnyDice's" if program.shows_a_bug else "has results"
            theirs = json.loads(program.reply)["distributions"]
            problem = problem or difference(theirs, json.loads(ours.stdout)["results"])
        elif "syntax error" in program.reply or "calculation error" in program.reply:
            kind, problem = "is an error", None if ours.returncode == 2 else "it is answered"
        else:
            kind = "is too much for AnyDice"
        counts[kind, problem is None] += 1
        if problem:
            print(f"{program.name} {kind}: {problem}")
    for kind in sorted({kind for kind, _ in counts}):
        print(f"{kind}: {counts[kind, True]} of {counts[kind, True] + counts[kind, False]}")
    return counts["has results", False] + counts["is an error", False] == 0


class OutOfTime(BaseException):
    """Stops the peer, whatever it catches."""


def peer_seconds(text: str) -> float | None:
    """The peer's time, without its start or any printing. There is none for an error."""
    from anydyce.anydice import run as run_peer

    def stop(*_: object) -> None:
        raise OutOfTime

    signal.signal(signal.SIGALRM, stop)
    start = time.perf_counter()
    try:
        signal.setitimer(signal.ITIMER_REAL, PATIENCE_SECONDS)
        run_peer(text)
        return time.perf_counter() - start
    except OutOfTime:
        return PATIENCE_SECONDS
    except Exception:  # noqa: BLE001
        return None
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)


def own_seconds(binary: Path, text: str) -> float:
    with tempfile.NamedTemporaryFile("w") as file:
        file.write(text)
        file.flush()
        command, times = [str(binary), "anydice", file.name, "--json"], []
        for _ in range(RUNS):
            start = time.perf_counter()
            subprocess.run(
                command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True
            )
            times.append(time.perf_counter() - start)
    return statistics.median(times)


def speed(corpus: Path, binary: Path) -> bool:
    warnings.simplefilter("ignore")
    ratios = []
    for program in saved_with_replies(corpus):
        theirs = peer_seconds(program.text) if '"distributions"' in program.reply else None
        if theirs is not None and theirs > SLOW_SECONDS:
            ours = own_seconds(binary, program.text)
            ratios.append(theirs / ours)
            print(
                f"{program.name:>6} {theirs:6.2f} s {1000 * ours:8.1f} ms {ratios[-1]:6.0f} times"
            )
    mean, worst = statistics.geometric_mean(ratios), min(ratios)
    print(f"{len(ratios)} programs: geometric mean {mean:.0f} times, worst {worst:.1f}")
    return mean >= MEAN_TARGET and worst >= WORST_TARGET


def ending(binary: Path, file: Path) -> tuple[str, float]:
    start = time.perf_counter()
    try:
        done = run(binary, file.read_bytes())
    except subprocess.TimeoutExpired:
        return "FAILED", HUNG_SECONDS
    seconds, message = time.perf_counter() - start, done.stderr.partition(b"error: ")[2]
    message = message.partition(b"\n")[0]
    if done.returncode == 0:
        return "rounded" if b'"exact":false' in done.stdout else "exact", seconds
    if done.returncode != 2 or not message:
        return "FAILED", seconds
    if b"`legacy`" in message:
        return "legacy", seconds
    return "past a limit" if b"the limit" in message else "invalid", seconds


def sweep(corpus: Path, binary: Path) -> bool:
    files = sorted(corpus.glob("anydice.com/program/*/*/*.txt"))
    counts: Counter[str] = Counter()
    quick, slowest = 0, 0.0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        endings = pool.map(lambda file: ending(binary, file), files)
        for file, (kind, seconds) in zip(files, endings, strict=True):
            counts[kind] += 1
            quick += kind in ("exact", "rounded") and seconds <= 1
            slowest = max(slowest, seconds)
            if kind in ("FAILED", "past a limit") or seconds > 1:
                print(f"{file.stem}: {kind} in {seconds:.1f} s", flush=True)
    answered = counts["exact"] + counts["rounded"]
    share = answered / (answered + counts["past a limit"] + counts["FAILED"])
    print(f"{len(files)} programs: {dict(counts)}")
    print(f"answered: {share:.2%} of the valid; {quick} within a second; slowest {slowest:.1f} s")
    return share >= ANSWERED_TARGET and counts["FAILED"] == 0


def main() -> None:
    jobs = {job.__name__: job for job in (conformance, speed, sweep)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("job", choices=jobs)
    parser.add_argument("corpus", type=Path, help="the folder of the checkout")
    parser.add_argument("--binary", type=Path, default=Path("target/release/dragonsmoke"))
    arguments = parser.parse_args()
    sys.set_int_max_str_digits(0)
    sys.exit(0 if jobs[arguments.job](arguments.corpus, arguments.binary) else 1)


if __name__ == "__main__":
    main()
