"""Each function runs in a process of its own, named by the argument, and fails by an assertion or by
never ending."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import dragonsmoke

SHAPE = {"size": (3, 4), "from_": (1, 100), "target": (1, 100)}


def endless():
    """One call that would take days."""
    dragonsmoke.roll("let x = d20000; x given x = 1", count=10**9, seed=1)


def shared_work(seed):
    """Each part is large enough for the library to share it among threads."""
    return (
        dragonsmoke.solve("countdown", [25, 50, 75, 100, 3, 6], (900, 999)),
        dragonsmoke.odds("1000d6").mean,
        list(dragonsmoke.deal("custom", count=200, **SHAPE, seed=seed)),
        dragonsmoke.check("24", "8/(3-8/3)", [3, 3, 8, 8]),
    )


def wait_until_busy():
    start = time.process_time()
    while time.process_time() < start + 0.2:
        time.sleep(0.01)


def in_workers(method):
    expected = [shared_work(seed) for seed in range(2)]
    with multiprocessing.get_context(method).Pool(2) as workers:
        assert workers.map(shared_work, range(2)) == expected


def spawn():
    in_workers("spawn")


def fork():
    in_workers("fork")


def fork_during_a_call():
    threading.Thread(target=endless, daemon=True).start()
    wait_until_busy()
    in_workers("fork")


def fork_with_a_deal_under_way():
    puzzles = dragonsmoke.deal("custom", count=5000, **SHAPE, seed=1)
    first = next(puzzles)
    if (child := os.fork()) == 0:
        rows = [first, *puzzles]
        os._exit(rows != list(dragonsmoke.deal("custom", count=5000, **SHAPE, seed=1)))
    assert os.waitpid(child, 0)[1] == 0


def checking_starts_no_thread():
    assert not dragonsmoke.check("24", "so 8/(3-8/3)!", [3, 3, 8, 8])
    assert sys.platform != "linux" or len(os.listdir("/proc/self/task")) == 1


def threads():
    with ThreadPoolExecutor(4) as workers:
        assert list(workers.map(shared_work, [1] * 4)) == [shared_work(1)] * 4


def short_call_beside_long_ones():
    """There are more long calls than a pool has threads, and they are still running at exit."""
    os.environ["RAYON_NUM_THREADS"] = "2"
    for _ in range(3):
        threading.Thread(target=endless, daemon=True).start()
    wait_until_busy()
    assert dragonsmoke.odds("1000d6").mean == 3500


def ctrl_c():
    def press():
        wait_until_busy()
        os.kill(os.getpid(), signal.SIGINT)

    # A shell starts a background job with the signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    for call in [
        endless,
        lambda: dragonsmoke.solve("custom", range(1, 11), 231051),
        lambda: dragonsmoke.odds("300d100kh150"),
        lambda: dragonsmoke.anydice(
            "X: 0 loop A over {1..9999} { loop B over {1..999} { X: B } } output X"
        ),
        lambda: list(dragonsmoke.deal("countdown", seed=1)),
    ]:
        try:
            threading.Thread(target=press).start()
            while True:
                call()
        except KeyboardInterrupt:
            assert dragonsmoke.odds("100d6").mean == 350


def interrupted_deal_loses_nothing():
    def interrupt(*_):
        if is_dealing:
            raise TimeoutError

    signal.signal(signal.SIGALRM, interrupt)
    puzzles, rows, delay = dragonsmoke.deal("custom", count=5000, **SHAPE, seed=1), [], 0.001
    is_dealing = True
    while is_dealing:
        try:
            signal.setitimer(signal.ITIMER_REAL, delay)
            rows.extend(puzzles)
            is_dealing = False
        except TimeoutError:
            delay *= 1.5
    signal.setitimer(signal.ITIMER_REAL, 0)
    assert rows == list(dragonsmoke.deal("custom", count=5000, **SHAPE, seed=1))


if __name__ == "__main__":
    globals()[sys.argv[1]]()
