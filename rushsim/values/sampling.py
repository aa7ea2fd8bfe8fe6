"""Plays on the engine, and the odds of their outcomes.

Where a play is run matters in two ways: the end line squeezes the field, and on the last two downs
both sides play for the line to gain. A `context` is a zone of the field and such a need.
"""

from dataclasses import replace

import numpy as np

from rushsim.coach.arrays import Array, Floats, Ints, copied, picked, waves
from rushsim.coach.loading.prepared import PreparedCoach
from rushsim.coach.measures import FIELD_LENGTH
from rushsim.coach.seeds import text_seed
from rushsim.engine.model.codes import Stage
from rushsim.engine.model.records import Records
from rushsim.engine.model.units import HASH_MARK, NOBODY
from rushsim.sim.match import Match
from rushsim.sim.starts import TEAM_NAMES, Situation, play_starts
from rushsim.training.scout import BATCH, Scout
from rushsim.training.trials import run_trials
from rushsim.values.grid import FINE, Grid, grid_of
from rushsim.values.odds import Choice, plays_by_choice
from rushsim.values.outcomes import CODES, KINDS, YARDS, OutcomeKind, between, reduced, tally

# Yards to goal. A zone's plays are run from its far edge, where no gain is cut short. The first
# zone is the open field, and reaches back to the other goal line.
ZONES = np.array([70, 30, 22, 14, 10, 7, 4, 2, 1])
ZONE_SHARES = np.array([0.64, 0.09, 0.08, 0.04, 0.03, 0.03, 0.03, 0.03, 0.03])  # of the plays
DISTANCES = np.array([2, 4, 7, 11])  # the most yards to go of each class but the last
NEEDS = len(DISTANCES) + 2  # early downs, and then late ones by distance
CONTEXTS = len(ZONES) * NEEDS
DOWN_SHARES = 0.42, 0.33, 0.2, 0.05  # first, middle, next to last and last
LONG_SHARE = 0.3  # how often more than a first down's yards are to go, beside another distance
ACROSS = np.array([-1, -1, -1, -0.5, 0, 0, 0.5, 1, 1, 1]) * HASH_MARK  # most plays end outside one
FIRST_TRUST, TRUST = 30.0, 100.0  # plays that a guess counts for, in the first context and later
AT_ONCE, IN_MEMORY = 4096, 1 << 16  # plays for a thread, and for all of them

# Yardlines from which each kind of kick is tried, and its share of the kicks.
SPOTS = {
    Choice.PUNT: ((1, 15, 30, 40, 50, 60, 70, 85, 99), 0.2),
    Choice.FIELD_GOAL: ((1, 40, *range(48, 73, 3), 76, 80, 85, 92, 99), 0.58),
    Choice.KNEEL: ((50,), 0.01),
}
KICKOFF_SHARES = {Choice.KICKOFF: 0.4, Choice.ONSIDE: 0.1}


def distance_class(situations: Records) -> Ints:
    return np.searchsorted(DISTANCES, situations["to_go"])


def zones_of(situations: Records) -> Ints:
    zones: Ints = (FIELD_LENGTH - situations["yardline"][:, None] <= ZONES[1:]).sum(axis=1)
    return zones


def at_zone_edges(situations: Records) -> Records:
    """The same downs, moved back to where no gain is cut short."""
    moved, edges = copied(situations), ZONES[zones_of(situations)]
    moved["yardline"], moved["to_go"] = FIELD_LENGTH - edges, np.minimum(moved["to_go"], edges)
    return moved


def contexts(grid: Grid) -> Ints:
    """By scrimmage state."""
    states = grid.situations[: grid.downs]
    is_late = states["down"] >= grid.rules.downs - 1
    found: Ints = zones_of(states) * NEEDS + is_late * (1 + distance_class(states))
    return found


def frequencies(grid: Grid) -> Floats:
    """By scrimmage state: roughly its share of all plays, which decides only where to look."""
    states, rules = grid.situations[: grid.downs], grid.rules
    down, zones = states["down"], zones_of(states)
    usual = np.minimum(rules.first_down_yards, FIELD_LENGTH - states["yardline"])
    weights = np.where(states["to_go"] > usual, LONG_SHARE, 1.0)
    weights[(down == 1) & (states["to_go"] != usual)] = 0.01
    kinds = np.where(down == 1, 0, np.clip(down - rules.downs + 3, 1, 3))
    groups = zones * len(DOWN_SHARES) + kinds
    weights *= (
        ZONE_SHARES[zones] * np.take(DOWN_SHARES, kinds) / np.bincount(groups, weights)[groups]
    )
    shares: Floats = weights / weights.sum()
    return shares


class Sampler:
    """Runs plays with one team on offense, on dice that follow from its `name`."""

    def __init__(
        self,
        scout: Scout,
        team: int,
        coaches: tuple[PreparedCoach | None, PreparedCoach | None] = (None, None),
        name: str = "",
    ) -> None:
        self.scout, self.book, self.team, self.coaches = scout, scout.book, team, coaches
        self.name = f"values {name} {team}"
        self.grid, self.rng = grid_of(self.book.rules, FINE), scout.rng(self.name)
        self._uses = 0

    def situations(self, states: Ints) -> Records:
        situations = picked(self.grid.situations, states)
        situations["offense"], situations["opening_kicker"] = self.team, 1 - self.team
        is_down = situations["stage"] == Stage.SCRIMMAGE.value
        situations["across"] = self.rng.choice(ACROSS, len(states)) * is_down
        return situations

    def _trials(
        self,
        label: str,
        situations: Records,
        offense: Array | int,
        defense: Array | int,
        stop: bool,
    ) -> tuple[Ints, Records]:
        self._uses += 1
        book, rows = self.book, np.arange(len(situations))
        seed = text_seed(f"{self.name} {self._uses}")
        scout = self.scout if label else replace(self.scout, report=None)
        where = Situation(offense=TEAM_NAMES[self.team])
        starts = play_starts(
            book, np.asarray(offense), np.asarray(defense), rows, seed, where, training=True
        )
        starts.records["situation"] = situations

        def run(part: Ints) -> tuple[Ints, Records]:
            match = Match(book, *self.coaches, min(len(part), BATCH), frames=stop, log=False)
            trials = run_trials(match, starts[part], 0 if stop else None, stop)
            return np.column_stack([trials.offense, trials.defense]), trials.results.outcome

        calls, outcomes = zip(*scout.each(label, waves(rows, AT_ONCE), run), strict=True)
        return np.concatenate(calls), np.concatenate(outcomes)

    def ask(self, situations: Records, offense: int = NOBODY) -> Ints:
        """[situations, side]: what the coaches or the call sheets call there."""
        return self._trials("Asking for calls", situations, offense, NOBODY, stop=True)[0]

    def survey(self, states: Ints, side: int, offense: int = NOBODY) -> Floats:
        """[state, play of the book]: how often that side calls each when asked in those states."""
        counts = np.zeros((self.grid.size, len(self.book.ids)))
        for part in waves(states, IN_MEMORY):
            np.add.at(counts, (part, self.ask(self.situations(part), offense)[:, side]), 1)
        return counts

    def run(
        self,
        label: str,
        situations: Records,
        offense: Array,
        defense: Array | int,
        cells: Ints,
        size: int,
    ) -> tuple[Floats, Floats]:
        """The count of each outcome by cell, and the mean ticks of each outcome."""
        outcomes = self._trials(label, situations, offense, defense, stop=False)[1]
        coded, ticks = reduced(outcomes, situations["yardline"]), outcomes["ticks"]
        counts = tally(*coded, cells, size)
        total = tally(*coded, cells * 0, 1, ticks)[0]
        return counts, (total + ticks.mean()) / (counts.sum(axis=0) + 1)

    def specials(self, count: int) -> tuple[Floats, float]:
        """The odds of kicks and kneels as [choice, yardline, code], and the ticks of a kneel."""
        rules, plays = self.book.rules, plays_by_choice(self.book)[self.team]
        odds, kneel_ticks = np.zeros((len(Choice), FIELD_LENGTH, CODES), np.float32), 0.0
        kickoffs = sorted({rules.kickoff_line, rules.safety_kick_line})
        for choice in filter(lambda choice: plays[choice].any(), list(Choice)[1:]):
            lines, share = SPOTS.get(choice) or (kickoffs, KICKOFF_SHARES[choice])
            each = int(count * share / len(lines)) + 1
            spots = np.arange(len(lines)).repeat(each)
            state = self.grid.downs - 1 if choice in SPOTS else self.grid.size - 1
            situations = self.situations(np.full(len(spots), state))
            situations["yardline"] = np.take(lines, spots)
            situations["to_go"] = np.minimum(
                situations["to_go"], FIELD_LENGTH - situations["yardline"]
            )
            if choice == Choice.ONSIDE:  # when the other team expects it
                situations["quarter"], situations["clock"] = 4, min(rules.quarter_seconds, 30)
                situations["score"][:, 1 - self.team] = 4
            calls = np.resize(np.flatnonzero(plays[choice]), len(spots))
            counts, ticks = self.run("Kicking", situations, calls, NOBODY, spots, len(lines))
            near, far, part = between(np.array(lines), np.arange(FIELD_LENGTH))
            odds[choice] = (counts[near] * (1 - part[:, None]) + counts[far] * part[:, None]) / each
            kneel_ticks = ticks.mean() if choice == Choice.KNEEL else kneel_ticks
        return odds, kneel_ticks


def estimate(counts: Floats) -> Floats:
    """Odds from counts, both as [context, row, column, code].

    A cell with few plays leans on a guess: the same cell in the neighbouring contexts, corrected by
    how its whole row and column differ from those. Some odds may come out a little below 0.
    """
    counts = counts.reshape(len(ZONES), NEEDS, *counts.shape[1:])
    odds = np.zeros((len(ZONES) + 1, NEEDS + 1, *counts.shape[2:]), np.float32)  # -1 stays 0
    for zone, need in np.ndindex(len(ZONES), NEEDS):
        guess = odds[zone, need - 1] + odds[zone - 1, need] - odds[zone - 1, need - 1]
        if not zone and not need:
            guess += counts[0].sum(axis=(0, 1, 2)) / counts[0].sum()
        for kind in (OutcomeKind.KEPT, OutcomeKind.OUT_OF_BOUNDS):
            scores = np.flatnonzero((kind == KINDS) & (ZONES[zone] <= YARDS))
            guess[..., scores[-1]], guess[..., scores[:-1]] = guess[..., scores].sum(axis=-1), 0
        seen, trust = counts[zone, need], TRUST if zone or need else FIRST_TRUST
        plays = seen.sum(axis=-1, keepdims=True)
        say = 1 / (plays + trust)  # so that a cell of many plays does not speak for its whole row
        for axes in ((0, 1), 1, 0):
            weight = (plays * say).sum(axis=axes, keepdims=True) + 0.5
            guess += ((seen - plays * guess) * say).sum(axis=axes, keepdims=True) / weight
        odds[zone, need] = (seen + trust * guess) * say
    return odds[:-1, :-1].reshape(CONTEXTS, *counts.shape[2:])


def chances(odds: Floats) -> Floats:
    """Estimates as proper probabilities."""
    kept = np.maximum(odds, 0, dtype=np.float32)
    shares: Floats = kept / kept.sum(axis=-1, keepdims=True)
    return shares
