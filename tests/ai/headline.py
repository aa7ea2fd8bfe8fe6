"""The figures of docs/switching.md, on dice that no coach trains on.

    python -m tests.ai.headline [TABLE ...]

The tables are `shipped`, `books`, `disguises` and `ceiling`. The last trains for minutes, and is
made only if it is named. Coaches come from the model cache.
"""

import sys
from dataclasses import replace
from pathlib import Path

import rushsim
from rushsim_ai.studies.disguise import imitated
from rushsim_ai.studies.measures import difference, percent

PLAYS = 76_800  # for a row of the shipped book; the other rows get half
TEXTBOOK = Path(__file__).parents[1] / "realism" / "textbook"
SVM, BEST = "svm-switch", "best-switch[situational=false]"  # first and ten needs one table
SHIPPED = (
    SVM,
    "svm-switch[noise=0.1]",
    "svm-switch[literal=true]",
    "svm-switch[literal=true,group=team]",
    BEST,
)
CEILINGS = "svm-switch[greedy=true,budget=2400]", "svm-switch[greedy=true,apart=false,budget=1000]"


def compare(title, coaches, scout, ours=None, theirs=None, school=None, plays=PLAYS // 2):
    """Print a row for each coach, who trains with the scout `school`."""
    ours, theirs = ours or scout.plays("offense"), theirs or scout.opponent_plays("defense")
    reps = max(plays // (len(ours) * len(theirs)), 2)

    def sums(coach):
        coach = (school or scout).prepare(coach, 0, ["offense"])
        results = scout.run_plays(ours, theirs, reps, coach=coach, stream="headline").results
        return results.yards.sum(axis=(0, 1)), results.turnover.mean(axis=(0, 1))

    yards, turnovers = sums(None)
    for coach in coaches:
        own, lost = sums(coach)
        means = (f"{each.mean() / (len(ours) * len(theirs)):.2f}" for each in (yards, own))
        cells = f"{percent(own, yards):+.1f}", f"{difference(100 * lost, 100 * turnovers):+.2f}"
        print("", title, f"`{coach}`", *means, *cells, "", sep=" | ", flush=True)


def other_books():
    """The plays that each book adds to the shipped offense, against its whole defense."""
    shipped = rushsim.load_playbook().plays
    for book in (TEXTBOOK, *sys.argv[1:]):
        if book not in TABLES:
            scout = rushsim.Scout(rushsim.compile_book(book))
            added = [play for play in scout.plays("offense") if play not in shipped]
            compare(Path(book).name, [SVM], scout, added)


def disguises(plain):
    masked = replace(plain, book=rushsim.compile_book(plain.playbook, "disguises"))
    theirs = [play.id for play in masked.opponent_playbook.plays.values() if imitated(play)]
    coaches = SVM, "svm-switch[watch=false]"
    compare("disguises, scouted", coaches, masked, theirs=theirs)
    compare("disguises, never seen", coaches, masked, theirs=theirs, school=plain)


TABLES = {
    "shipped": lambda scout: compare("shipped", SHIPPED, scout, plays=PLAYS),
    "books": lambda scout: other_books(),
    "disguises": disguises,
    "ceiling": lambda scout: compare("shipped", CEILINGS, scout, plays=PLAYS),
}

if __name__ == "__main__":
    print("| Plays | Coach | Baseline | Yards | Percent | Added turnovers, in points |")
    for name in [each for each in sys.argv[1:] if each in TABLES] or list(TABLES)[:-1]:
        TABLES[name](rushsim.Scout(rushsim.compile_book()))
