"""What the switching coaches share: watch the opponent, weigh the plans by the belief, switch."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

import rushsim
from rushsim_ai.recognizer import WATCH, Reading, Recognizer, fit_pair, looks_at, train_recognizer
from rushsim_ai.toolkit.drills import PASSER, affordable
from rushsim_ai.toolkit.mixes import Groups, list_plans, members
from rushsim_ai.toolkit.pairs import Array, LearnedPairs, Pair, digest, learn_pairs, matchups_of
from rushsim_ai.toolkit.race import Ratings, Stakes, race
from rushsim_ai.toolkit.scrimmage import Scrimmage
from rushsim_ai.toolkit.tables import stacked, weighted
from rushsim_ai.toolkit.timing import BARRED, PATIENCE, gains_of, measure_delay, worth_of_waiting
from rushsim_ai.toolkit.yardage import runs_for

ANSWERS = "Working out the switches"  # the label under which `learn_pairs` keeps a coach's tables
TICK = WATCH[0]  # the paper's; players have hardly moved by then, so waiting for it counts as free
# Ticks after that one. Each look costs time, and only noise leaves much to learn between them.
LOOKS, NOISY_LOOKS = (0, 1, WATCH[1] - TICK), (0, 1, 2, 3, WATCH[1] - TICK)
BUDGET, MOST_BUDGET = 1200, 100_000  # simulated plays for each matchup
QUICK_PLAYS = 150_000  # for all of them, when somebody is waiting
DELAY_SHARE = 0.04  # of the budget, on top of it
SETTLED = 0.9  # a belief under which he will think again even if it points the same way
DISPROVED = 0.2  # a belief under which he gives up a play that he had settled on
WAITING, HEDGED, DONE = -1, -2, -3  # in place of the play that he has answered
OPENINGS = "Looks like {}", "Now it is {}", "Not sure of {}", "Never seen this"  # by his mood


def rate_plans(
    field: Scrimmage,
    groups: Groups,
    apart: bool,
    tick: int,
    stakes: Stakes,
    budget: int,
    share: float = 1.0,
) -> rushsim.Model:
    """The `plans` of `list_plans`, and their `Ratings` from a `share` of the budget."""

    def build() -> rushsim.Model:
        plans = list_plans(field, tick, members(field.plays[0], groups), apart, budget // 2)
        ratings = race(field, plans, tick, stakes, runs_for(field.pair, int(budget * share)))
        return {"plans": plans, **ratings._asdict()}

    depends_on = [*field.pair, field.side, groups, apart, tick, repr(stakes), budget, share]
    return field.scout.cached(f"switches {field.pair.name}", depends_on, build, options={})


class Decision(NamedTuple):
    """What a coach picks a plan by, in some games."""

    pairs: Array
    calls: Array
    named: Array  # the likeliest opposing play
    running: Array  # the plan as it stands
    yards: Array  # and what he expects of it
    gains: Array  # [games, plan]: what each would add to its worth


def best_plans(choice: Decision) -> Array:
    best: Array = choice.gains.argmax(axis=1)
    return best


class Playsheet(NamedTuple):
    """A coach's tables. The first axis is the pair, and plays are places in it."""

    recognizer: Recognizer
    pick: Callable[[Decision], Array]
    numbers: Array  # [pair, place]: our plays in the book
    places: Array  # by number in the book
    plans: Array  # [pair, call, plan, 8]; the first is the call
    yards: Array  # [pair, spot, call, their play, plan]
    worth: Array  # the same
    share: Array  # [pair, look]
    cost: Array  # [pair, look, passer's play, his next]
    waiting: Array  # [pair, spot, look, call, their play]


class SwitchCoach(rushsim.BatchCoach):
    """A coach who rates plans in training, and takes the best for what he believes."""

    sides: Sequence[str] = ("offense",)
    hedges = True  # or else he acts as if the likeliest play were certain

    def __init__(
        self, groups: Groups, tick: int, budget: int, cautious: bool, watch: bool, noise: float
    ) -> None:
        last = rushsim.EVERY_TICK[-1]
        if tick not in rushsim.EVERY_TICK:
            raise rushsim.RushsimError(f"tick is from 0 to {last}, not {tick}.")
        if not 1 <= budget <= MOST_BUDGET:
            raise rushsim.RushsimError(f"budget is from 1 to {MOST_BUDGET:,} plays, not {budget}.")
        if not 0 <= noise <= rushsim.FIELD_LENGTH:
            raise rushsim.RushsimError(f"noise is from 0 to 100 yards, not {noise}.")
        self.groups, self.budget, self.cautious, self.noise = groups, budget, cautious, float(noise)
        self.tick = max(tick, TICK) if watch else tick  # for which he rates his switches
        later = [self.tick + each for each in (NOISY_LOOKS if noise else LOOKS)]
        looks = [*range(tick, self.tick), *later] if watch else [tick]
        self.wake_at = self.looks = [each for each in looks if each <= last]

    def budget_of(self, scout: rushsim.Scout) -> int:
        return affordable(scout, self.budget, QUICK_PLAYS / matchups_of(scout, self.sides[0]))

    def rate(self, field: Scrimmage) -> list[rushsim.Model]:
        """What `rate_plans` gives for each of his `spots`, the open field first."""
        raise NotImplementedError

    def spots(self, views: rushsim.Views) -> Array:
        """Which of his tables applies in each game."""
        return np.zeros(len(views), np.int64)

    def read(self, views: rushsim.Views, rows: Array | None = None) -> Reading:
        sheet: Playsheet = self.model
        return sheet.recognizer.read(views, rows)

    def train(self, scout: rushsim.Scout) -> rushsim.Model:
        side, looks = self.sides[0], looks_at(self.looks, self.noise)

        def learn(pair: Pair) -> rushsim.Model:
            field = Scrimmage(scout, pair, side)
            tables = self.rate(field)
            plans, delay = tables[0]["plans"], self._delay(field, tables[0])
            examples = [fit_pair(field, look)["examples"] for look in looks]
            waiting = [worth_of_waiting(each["worth"], plans, delay, examples) for each in tables]
            ratings = {name: np.array([each[name] for each in tables]) for name in Ratings._fields}
            return {"plans": plans, "waiting": np.array(waiting), **ratings, **delay}

        recognizer = train_recognizer(scout, side, self.looks, self.noise)
        return recognizer | learn_pairs(scout, ANSWERS, side, learn)

    def _delay(self, field: Scrimmage, table: rushsim.Model) -> rushsim.Model:
        looks, plans, ratings = self.looks, table["plans"], Ratings(table["yards"], table["worth"])
        if len(looks) == 1:
            return {"share": np.ones(1), "cost": np.zeros((1, len(plans), len(plans)))}
        runs = runs_for(field.pair, max(round(self.budget_of(field.scout) * DELAY_SHARE), 4))
        return field.scout.cached(
            f"delay {field.pair.name}",
            [*field.pair, field.side, looks, runs, *map(digest, (plans, *ratings))],
            lambda: measure_delay(field, plans, ratings, self.tick, looks, runs),
            options={},
        )

    def load(
        self, arrays: rushsim.Model, book: rushsim.CompiledBook, team: int
    ) -> Playsheet | None:
        pairs = LearnedPairs(arrays, ANSWERS, book, team)
        if not pairs.models:
            return None
        places = np.zeros(len(book.ids), np.int64)
        for numbers in (*pairs.ours, *pairs.theirs):
            places[numbers] = np.arange(len(numbers))
        tables = {
            name: stacked([model[name] for model in pairs.models], -BARRED * (name == "worth"))
            for name in Playsheet._fields[4:]
        }
        recognizer = Recognizer(arrays, book, team, self.sides[0], self.looks, self.noise)
        return Playsheet(recognizer, best_plans, stacked(pairs.ours), places, **tables)

    def begin(self, size: int) -> None:
        self.calls = np.zeros(size, np.int64)  # after any audible
        self.running = np.zeros(size, np.int64)  # a plan
        self.answered = np.zeros(size, np.int64)  # an opposing play

    def adjust(self, views: rushsim.Views, orders: rushsim.Orders) -> None:
        sheet: Playsheet | None = self.model
        if sheet is None:
            return
        slots, looks = views.slots, sheet.recognizer.looks(views)
        self.running[slots[looks == 0]], self.answered[slots[looks == 0]] = 0, WAITING
        answered = self.answered[slots]
        is_open = answered == WAITING
        self.calls[slots[is_open]] = sheet.places[views.plays[is_open, PASSER]]
        is_due = is_open | ((answered != DONE) & (looks == len(self.looks) - 1))
        if not is_due.any():
            return
        pairs = sheet.recognizer.pairs.of(views)
        rows = np.flatnonzero(is_due & (pairs >= 0))
        reading = self.read(views, rows)
        # Like coverages blur once they react to the play, so a mere lead overturns nothing.
        kept = (reading.belief * (reading.plays == answered[rows, None])).sum(axis=1)
        is_news = (reading.recognized != answered[rows]) & (kept < DISPROVED)
        if len(rows := rows[is_news]):
            reading = Reading(*(each[is_news] for each in reading))
            self._decide(views, orders[rows], rows, reading, pairs[rows], looks[rows])

    def _decide(
        self,
        views: rushsim.Views,
        orders: rushsim.Orders,
        rows: Array,
        reading: Reading,
        pairs: Array,
        looks: Array,
    ) -> None:
        sheet: Playsheet = self.model
        slots, each = views.slots[rows], np.arange(len(rows))
        spots, calls = self.spots(views)[rows], self.calls[slots]
        running, is_waiting = self.running[slots], self.answered[slots] == WAITING
        belief = reading.belief if self.hedges else reading.plays == reading.recognized[:, None]

        def expected(values: Array) -> Array:
            sums: Array = (belief * values).sum(axis=1)  # a matrix product varies with the batch
            return sums

        worth = weighted(sheet.worth, [pairs, spots, calls], belief)
        passers = sheet.plans[pairs, calls, :, PASSER]
        costs = np.take_along_axis(sheet.cost[pairs, looks, passers[each, running]], passers, 1)
        gains = gains_of(worth, worth[each, running, None], sheet.share[pairs, looks, None], costs)
        gains[each, running] = 0
        yards = expected(sheet.yards[pairs, spots, calls, :, running])
        named = sheet.places[reading.recognized]
        picked = sheet.pick(Decision(pairs, calls, named, running, yards, gains))

        later = expected(sheet.waiting[pairs, spots, looks, calls])
        waits = is_waiting & (gains.max(axis=1) + PATIENCE < later)
        is_strange = self.cautious & (reading.strangeness > 1)
        is_unsure = (self.cautious and not self.hedges) & ~reading.sure
        picked = np.where(waits | is_strange | is_unsure, running, picked)
        self.running[slots] = picked
        self.answered[slots] = np.select(
            [is_strange, waits, reading.confidence < SETTLED],
            [DONE, WAITING, HEDGED],
            reading.recognized,
        )
        before, after = (
            sheet.numbers[pairs[:, None], sheet.plans[pairs, calls, plan]]
            for plan in (running, picked)
        )
        orders.switch(np.where(after == before, -1, after))
        hoped = expected(sheet.yards[pairs, spots, calls, :, picked])
        moods = np.where(is_strange, 3, np.where(waits | is_unsure, 2, ~is_waiting))
        tenths = np.rint(10 * np.column_stack([yards, hoped]))
        facts = np.column_stack([moods, waits, reading.recognized, tenths, before, after])
        notes = SwitchNotes(views.book, tuple(map(tuple, self.groups)), facts)
        orders.note(notes, reading.belief, reading.plays, reading.recognized)


@dataclass(frozen=True)
class SwitchNotes:
    """A coach's reasons by row, worded only if somebody reads them."""

    book: rushsim.CompiledBook
    groups: Groups
    facts: Array  # by row, as `_worded` reads them

    @cached_property
    def _rows(self) -> list[bytes]:
        rows: list[bytes] = (
            self.facts.astype(np.int32, "C").view(f"V{4 * self.facts.shape[1]}").ravel().tolist()
        )
        return rows

    def __call__(self, row: int) -> str:
        return _worded(self.book, self.groups, self._rows[row])


@lru_cache(maxsize=1 << 14)  # a batch words the same few switches for every play
def _worded(book: rushsim.CompiledBook, groups: Groups, facts: bytes) -> str:
    mood, waits, recognized, tenths, hoped, *plans = np.frombuffer(facts, np.int32).tolist()
    opening = OPENINGS[mood].format(book.ids[recognized])
    before, after = tuple(plans[: rushsim.TEAM_SIZE]), tuple(plans[rushsim.TEAM_SIZE :])
    if mood > 1:
        return f"{opening}: {'wait' if waits else 'keep the play'}"
    if before == after:
        return f"{opening}: keep the play ({tenths / 10:.1f} yards)"
    gain = f"{hoped / 10:.1f} yards against {tenths / 10:.1f}"
    return f"{opening}: {_moves(book, groups, before, after)} ({gain})"


@lru_cache(maxsize=4096)
def _moves(
    book: rushsim.CompiledBook, groups: Groups, before: tuple[int, ...], after: tuple[int, ...]
) -> str:
    joined = np.where(np.equal(before, after), -1, after)
    return ", ".join(
        f"{_who(book.plays[number], groups, joined == number)} to {book.ids[number]}"
        for number in dict.fromkeys(joined[joined >= 0].tolist())
    )


def _who(play: rushsim.Play, groups: Groups, players: Array) -> str:
    for group, mask in zip(groups, members(play, groups), strict=True):
        if (mask == players).all():
            return " and ".join(group)
    return " and ".join(np.array(play.lineup.roles)[players])
