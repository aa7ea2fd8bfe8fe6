import sys
import time
from pathlib import Path

import psutil
import pytest

from rushsim.cli import main

COACHES = Path(__file__).with_name("sample_coaches.py")
FEW = {"offense": "pro", "defense": "23/pinch,23/cloud"}  # 16 matchups


def coach(name):
    return f"{COACHES}:{name}"


def assert_same(first, second):
    for name in ("plays", "events", "games", "tracking"):
        assert first.has(name) == second.has(name), name
        if first.has(name):
            assert first.table(name).equals(second.table(name)), name
    assert first.totals.summary() == second.totals.summary()


def wait_until(condition):
    deadline = time.monotonic() + 180
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def stalled_pid(flag):
    return int(wait_until(lambda: flag.exists() and flag.read_text()))


def wait_for_end(process):
    def has_ended():
        try:
            return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    wait_until(has_ended)


def run_command(capsys, *words):
    """(exit code, stdout, stderr)"""
    with pytest.MonkeyPatch.context() as patch, pytest.raises(SystemExit) as ending:
        patch.setattr(sys, "argv", ["rushsim", *map(str, words)])
        main()
    return ending.value.code, *capsys.readouterr()
