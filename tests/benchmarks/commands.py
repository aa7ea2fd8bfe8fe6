"""Times whole commands, small and large: `python -m tests.benchmarks.commands [WORD]`.

`rushsim bench` times the Python calls. This adds what only a new process shows: start-up, the
first compile, memory, and worker processes. It needs Linux or macOS, and about ten minutes.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from rushsim.playbook import data_dir

SIMPLE = "rushsim.bench.batches:Simple"
PLAYS, GAMES = "sim plays --json --out OUT", "sim games --json --out OUT"

CASES = {
    "help": "--help",
    "first compile": f"{PLAYS} --offense pro/lead --defense 23/pinch --reps 1",
    "one play": f"{PLAYS} --offense pro/lead --defense 23/pinch --reps 1",
    "100,000 plays": f"{PLAYS} --reps 130 --workers 1",
    "a million plays": f"{PLAYS} --reps 1303 --workers 1",
    "a million plays, two workers": f"{PLAYS} --reps 1303 --workers 2",
    "a million plays, svm-switch": f"{PLAYS} --reps 1303 --workers 1 --offense-ai svm-switch",
    "a million plays, a simple coach": f"{PLAYS} --reps 1303 --workers 1 --offense-ai {SIMPLE}",
    "a million plays, a simple coach, two workers": (
        f"{PLAYS} --reps 1303 --workers 2 --offense-ai {SIMPLE}"
    ),
    "10,000 plays with tracking": f"{PLAYS} --reps 13 --workers 1 --tracking",
    "100,000 plays with tracking": f"{PLAYS} --reps 130 --workers 1 --tracking",
    "one game": GAMES,
    "1,000 games": f"{GAMES} --games 1000 --workers 1",
    "10,000 games": f"{GAMES} --games 10000 --workers 1",
    "10,000 games, two workers": f"{GAMES} --games 10000 --workers 2",
    "ten times the playbook, first check": "playbook check BIG",
    "ten times the playbook, one play": (
        f"{PLAYS} --playbook BIG --offense pro/lead --defense 23/pinch --reps 1"
    ),
    "ten times the playbook, a million plays": f"{PLAYS} --playbook BIG --reps 13 --workers 1",
    "a tournament of 3,000 games": "tournament baseline random svm-switch --games 1000 --json",
    "a play as a GIF": "watch --play pro/flood-right --export OUT.gif",
    "a sheet of all plays": "playbook draw * --out OUT.png",
}


def write_big_playbook(folder):
    """Nine more copies of each scrimmage play, each with a new comment, to defeat the cache."""
    shipped = data_dir("plays")
    for path in (*shipped.glob("offense/*/*.yaml"), *shipped.glob("defense/*/*.yaml")):
        place = folder / path.parent.relative_to(shipped)
        place.mkdir(parents=True, exist_ok=True)
        for copy in range(9):
            text = f"# {folder} {copy}\n{path.read_text()}"
            (place / f"{path.stem}-{copy}.yaml").write_text(text)


def measure(words, environment):
    began = time.perf_counter()
    command = [sys.executable, "-m", "rushsim", *words]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=environment
    ) as process:
        printed = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, words
    seconds = time.perf_counter() - began
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    summary = json.loads(printed) if "--json" in words else {"ticks": 0}
    rate = f"{summary['ticks'] / summary['seconds']:,.0f}" if summary["ticks"] > 100_000 else ""
    return f"{seconds:.2f} | {rate} | {megabytes:.0f}"


def main(word=""):
    with tempfile.TemporaryDirectory() as scratch:
        places = {"OUT": Path(scratch, "out"), "BIG": Path(scratch, "big")}
        write_big_playbook(places["BIG"])
        print("| Command | Seconds | Ticks a second | Largest process (MB) |\n|---|---|---|---|")
        for name, line in CASES.items():
            if word not in name:
                continue
            words = [
                str(places[each[:3]]) + each[3:] if each[:3] in places else each
                for each in line.split()
            ]
            cold = {"NUMBA_CACHE_DIR": f"{scratch}/numba"} if name == "first compile" else {}
            print(f"| {name} | {measure(words, os.environ | cold)} |", flush=True)
            shutil.rmtree(places["OUT"], ignore_errors=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
