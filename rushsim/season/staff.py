"""The coach of every team in a league: he has his team's style, and a file on each opponent."""

import json
from collections import Counter
from math import prod
from typing import NamedTuple

import numpy as np

from rushsim.coach.arrays import Bools, Floats, Ints, Model
from rushsim.coach.base import BatchCoach
from rushsim.coach.loading.prepared import PreparedCoach, Recipe
from rushsim.coach.measures import DEFENSE_PLAYERS, OFFENSE_PLAYERS
from rushsim.coach.memory import Memories, Memory
from rushsim.coach.orders import Orders
from rushsim.coach.views import Views
from rushsim.engine.model.codes import Stage, Unit
from rushsim.engine.model.units import DEFENSE, OFFENSE
from rushsim.engine.rules.periods import HALFTIME, OVERTIME
from rushsim.playbook import CompiledBook
from rushsim.playbook.model.formations import SIDE_NAMES
from rushsim.season.film import LOOKS, moves_in
from rushsim.values.solution import Solution

SHARPNESS = 1.0  # the log odds that a call gains by being one standard deviation better
DOUBT = 8.0  # plays that sound football counts for, against what he has seen of an opponent
FADING = 0.985  # a play's weight beside the next one's
WHIMS = 0.5  # the share of an unknown opponent's calls that he takes to be any at all
LATE = (1 / 5, 1 / 2), (1 / 6, 1 / 6)  # by side and half: the quarters left to the call sheet
BLUR = 0.1  # yards of mean error from the film that make a call e times less likely
STRAY = 4.0  # yards of error that one player can count for, since somebody may be steering him
TINY = 1e-6


class CallList(NamedTuple):
    """One team's usual plays on one side. Arrays are by call."""

    numbers: Ints
    ids: list[str]
    formations: Ints
    tastes: Floats


def _call_list(solution: Solution, team: int, side: str) -> CallList:
    """Before its style, a team likes runs as well as passes, and each family as well as another."""
    book, numbers = solution.book, solution.plays(team, side)
    plays, style = [book.plays[number] for number in numbers], book.teams[team].style
    kinds = Counter((play.kind, play.family) for play in plays)
    tastes = [
        prod(style.get(word or "", 1.0) for word in (*play.tags, play.family))
        / kinds[play.kind, play.family]
        for play in plays
    ]
    formations = book.record["plays"][0]["formation"][numbers]
    return CallList(numbers, [play.id for play in plays], formations, np.array(tastes))


class GamePlan(NamedTuple):
    solution: Solution
    ours: list[CallList]  # these three by the side that we are on
    theirs: list[CallList]
    moves: list[Floats]  # [our call, theirs, ...]
    edges: Floats  # [the offense's call, the defense's]


class LeagueCoach(BatchCoach):
    """Leans toward the calls that do best against what he expects. He never sees the other team's
    call, so he shares each play out among the calls whose film looks like it.

    Kicks, last downs on offense, tries and the ends of halves are left to the call sheet.
    """

    def load(self, arrays: Model, book: CompiledBook, team: int) -> GamePlan:
        solution = Solution(arrays, book)
        ours = [_call_list(solution, team, side) for side in SIDE_NAMES]
        theirs = [_call_list(solution, 1 - team, side) for side in SIDE_NAMES[::-1]]
        moves = [arrays["moves"], arrays["moves"].swapaxes(0, 1)]
        return GamePlan(solution, ours, theirs, moves, arrays["edges"])

    def begin(self, size: int) -> None:
        self.seen = [np.zeros((size, len(calls.ids))) for calls in self.model.theirs]
        self.files: dict[int, tuple[Memory, str]] = {}

    def new_games(self, slots: Ints) -> None:
        for seen in self.seen:
            seen[slots] = 0

    def recall(self, slot: int, memory: Memory, opponent: str) -> None:
        self.files[slot] = memory, opponent
        for seen, calls in zip(self.seen, self.model.theirs, strict=True):
            seen[slot] = [memory.get(opponent, {}).get(play, 0) for play in calls.ids]

    def remember(self, slot: int) -> Memory:
        (memory, opponent), weights = self.files[slot], dict[str, float]()
        for seen, calls in zip(self.seen, self.model.theirs, strict=True):
            weights |= {play: n for play, n in zip(calls.ids, seen[slot], strict=True) if n}
        return memory | {opponent: weights}

    def call_play(self, views: Views, orders: Orders) -> None:
        rules, half = views.book.rules, (views.quarter > HALFTIME).astype(int)
        is_ending = views.clock <= rules.quarter_seconds * np.array(LATE)[views.side, half]
        is_late = (views.quarter == OVERTIME) | ((views.quarter % HALFTIME == 0) & is_ending)
        is_his = _is_from_scrimmage(views) & ~is_late
        is_his &= ~views.on_offense | (views.down < rules.downs)
        for side in (OFFENSE, DEFENSE):
            if len(rows := np.flatnonzero(is_his & (views.side == side))):
                orders[rows].call(self._calls(views[rows], side))

    def _calls(self, views: Views, side: int) -> Ints:
        solution, ours = self.model.solution, self.model.ours[side]
        payoffs = solution.payoffs(views) + self.model.edges
        payoffs = payoffs if side == OFFENSE else -payoffs.swapaxes(1, 2)
        usual = solution.usual_mix(views, SIDE_NAMES[1 - side])
        usual = (1 - WHIMS) * usual + WHIMS / usual.shape[1]
        expected = self.seen[side][views.slots] + DOUBT * usual
        expected /= expected.sum(axis=1, keepdims=True)
        worth, plain = ((payoffs * mix[:, None]).sum(axis=2) for mix in (expected, usual))
        # A habit spreads the calls' worth beyond the usual spread, and so makes him surer.
        edges = (worth - worth.max(axis=1, keepdims=True)) / (plain.std(axis=1)[:, None] + TINY)
        calls: Ints = ours.numbers[views.rng.choice(ours.tastes * np.exp(SHARPNESS * edges))]
        return calls

    def review(self, views: Views, orders: Orders) -> None:
        for row in np.flatnonzero(_is_from_scrimmage(views)):
            side, slot = views.side[row], views.slots[row]
            ours, theirs = self.model.ours[side], self.model.theirs[side]
            (call,) = np.nonzero(ours.numbers == views.called[row])
            (alike,) = np.nonzero(theirs.formations == views.opponent_formation[row])
            if len(call) and len(alike) and views.tick[row] >= LOOKS[0]:  # not a kneel or a spike
                players = OFFENSE_PLAYERS if side == DEFENSE else DEFENSE_PLAYERS
                errors = self.model.moves[side][call[0], alike] - moves_in(views.trail[row])
                errors = np.linalg.norm(errors[:, :, players], axis=-1).clip(max=STRAY)
                likeness = np.exp(-errors.mean(axis=(1, 2)) / BLUR)
                self.seen[side][slot] *= FADING
                self.seen[side][slot, alike] += likeness / likeness.sum()


def _is_from_scrimmage(views: Views) -> Bools:
    return np.asarray((views.stage == Stage.SCRIMMAGE.value) & (views.unit == Unit.SCRIMMAGE.value))


def staff_of(studied: Model, above: PreparedCoach | None = None) -> PreparedCoach:
    """A team's bench. Whatever a coach `above` him leaves open is his."""
    own = Recipe("staff", LeagueCoach, arrays=studied)
    return PreparedCoach(
        above.name if above else own.name, (*(above.recipes if above else ()), own)
    )


def file_on(opponent: str, memories: Memories) -> dict[str, float]:
    """By a play's id: how often a team's staff takes that opponent to have called it of late."""
    return dict(json.loads(memories.get(f"{LeagueCoach.__name__} 0", "{}")).get(opponent, {}))
