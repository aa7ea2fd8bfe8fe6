"""The figures of docs/switching.md that `rushsim study laviers` lacks, and those of papers.md.

python -m tests.ai.headline [textbook] [disguises] [modern] [ceiling] [papers]
"""

import sys
from dataclasses import replace
from pathlib import Path

import numpy as np

import rushsim
from rushsim_ai.studies.disguise import imitated
from rushsim_ai.studies.effects import MatchupTrial
from rushsim_ai.studies.measures import difference, percent, ratio
from rushsim_ai.toolkit.pairs import pairs_of
from rushsim_ai.toolkit.race import Stakes
from rushsim_ai.toolkit.scrimmage import Scrimmage, Signal
from rushsim_ai.toolkit.switching import BUDGET, TICK, rate_plans

PLAYS = 30_720  # for a row
TEXTBOOK = Path(__file__).parents[1] / "realism" / "textbook"
SVM = "svm-switch"
CEILINGS = {"all to one play": (False, BUDGET // 3), "each to his own": (True, 4 * BUDGET)}
PAPERS = {
    "offense": {"pass-zones": 30, "setplay-q": 30, "throw-svm": 30},  # repetitions
    "defense": {"read-q": 30, "mcts-pursuit": 4},
}


def compare(title, coaches, scout, ours=None, theirs=None, school=None):
    """Print a row for each coach, who trains with the scout `school`."""
    ours, theirs = ours or scout.plays("offense"), theirs or scout.opponent_plays("defense")
    reps, stream = max(PLAYS // (len(ours) * len(theirs)), 2), rushsim.Study(Path(), scout).stream()

    def sums(coach):
        coach = (school or scout).prepare(coach, 0, ["offense"])
        results = scout.run_plays(ours, theirs, reps, coach=coach, stream=stream).results
        return results.yards.sum(axis=(0, 1)), results.turnover.mean(axis=(0, 1))

    yards, turnovers = sums(None)
    for coach in coaches:
        own, lost = sums(coach)
        means = (f"{each.mean() / (len(ours) * len(theirs)):.2f}" for each in (yards, own))
        cells = f"{percent(own, yards):+.1f}", f"{difference(100 * lost, 100 * turnovers):+.2f}"
        print("", title, f"`{coach}`", *means, *cells, "", sep=" | ", flush=True)


def other_book(plain, book):
    """All of its offense, and only the plays that it adds to the shipped one."""
    scout, name = rushsim.Scout(rushsim.compile_book(book)), Path(book).name
    compare(name, [SVM], scout)
    added = [play for play in scout.plays("offense") if play not in plain.playbook.plays]
    compare(f"{name}, its own plays", [SVM], scout, added)


def disguises(plain):
    masked = replace(plain, book=rushsim.compile_book(plain.playbook, "disguises"))
    theirs = [play.id for play in masked.opponent_playbook.plays.values() if imitated(play)]
    compare("disguises, scouted", [SVM], masked, theirs=theirs)
    compare("disguises, never seen", [SVM], masked, theirs=theirs, school=plain)


def ceiling(scout, reps=120):
    """Backs who are told the defense, in four pairs that hold every formation."""
    stream, coach = rushsim.Study(Path(), scout).stream(), scout.prepare(SVM, 0, ["offense"])
    sums = {name: np.zeros(reps, int) for name in ("baseline", SVM, *CEILINGS)}
    for pair in (pairs_of(scout)[k] for k in (0, 5, 10, 3)):
        field = Scrimmage(scout, pair)
        called, facing, dice = np.indices((*map(len, pair), reps)).reshape(3, -1)
        for name, each in (("baseline", None), (SVM, coach)):
            yards = scout.run_plays(*pair, reps, coach=each, stream=stream).results.yards
            sums[name] += yards.sum(axis=(0, 1))
        for name, (apart, budget) in CEILINGS.items():
            table = rate_plans(field, [["backs"]], apart, TICK, Stakes(turnover=0), budget)
            plans = table["plans"][called, table["yards"].argmax(axis=2)[called, facing]]
            yards = field.run(called, facing, [Signal(TICK, plans)], stream, repetition=dice).yards
            sums[name] += yards.reshape(-1, reps).sum(axis=0)
    base, own = sums["baseline"], sums[SVM]
    print(f"{SVM}: {percent(own, base):+.1f}")
    for name in CEILINGS:
        share = ratio(own - base, sums[name] - base)
        print(f"Ceiling, {name}: {percent(sums[name], base):+.1f}, of which he has {share:.0%}")


def papers(scout):
    for side, coaches in PAPERS.items():
        for coach, reps in coaches.items():
            trial = MatchupTrial(rushsim.Study(Path(), scout), side, reps)
            results = trial.play(coach)
            lost = (100 * each.turnover.mean(axis=(0, 1)) for each in (results, trial.baseline))
            print(coach, f"{trial.change(results):+.2f}", f"{difference(*lost):+.2f}", flush=True)


TABLES = {
    "textbook": lambda scout: other_book(scout, TEXTBOOK),
    "disguises": disguises,
    "modern": lambda scout: other_book(scout, "modern"),
    "ceiling": ceiling,
    "papers": papers,
}

if __name__ == "__main__":
    print("| Plays | Coach | Baseline | Yards | Percent | Added turnovers |")
    for name in sys.argv[1:] or TABLES:
        TABLES[name](rushsim.Scout(rushsim.compile_book()))
