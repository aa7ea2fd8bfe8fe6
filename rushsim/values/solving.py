"""Solving the game: simulate matchups, solve each down's matrix, work out the values, and repeat.

A mix is only as sound as its worst answer, so each round plays both sides' mixes against every call
that might be that answer. The matchups that matter end up with thousands of plays.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from rushsim.coach.arrays import Floats, Ints, Model, picked
from rushsim.coach.loading.prepared import PreparedCoach
from rushsim.engine.model.units import AWAY, DEFENSE, HOME, OFFENSE
from rushsim.errors import RushsimError
from rushsim.playbook import CompiledBook
from rushsim.playbook.model.formations import SIDE_NAMES
from rushsim.training.scout import Scout
from rushsim.values.learning import (
    KICKS,
    Source,
    arrays_of,
    cached,
    choices_made,
    odds_of,
    scout_for,
    teams_of,
)
from rushsim.values.matrix_games import expected_payoffs, solve_matrices
from rushsim.values.odds import Odds
from rushsim.values.outcomes import CODES, KINDS, YARDS, after
from rushsim.values.period_table import PeriodTable, lead_of
from rushsim.values.sampling import (
    CONTEXTS,
    IN_MEMORY,
    TRUST,
    Sampler,
    at_zone_edges,
    chances,
    contexts,
    estimate,
    frequencies,
)
from rushsim.values.solution import Solution, usual_numbers
from rushsim.values.tables import STEADY_SECONDS, steady_table

MOST_MATCHUPS = 10_000
# By whether it is quick: the plays for each matchup, the fewest and the most in all, and each
# round's share of them.
BUDGETS = {False: (7000, 200_000, 5_400_000), True: (130, 16_000, 100_000)}
ROUNDS = {False: (0.04, 0.06, 0.08, 0.1, 0.14, 0.17, 0.2, 0.21), True: (0.3, 0.3, 0.4)}
RESPONSE_ROUNDS = 0.1, 0.2, 0.3, 0.4  # against fixed calls there is less to find
LEAST_SPREAD = 1e-3  # points: no play is taken as certain
CAUTION = 1.0  # standard errors by which a side marks down each matchup, so as not to rely on luck
REACH = 1.8  # standard errors from which a call that looks worse is tried less and less
EVENNESS = 0.75  # errors shrink with the root of the plays, so those spread flatter than the stakes
ASKS_A_PLAY, FEWEST_ASKS = 0.15, 4  # how often a coach is asked for a call: in all, and in a state
TRY_SHARE = 0.015  # of the plays, at the stakes of the last down that stands for a try


class FixedCalls(NamedTuple):
    """How a coach calls plays on one side."""

    side: int
    mixes: Floats  # [state, call]


class _Doubts(NamedTuple):
    """One side's payoffs and their standard errors, as [state, own call, other's]."""

    payoffs: Floats
    errors: Floats

    def turned(self) -> "_Doubts":
        return _Doubts(-self.payoffs.swapaxes(1, 2), self.errors.swapaxes(1, 2))

    def against(self, mix: Floats) -> "_Doubts":
        """With the other side's mix as its only call."""
        shares = mix[:, :, None]
        return _Doubts(self.payoffs @ shares, np.sqrt(self.errors**2 @ shares**2))

    def cautious_mix(self) -> Floats:
        return solve_matrices(self.payoffs - CAUTION * self.errors)[0]

    def contenders(self, own: Floats, other: Floats) -> Floats:
        """Shares for the calls that are in doubt, and might do better than the `own` mix."""
        worth, errors = (each[:, :, 0] for each in self.against(other))
        behind = np.maximum((own * worth).sum(axis=1, keepdims=True) - worth, 0)
        weights = errors * np.exp(-((behind / (REACH * errors)) ** 2) / 2)
        shares: Floats = weights / weights.sum(axis=1, keepdims=True)
        return shares


class _Offense:
    """One team's plays against the other's defense."""

    def __init__(self, sampler: Sampler, habit: FixedCalls | None = None) -> None:
        self.sampler, self.habit, grid = sampler, habit, sampler.grid
        self.calls = [usual_numbers(sampler.book, sampler.team ^ side, side) for side in (0, 1)]
        self.shape = CONTEXTS, *map(len, self.calls)
        self.contexts, self.frequencies = contexts(grid), frequencies(grid)
        self.frequencies[grid.nearest(grid.situations)[grid.downs]] += TRY_SHARE
        self.counts = np.zeros((*self.shape, CODES), np.float32)
        self.mixes = [np.full((grid.downs, n), 1 / n) for n in self.shape[1:]]
        if habit:
            self.mixes[habit.side] = habit.mixes
        # For the next round: pairs of mixes to play, and how much depends on each state.
        self.trials, self.stakes = [self.mixes], self.frequencies

    def recall(self, solution: Solution) -> None:
        """Count the plays that went into that solution as seen."""
        page = self.sampler.team % solution.odds.pages
        odds = chances(solution.arrays[f"matchups {page}"].swapaxes(1, 2))
        seen = solution.arrays[f"plays seen {page}"]
        self.counts += odds.reshape(self.counts.shape) * seen[..., None]

    def _met(self, states: Ints) -> Floats:
        """[state, matchup]: how often each comes up."""
        offense, defense = (mix[states] for mix in self.mixes)
        met: Floats = (offense[:, :, None] * defense[:, None]).reshape(len(states), -1)
        return met

    def _by_context(self) -> list[tuple[int, Ints]]:
        return [(each, np.flatnonzero(self.contexts == each)) for each in np.unique(self.contexts)]

    def simulate(self, count: int) -> Iterator[int]:
        """Yields how many more plays are done."""
        weights = np.zeros(self.shape)
        for context, states in self._by_context():
            for offense, defense in self.trials:
                weights[context] += (self.stakes[states] * offense[states].T) @ defense[states]
        weights **= EVENNESS
        cells = np.searchsorted(weights.cumsum(), (np.arange(count) + 0.5) * weights.sum() / count)
        ticks: list[Floats] = []
        for part in np.array_split(cells, -(-count // IN_MEMORY)):
            ticks.append(self._run(part))
            yield len(part)
        self.ticks = ticks[0]  # the open field's
        odds = estimate(self.counts).reshape(CONTEXTS, -1, CODES)
        self.matchups = np.ascontiguousarray(odds.swapaxes(1, 2))

    def _run(self, cells: Ints) -> Floats:
        """One play for each of the cells, which are in order. Returns the ticks by outcome."""
        context_of, offense, defense = np.unravel_index(cells, self.shape)
        drawn = np.zeros(len(cells), np.int64)
        for context, states in self._by_context():
            rows, shares = context_of == context, self.frequencies[states]
            drawn[rows] = self.sampler.rng.choice(states, rows.sum(), p=shares / shares.sum())
        calls = self.calls[OFFENSE][offense], self.calls[DEFENSE][defense]
        situations = at_zone_edges(self.sampler.situations(drawn))
        span = self.counts.reshape(-1, CODES)[cells[0] : cells[-1] + 1]
        counts, ticks = self.sampler.run("", situations, *calls, cells - cells[0], len(span))
        span += counts
        return ticks

    @property
    def plays(self) -> Floats:
        """[state, code]: the odds when both sides follow their mixes."""
        odds = np.zeros((len(self.contexts), CODES))
        for context, states in self._by_context():
            odds[states] = self._met(states) @ self.matchups[context].T
        return odds

    def respond(self, odds: Odds, table: PeriodTable) -> None:
        """Solve each down by these values, and choose what to try next."""
        states = picked(odds.grid.situations, np.arange(odds.grid.downs))
        states["offense"], states["clock"] = self.sampler.team, STEADY_SECONDS
        ends = after(states[:, None], KINDS, YARDS, np.array(0), odds.book).ravel()
        worth = lead_of(ends) + table.look_up(odds.grid, ends, odds.page(ends))
        worth = np.where(ends["offense"] == self.sampler.team, worth, -worth).reshape(-1, CODES)
        payoffs = expected_payoffs(self.matchups, self.contexts, worth).reshape(-1, *self.shape[1:])
        usual = odds.plays[self.sampler.team % odds.pages]
        middle = (usual * worth).sum(axis=1, keepdims=True)
        spread = np.sqrt((usual * (worth - middle) ** 2).sum(axis=1)) + LEAST_SPREAD
        plays = (self.counts.sum(axis=-1) + TRUST)[self.contexts]
        offense = _Doubts(payoffs, spread[:, None, None] / np.sqrt(plays))
        doubts, habit = (offense, offense.turned()), self.habit
        free = [1 - habit.side] if habit else [OFFENSE, DEFENSE]
        for side in free:
            game = doubts[side].against(habit.mixes) if habit else doubts[side]
            self.mixes[side] = game.cautious_mix()
        self.trials, self.stakes = [list(self.mixes) for _ in free], self.frequencies * spread
        for side, pair in zip(free, self.trials, strict=True):
            pair[side] = doubts[side].contenders(self.mixes[side], self.mixes[1 - side])


def _iterate(
    offenses: Sequence[_Offense],
    plays: Sequence[int],
    rounds: Sequence[float],
    kicks: int,
    habits: Ints,
) -> Model:
    book, done = offenses[0].sampler.book, 0
    specials = [each.sampler.specials(kicks) for each in offenses]

    def odds() -> Odds:
        return odds_of(book, [each.plays for each in offenses], specials, offenses[0].ticks)

    def respond() -> None:
        now = odds()
        table = steady_table(now, habits)
        for each in offenses:
            each.respond(now, table)

    for share in rounds:
        for each, count in zip(offenses, plays, strict=True):
            for more in each.simulate(max(round(share * count), 1)):
                done += more
                each.sampler.scout.progress("Solving", min(done, sum(plays)), sum(plays))
        respond()
    respond()
    arrays = arrays_of(odds(), habits)
    for page, each in enumerate(offenses):
        arrays[f"matchups {page}"] = each.matchups
        arrays[f"plays seen {page}"] = each.counts.sum(axis=-1)
        for name, mixes in zip(SIDE_NAMES, each.mixes, strict=True):
            arrays[f"{name} mixes {page}"] = mixes.astype(np.float32)
    return arrays


def _matchups(book: CompiledBook, team: int) -> int:
    return len(usual_numbers(book, team, OFFENSE)) * len(usual_numbers(book, 1 - team, DEFENSE))


def check_size(book: CompiledBook) -> None:
    if (count := max(_matchups(book, HOME), _matchups(book, AWAY))) > MOST_MATCHUPS:
        raise RushsimError(
            f"These playbooks have {count:,} matchups, and at most {MOST_MATCHUPS:,} can be solved."
        )


def solve(source: Source = None, quick: bool = False) -> Solution:
    """The equilibrium of the playbooks, teams and rules of a coach's scout or a compiled book.

    The result is cached.
    """
    scout = scout_for(source, quick)
    check_size(scout.book)
    teams, (each, fewest, most) = teams_of(scout.book), BUDGETS[quick]
    plays = [min(max(each * _matchups(scout.book, team), fewest), most) for team in teams]

    def build() -> Model:
        offenses = [_Offense(Sampler(scout, team, name="solution")) for team in teams]
        habits = np.full((len(teams), offenses[0].sampler.grid.size), -1)
        return _iterate(offenses, plays, ROUNDS[quick], KICKS[quick], habits)

    return Solution(cached(scout, "solution", quick, build), scout.book)


def _fixed_calls(side: int, survey: Floats, usual: Ints) -> FixedCalls:
    """Where he always kicks, any play will do."""
    counts = survey[:, usual] + 1e-6
    return FixedCalls(side, counts / counts.sum(axis=1, keepdims=True))


def best_response(
    scout: Scout, coach: PreparedCoach, plays: int, known: Solution | None = None
) -> Solution:
    """The home team's best answer to that coach of the away team, whose own calls are its mixes.

    He is asked for his calls in every state, and is on the field for all the plays. Those of a
    `known` solution count too.
    """
    book = scout.book
    ours, theirs = (Sampler(scout, team, (None, coach), "response") for team in (HOME, AWAY))
    grid, shares = ours.grid, frequencies(ours.grid) ** EVENNESS
    asks = FEWEST_ASKS + (ASKS_A_PLAY * plays * shares / shares.sum()).astype(int)
    downs = np.arange(grid.downs).repeat(asks)
    others = np.arange(grid.downs, grid.size).repeat(FEWEST_ASKS)
    attack = theirs.survey(np.concatenate([downs, others]), OFFENSE)
    guard = ours.survey(downs, DEFENSE, offense=usual_numbers(book, HOME, OFFENSE)[0])
    offenses = [
        _Offense(each, _fixed_calls(side, survey[: grid.downs], usual_numbers(book, AWAY, side)))
        for each, side, survey in ((ours, DEFENSE, guard), (theirs, OFFENSE, attack))
    ]
    if known:
        for each in offenses:
            each.recall(known)
    habits = np.array([np.full(grid.size, -1), choices_made(book, attack)])
    kicks = min(plays // 10, KICKS[False])
    return Solution(_iterate(offenses, [plays // 2] * 2, RESPONSE_ROUNDS, kicks, habits), book)
