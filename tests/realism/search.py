"""Look for something free: python -m tests.realism.search KIND SEED

It prints plain yards a play on fresh dice, against all shipped plays of the other side and against
the one that answers it best.
"""

import argparse
import time
from itertools import count
from pathlib import Path

import yaml

import rushsim
from rushsim.engine.model.units import OFFENSE
from rushsim.lab.design.invent import BUDGET, KINDS
from rushsim.playbook.editing.saving import open_folder
from rushsim.reports.intervals import mean_of
from tests.realism.steering import Field, find_trick

FRESH_REPS = 600  # of a trick against each defense
TRICKS = ".tricks"  # a playbook skips hidden folders, and refuses other stray YAML


def best_answer(outcomes, side):
    """The opponent's row, chosen on one half of the dice, and the yards on the other half."""
    means = outcomes.yards[:, ::2].mean(axis=1)
    row = int(means.argmin() if side == OFFENSE else means.argmax())
    return row, mean_of(outcomes.yards[row, 1::2])


def free_name(stem, folder):
    taken = set()
    if folder:
        taken = {*open_folder(folder).formations, *(p.stem for p in folder.glob(f"{TRICKS}/*"))}
    names = (stem + (f"-{k}" if k > 1 else "") for k in count(1))
    return next(name for name in names if name not in taken)


def search(kind, seed, budget=BUDGET, workers=1, out=None, tuning=None, playbook=None, rules=None):
    """The text of what was found, and a line of its figures."""
    stem = f"{kind}-{seed}"
    if kind == "steering":
        field = Field(rules, tuning, playbook)
        trick = find_trick(field, budget, seed)
        (outcomes,) = field.play([trick], range(min(FRESH_REPS, budget // 1000)), seed)
        text = yaml.safe_dump(trick, default_flow_style=None, sort_keys=False)
        name, side, opponents = free_name(stem, out), OFFENSE, field.defenses
        if out:
            (out / TRICKS).mkdir(parents=True, exist_ok=True)
            (out / TRICKS / f"{name}.yaml").write_text(text)
    else:
        found = rushsim.invent(
            kind,
            new_formation=free_name(stem, out),
            budget=budget,
            seed=seed,
            workers=workers,
            turnover_yards=0,
            tuning=tuning,
            playbook=playbook,
            rules=rules,
        )
        text = "".join(content.decode() for content in found.files.values())
        name, side, outcomes = found.play.id, found.side, found.after
        opponents = [each.id for each in found.opponents]
        if out:
            found.save(out)
    row, answered = best_answer(outcomes, side)
    return text, (
        f"{name}: {outcomes.mean_yards:.2f} against all, {answered:.2f} against {opponents[row]}, "
        f"{outcomes.turnover_rate.value:.1%} turnovers"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=[*KINDS, "steering"])
    parser.add_argument("seed", type=int)
    parser.add_argument("--budget", type=int, default=BUDGET)
    parser.add_argument("--workers", type=int, default=1, help="steering uses one")
    parser.add_argument("--playbook", help="whose plays it is to beat, such as modern")
    parser.add_argument("--rules", help="such as arcade")
    parser.add_argument("--out", type=Path, metavar="FOLDER")
    text, figures = search(**vars(parser.parse_args()))
    print(f"{text}{figures}, {time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
