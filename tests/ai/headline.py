"""The figures of docs/switching.md that `rushsim study laviers` lacks, on that study's dice.

python -m tests.ai.headline [textbook] [disguises] [modern] [ceiling] [line-up]
"""

import sys
from dataclasses import replace
from pathlib import Path

import rushsim
from rushsim_ai.studies.disguise import imitated
from rushsim_ai.studies.measures import difference, percent, ratio

PLAYS = 76_800  # for a row of the shipped book; the other rows get half
TEXTBOOK = Path(__file__).parents[1] / "realism" / "textbook"
SVM = "svm-switch"
CEILINGS = "svm-switch[greedy=true,apart=false]", "svm-switch[greedy=true,budget=3600]"


def compare(title, coaches, scout, ours=None, theirs=None, school=None, plays=PLAYS // 2):
    """Print a row for each coach, who trains with the scout `school`."""
    ours, theirs = ours or scout.plays("offense"), theirs or scout.opponent_plays("defense")
    reps, stream = max(plays // (len(ours) * len(theirs)), 2), rushsim.Study(Path(), scout).stream()

    def sums(coach):
        coach = (school or scout).prepare(coach, 0, ["offense"])
        results = scout.run_plays(ours, theirs, reps, coach=coach, stream=stream).results
        return results.yards.sum(axis=(0, 1)), results.turnover.mean(axis=(0, 1))

    (yards, turnovers), gains = sums(None), []
    for coach in coaches:
        own, lost = sums(coach)
        gains.append(own - yards)
        means = (f"{each.mean() / (len(ours) * len(theirs)):.2f}" for each in (yards, own))
        cells = f"{percent(own, yards):+.1f}", f"{difference(100 * lost, 100 * turnovers):+.2f}"
        share = f"{ratio(gains[0], gains[-1]):.0%}" if len(gains) > 1 else ""
        print("", title, f"`{coach}`", *means, *cells, share, "", sep=" | ", flush=True)


def other_book(plain, book):
    """All of its offense, and only the plays that it adds to the shipped one."""
    scout, name = rushsim.Scout(rushsim.compile_book(book)), Path(book).name
    compare(name, [SVM], scout)
    added = [play for play in scout.plays("offense") if play not in plain.playbook.plays]
    compare(f"{name}, its own plays", [SVM], scout, added)


def disguises(plain):
    masked = replace(plain, book=rushsim.compile_book(plain.playbook, "disguises"))
    theirs = [play.id for play in masked.opponent_playbook.plays.values() if imitated(play)]
    compare("disguises, scouted", [SVM, "svm-switch[watch=false]"], masked, theirs=theirs)
    compare("disguises, never seen", [SVM], masked, theirs=theirs, school=plain)


TABLES = {
    "textbook": lambda scout: other_book(scout, TEXTBOOK),
    "disguises": disguises,
    "modern": lambda scout: other_book(scout, "modern"),
    "ceiling": lambda scout: compare("shipped", [SVM, *CEILINGS], scout, plays=PLAYS),
    "line-up": lambda scout: compare("shipped", [SVM, "svm-switch[tick=0]"], scout, plays=PLAYS),
}

if __name__ == "__main__":
    print("| Plays | Coach | Baseline | Yards | Percent | Added turnovers | The first's share |")
    for name in sys.argv[1:] or TABLES:
        TABLES[name](rushsim.Scout(rushsim.compile_book()))
