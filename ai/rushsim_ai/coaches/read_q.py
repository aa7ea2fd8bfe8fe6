"""Q-learning of when to leave coverage, after "Alice2022: Team Description Paper", section 5."""

from typing import Annotated, NamedTuple

import numpy as np
from pydantic import Field

import rushsim
from rushsim import Action, Look
from rushsim_ai.recognizer import Recognizer, train_recognizer
from rushsim_ai.toolkit.drills import affordable, draw_matchups, is_scrimmage, places_of, worth
from rushsim_ai.toolkit.pairs import Array
from rushsim_ai.toolkit.q_learning import EMPTY, Decisions, Learner, QTable, practice

TICKS = (3, 7, 11)
UNITS = ("Man cover", "Underneath", "Deep zones")
ORDERS = ("read", "attack", "stay")
DEEP_YARDS = 11.0
QUICK_PLAYS = 100_000
CAUTION = 0.5
SURE = 0.9  # the belief from which the first steps count as a key

# The parts of a state, and how many values each has.
STATE = {
    "unit": len(UNITS),
    "moment": len(TICKS),
    "look": len(Look),
    "has_attacked": 2,
    "keys": 1 << 16,  # 0, or one more than the place of the play that the first steps point to
}


def units_of(views: rushsim.Views) -> Array:
    """[games, units, 8]: the covering defenders. Rushers are in no unit."""
    actions = views.actions
    is_zone = actions == Action.ZONE.value
    is_deep = is_zone & (views.goals[..., 0] >= DEEP_YARDS)
    is_under = is_zone & ~is_deep | (actions == Action.SPY.value) | (actions == Action.FIT.value)
    return np.stack([actions == Action.COVER.value, is_under, is_deep], axis=1)


class ReadModel(NamedTuple):
    table: QTable
    recognizer: Recognizer | None
    keys: Array  # by number in the book, and last for no play


class ReadQ(rushsim.BatchCoach):
    """Learns when covering defenders should go for the ball, and when it is a fake."""

    sides = ("defense",)
    wake_at = TICKS

    def __init__(
        self, keys: bool = True, plays: Annotated[int, Field(ge=100, le=5_000_000)] = 200_000
    ) -> None:
        """Without `keys` he goes by the look of the play alone, as his defenders do."""
        self.keys, self.plays = keys, plays
        self.learner: Learner | None = None

    def train(self, scout: rushsim.Scout) -> rushsim.Model:
        ours, theirs = scout.plays("defense"), scout.opponent_plays("offense")
        arrays = {"theirs": np.array(theirs)}
        if self.keys:
            arrays |= train_recognizer(scout, "defense", TICKS[0])
        plays = affordable(scout, self.plays, QUICK_PLAYS)

        def build() -> rushsim.Model:
            pupil = ReadQ(self.keys)
            pupil.model = pupil.load(arrays | EMPTY._asdict(), scout.book, scout.team)
            pupil.learner = learner = Learner(scout.rng("read-q"), CAUTION)
            matchups = draw_matchups(scout, "defense", ours, theirs, plays)
            return practice(
                scout, "Learning reads", pupil, learner, "defense", matchups, lambda r: -worth(r)
            )._asdict()

        return arrays | scout.cached("read-q", [ours, theirs, scout.rules, plays], build)

    def load(self, arrays: rushsim.Model, book: rushsim.CompiledBook, team: int) -> ReadModel:
        keys = 1 + places_of(book, arrays["theirs"], 1 - team)
        recognizer = Recognizer(arrays, book, team, "defense", TICKS[0]) if self.keys else None
        return ReadModel(QTable.of(arrays), recognizer, keys)

    def begin(self, size: int) -> None:
        self.has_attacked = np.zeros((size, len(UNITS)), bool)
        self.orders = np.zeros((size, len(UNITS)), int)
        self.key = np.zeros(size, int)

    def _begin_plays(self, views: rushsim.Views) -> None:
        self.has_attacked[views.slots], self.orders[views.slots] = False, 0
        if self.model.recognizer and len(views):
            reading = self.model.recognizer.read(views)
            is_sure = reading.sure & (reading.confidence > SURE)
            self.key[views.slots] = self.model.keys[reading.recognized] * is_sure

    def adjust(self, views: rushsim.Views, orders: rushsim.Orders) -> None:
        self._begin_plays(views[views.tick == TICKS[0]])
        members = units_of(views)
        is_undecided = is_scrimmage(views) & (views.look != Look.BALL_OUT.value)
        rows, units = np.nonzero(members.any(axis=2) & is_undecided[:, None])
        slots, moments = views.slots[rows], np.searchsorted(TICKS, views.tick[rows])
        parts = units, moments, views.look[rows], self.has_attacked[slots, units], self.key[slots]
        states = np.ravel_multi_index(parts, tuple(STATE.values()))
        if self.learner:
            actions = self.learner.explore(states, len(ORDERS))
            self.learner.remember(Decisions(slots, units, states, actions, np.zeros(len(rows))))
        else:
            actions = self.model.table.actions(states)
        is_new = actions != self.orders[slots, units]
        self.orders[slots, units] = actions
        self.has_attacked[slots, units] |= actions == ORDERS.index("attack")
        told = self.orders[views.slots]
        for action, word in enumerate(ORDERS):
            orders.commit((members & (told == action)[..., None]).any(axis=1), word)
        changed = np.unique(rows[is_new])
        orders[changed].note(lambda k: _describe(told[changed[k]], members[changed[k]]))


def _describe(told: Array, members: Array) -> str:
    present = zip(UNITS, told, members, strict=True)
    return ". ".join(f"{unit}: {ORDERS[order]}" for unit, order, men in present if men.any())
