"""Builds as maturin does, and adds the `dragonsmoke` command to the wheel.

Maturin puts either a module or a binary in a wheel. A launcher in Python would not do for the
command: it is slow to start, and the referee runs its own executable again inside a sandbox.
"""

from __future__ import annotations

import argparse
import base64
import hashlib
import json
import os
import shutil
import stat
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import maturin
from maturin import (
    build_sdist,
    prepare_metadata_for_build_editable,
    prepare_metadata_for_build_wheel,
)

__all__ = [
    "build_editable",
    "build_sdist",
    "build_wheel",
    "prepare_metadata_for_build_editable",
    "prepare_metadata_for_build_wheel",
]

if shutil.which("cargo") is None:
    sys.exit("Building dragonsmoke needs Rust, with cargo on the PATH: see https://rustup.rs")
os.environ["MATURIN_NO_MISSING_BUILD_BACKEND_WARNING"] = "1"


def build_wheel(
    wheel_directory: str,
    config_settings: Mapping[str, Any] | None = None,
    metadata_directory: str | None = None,
) -> str:
    name: str = maturin.build_wheel(wheel_directory, config_settings, metadata_directory)
    add_script(Path(wheel_directory, name), build_command(config_settings))
    return name


def build_editable(
    wheel_directory: str,
    config_settings: Mapping[str, Any] | None = None,
    metadata_directory: str | None = None,
) -> str:
    name: str = maturin.build_editable(wheel_directory, config_settings, metadata_directory)
    add_script(Path(wheel_directory, name), build_command(config_settings))
    return name


def build_command(config_settings: Mapping[str, Any] | None) -> Path:
    """Builds the executable with the options that maturin passed to cargo."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--profile", default="release")
    for option in ("--target", "--target-dir", "--config"):
        parser.add_argument(option)
    given, _ = parser.parse_known_args(maturin.get_maturin_pep517_args(config_settings))
    options = [
        f"--{name.replace('_', '-')}={value}" for name, value in vars(given).items() if value
    ]
    # With both packages named, every dependency has the features that it had for the module, so
    # none is compiled again.
    packages = ["--package=dragonsmoke", "--package=dragonsmoke-python", "--bin=dragonsmoke"]
    cargo = ["cargo", "build", "--locked", "--message-format=json-render-diagnostics"]
    messages = subprocess.check_output([*cargo, *packages, *options]).splitlines()
    [executable] = filter(None, (json.loads(line).get("executable") for line in messages))
    return Path(executable)


def add_script(wheel: Path, executable: Path) -> None:
    """Writes the wheel again, with the executable among its scripts and in its RECORD."""
    with ZipFile(wheel) as archive:
        files = [(entry, archive.read(entry)) for entry in archive.infolist()]
    [record] = (entry for entry, _ in files if entry.filename.endswith(".dist-info/RECORD"))
    folder = record.filename.replace(".dist-info/RECORD", ".data/scripts")
    script = ZipInfo(f"{folder}/{executable.name}", record.date_time)
    script.external_attr = (stat.S_IFREG | 0o755) << 16
    code = executable.read_bytes()
    digest = base64.urlsafe_b64encode(hashlib.sha256(code).digest()).rstrip(b"=").decode()
    line = f"{script.filename},sha256={digest},{len(code)}\n".encode()
    with ZipFile(wheel, "w") as archive:
        for entry, content in [(script, code), *files]:
            archive.writestr(entry, line + content if entry is record else content, ZIP_DEFLATED)
