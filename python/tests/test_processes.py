"""Threads, forks and signals. None of them may disturb the process that runs the other tests."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

# Only a scenario that hangs comes near it.
PATIENCE = 300


@pytest.mark.skipif(sys.platform == "win32", reason="the scenarios need Unix")
@pytest.mark.parametrize(
    "scenario",
    [
        "spawn",
        "fork",
        "fork_during_a_call",
        "fork_with_a_deal_under_way",
        "checking_starts_no_thread",
        "threads",
        "short_call_beside_long_ones",
        "ctrl_c",
        "interrupted_deal_loses_nothing",
    ],
)
def test_scenario(scenario):
    line = [sys.executable, Path(__file__).with_name("scenarios.py"), scenario]
    with subprocess.Popen(line, start_new_session=True) as process:
        try:
            assert process.wait(PATIENCE) == 0
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)
