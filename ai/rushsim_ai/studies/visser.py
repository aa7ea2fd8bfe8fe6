"""The study of "Recognizing Formations in Opponent Teams"."""

from typing import Any

import numpy as np

import rushsim
from rushsim_ai.coaches.formation_coach import FormationCoach
from rushsim_ai.coaches.formation_coach.network import Network
from rushsim_ai.coaches.formation_coach.snapshots import TICKS, labelled_snapshots
from rushsim_ai.studies import charts
from rushsim_ai.studies.effects import margins
from rushsim_ai.studies.measures import difference, share
from rushsim_ai.studies.report import Report
from rushsim_ai.toolkit.drills import is_scrimmage, numbers_of
from rushsim_ai.toolkit.pairs import Array

THRESHOLDS = (0.0, 0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.95)
PAPER = {0.0: (1, 0.4837), 0.8: (0.4967, 0.6553), 0.85: (0.4134, 0.6788)}
PAPER |= {0.9: (0.3252, 0.6930), 0.95: (0.2010, 0.7227)}  # its Table 1: accepted, and right


class Habit(rushsim.BatchCoach):
    """A defense that keeps to some plays all game, as the paper's opponents keep to a system."""

    sides = ("defense",)

    def __init__(self, plays: Array) -> None:
        self.plays = plays

    def call_play(self, views: rushsim.Views, orders: rushsim.Orders) -> None:
        rows = np.flatnonzero(is_scrimmage(views))
        numbers = numbers_of(views.book, self.plays, views.team)
        orders[rows].call(numbers[views.rng[rows].integers(len(numbers))])


class Told(FormationCoach):
    """The oracle, who is told the opponent's system before the game."""

    def __init__(self, system: int, plays: int) -> None:
        super().__init__(threshold=1, plays=plays)
        self.system = system

    def new_games(self, slots: Array) -> None:
        self.tally[slots] = 1e6 * (self.model.arrays["system_of"] == self.system)


def run(study: rushsim.Study) -> str:
    """How well a network names the defense's system, and what calling its counter is worth."""
    plays = 1000 if study.quick else FormationCoach().plays
    arrays = FormationCoach(plays=plays).train(study.scout)
    report = Report(study, "Recognizing formations: formation-coach")
    _recognition(study, report, arrays)
    _games(study, report, arrays, plays)
    return report.finish()


def _recognition(study: rushsim.Study, report: Report, arrays: rushsim.Model) -> None:
    plays, systems = 300 if study.quick else 20_000, arrays["systems"].tolist()
    snapshots, seen = labelled_snapshots(study.scout, plays, study.stream("snapshots"))
    if not len(seen):
        raise rushsim.RushsimError("No passer of this playbook holds the ball for a second.")
    outputs, truth = Network.of(arrays).outputs(snapshots.grids), arrays["system_of"][seen]
    is_right, rating = outputs.argmax(axis=1) == truth, outputs.max(axis=1)

    def right(kept: Array) -> rushsim.Estimate | None:
        return share(is_right[kept]) if kept.any() else None

    rows: list[dict[str, Any]] = [
        {"threshold": each, "accepted": share(rating > each), "right": right(rating > each)}
        | dict(zip(("paper_accepted", "paper_right"), PAPER.get(each, (None, None)), strict=True))
        for each in THRESHOLDS
    ]
    report.heading("Threshold against accuracy")
    report.say(f"{len(seen):,} snapshots of {len(systems)} systems, from {plays:,} unseen plays.")
    report.table("thresholds", rows, dict.fromkeys(list(rows[0])[1:], ".1%"), summary=True)
    moments = [
        {"seconds": tick / 10, "right": right(snapshots.moments == k)}
        for k, tick in enumerate(TICKS)
    ]
    report.table("moments", moments, {"seconds": ".1f", "right": ".1%"})

    confusion = np.zeros((len(systems), len(systems)))
    np.add.at(confusion, (truth, outputs.argmax(axis=1)), 1)
    with report.chart("recognition", "Recognition of systems", (10, 4.6), (1, 2)) as (left, table):
        series = {name: [row[name] or np.nan for row in rows] for name in ("right", "accepted")}
        charts.lines(left, THRESHOLDS, series, "Threshold", "Share of snapshots")
        left.set_title("A higher threshold accepts less and errs less")
        shares = confusion / np.maximum(confusion.sum(axis=1, keepdims=True), 1)
        charts.matrix(table, shares, systems, systems)
        table.set(title="Each system, in percent", xlabel="Named as")


def _games(study: rushsim.Study, report: Report, arrays: rushsim.Model, plays: int) -> None:
    scout, systems = study.scout, arrays["systems"].tolist()
    games = 1 if study.quick else 50  # against each system

    def ready(coach: rushsim.BatchCoach) -> rushsim.PreparedCoach:
        return rushsim.prepare_coach(coach, scout.book)

    blind, watching = (ready(FormationCoach(t, plays)) for t in (1, FormationCoach().threshold))

    def against(system: int) -> list[Array]:
        habit = Habit(arrays["theirs"][arrays["system_of"] == system])
        coaches = None, blind, watching, ready(Told(system, plays))
        return [margins(study, games, coach, habit, systems[system]) for coach in coaches]

    habits = np.array(scout.each("Playing habits", range(len(systems)), against))
    count = games * len(systems)
    sheet = scout.each("Playing games", [None, blind, watching], lambda c: margins(study, count, c))
    opponents = {"call sheet": np.array(sheet), "one system a game": habits.swapaxes(0, 1)}
    rows = [
        {
            "defense": name,
            "blind": difference(played[1], played[0]),
            "formation-coach": difference(played[2], played[0]),
            "told": difference(played[3], played[0]) if len(played) > 3 else None,
            "from_recognition": difference(played[2], played[1]),
        }
        for name, played in opponents.items()
    ]
    report.heading("Counter calls")
    report.say(
        f"Points a game added to the baseline's margin, over {count:,} games a row. The blind "
        "coach recognizes nothing and calls the best play against an even mix of defenses.",
        summary=True,
    )
    forms = dict.fromkeys(list(rows[0])[1:], "+.1f")
    report.table("games", rows, forms, summary=True)
    by_system = [
        {"system": name, "from_recognition": difference(played[2], played[1])}
        for name, played in zip(systems, habits, strict=True)
    ]
    report.table("systems", by_system, forms)
