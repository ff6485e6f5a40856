"""The tests run against the installed wheel, and hold the module to the command beside it."""

import json
import subprocess
import sysconfig
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest


@pytest.fixture
def command() -> Callable[..., str]:
    """Runs the installed command, and gives what it prints."""
    executable = Path(sysconfig.get_path("scripts"), "dragonsmoke")

    def run(*words: object, check: bool = True) -> str:
        line = [executable, *map(str, words)]
        return subprocess.run(line, check=check, stdout=subprocess.PIPE, encoding="utf-8").stdout

    return run


@pytest.fixture
def command_json(command: Callable[..., str]) -> Callable[..., Any]:
    return lambda *words: json.loads(command(*words, "--json"))


@pytest.fixture
def checkout() -> Path:
    return Path(__file__).parents[2]
