import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from rushsim.engine.loop import Wake
from rushsim.engine.model.book import Book
from rushsim.engine.model.log import Frame, LogBuffer
from rushsim.engine.model.records import dtype_of
from rushsim.engine.model.state import Game, Start
from rushsim.engine.orders import OrderRecord

ROOT = Path(__file__).parents[2]


RECORDS = [Book, Game, Start, LogBuffer, Frame, Wake, OrderRecord]


def field_names(dtype):
    for name in dtype.base.names or ():
        yield name
        yield from field_names(dtype.base[name])


def run(*arguments, **settings):
    command = [sys.executable, *arguments]
    done = subprocess.run(
        command, cwd=ROOT, env=os.environ | settings, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_any_checked_playbook_plays_under_any_legal_orders():
    assert run("-m", "tests.engine.chaos", "12", NUMBA_BOUNDSCHECK="1") == "All played.\n"


def test_the_kernels_run_as_plain_python_for_a_debugger():
    program = "from tests.field import *; print(outcomes('pro/*', '23/cover-3', 3)['ticks'].mean())"
    assert float(run("-c", program, NUMBA_DISABLE_JIT="1")) == pytest.approx(
        float(run("-c", program)), rel=0.25
    )


def test_no_field_is_hidden_by_a_numpy_attribute():
    names = {name for record in RECORDS for name in field_names(dtype_of(record))}
    assert len(names) > 200
    assert not names & set(dir(np.record))
