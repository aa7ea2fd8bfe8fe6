"""The checks that every coach must pass."""

import pickle
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from functools import partial
from inspect import isfunction
from typing import NamedTuple

import cloudpickle
import numpy as np

from rushsim.coach.arrays import waves
from rushsim.coach.base import defines, form_of
from rushsim.coach.errors import CoachError
from rushsim.coach.loading.prepared import BASELINE, CoachSpec, PreparedCoach, recipes_of
from rushsim.coach.loading.shared_state import SharedState
from rushsim.engine.model.records import Records
from rushsim.engine.model.units import HOME
from rushsim.playbook import CompiledBook, compile_book
from rushsim.playbook.model.formations import SIDE_NAMES
from rushsim.sim.match import Match
from rushsim.sim.series import Series, play_series
from rushsim.sim.simulation import Log
from rushsim.sim.starts import TEAM_NAMES, Situation, Starts, game_starts, play_starts
from rushsim.training.prepare import prepare_coach
from rushsim.training.scout import Progress, Scout

BATCH_SIZES = (256, 7, 1)
QUARTER_SECONDS = 90  # short, so that a few plays bring kicks and the ends of halves
YARDLINES = (25, 2, 50, 97)
ALIKE = 0.83  # two swapped letters in `adjust` pass it, and `trail` for `train` does not


class Finding(NamedTuple):
    check: str
    passed: bool
    detail: str


@dataclass(frozen=True)
class ContractReport:
    coach: str
    findings: tuple[Finding, ...]

    @property
    def passed(self) -> bool:
        return all(finding.passed for finding in self.findings)


def check_coach(
    spec: CoachSpec,
    book: CompiledBook | None = None,
    plays: int = 256,
    games: int = 8,
    workers: int = 1,
    progress: Progress | None = None,
) -> ContractReport:
    """Try a coach in `plays` single plays on each side and in `games` short games."""
    book = book or compile_book()
    coach = prepare_coach(spec, book, HOME, workers=workers, progress=progress)
    rules = book.rules.replace(quarter_seconds=QUARTER_SECONDS, overtime_seconds=QUARTER_SECONDS)
    short = compile_book(*book.playbooks, *book.teams, rules, book.tuning)
    trials = [(f"plays on {side}", book, _matchups(book, side, plays)) for side in SIDE_NAMES]
    trials.append(("whole games", short, game_starts(short, np.arange(games))))
    findings = [*_misspellings(spec), _travels(coach)]
    state = SharedState(coach)
    for label, tables, starts in trials:
        if len(starts):
            report = partial(progress or (lambda *_: None), f"Checking {label}")
            findings += _try_out(coach, tables, starts, label, report, state)
    if games and any(defines(recipe.kind, "remember") for recipe in coach.recipes):
        findings.append(_remembers(coach, short, games))
        state.look()
    findings.append(_shares_nothing(state))
    return ContractReport(coach.name, tuple(findings))


def _misspellings(spec: CoachSpec) -> Iterator[Finding]:
    """A method or setting under a slightly wrong name would be ignored without a word."""
    for recipe in recipes_of(spec):
        form = form_of(recipe.kind)
        bases = (base for base in recipe.kind.__mro__ if base not in form.__mro__)
        own = {name: member for base in bases for name, member in vars(base).items()}
        codes = (member.__code__ for member in own.values() if isfunction(member))
        used = {name for code in codes for name in code.co_names}
        left = [name for name in dir(form) if name not in own and name[0] != "_"]
        for name in sorted(own.keys() - used - set(dir(form))):
            for meant in get_close_matches(name.lower(), left, 1, ALIKE) if name[0] != "_" else ():
                detail = f"{recipe.name} has `{name}`, which is never used."
                yield Finding("Names", False, f"{detail} Did you mean `{meant}`?")


def _travels(coach: PreparedCoach) -> Finding:
    check = "Can be sent to workers"
    try:
        size = len(cloudpickle.dumps(coach))
    except (pickle.PicklingError, TypeError, AttributeError) as error:
        return Finding(check, False, f"{error}. Make such things in `load`.")
    return Finding(check, True, f"{size / 1000:,.1f} kB")


def _shares_nothing(state: SharedState) -> Finding:
    check = "Keeps no state on a class or module"
    if not state.changed:
        return Finding(check, True, "")
    names = ", ".join(f"`{name}`" for name in sorted(state.changed))
    return Finding(check, False, f"{names} changed in play, and all games share it. Use `self`.")


def _matchups(book: CompiledBook, side: str, count: int) -> Starts:
    """Plays drawn at random, all over the field, with the home team on that side."""
    team, rng = SIDE_NAMES.index(side), np.random.default_rng(0)
    scout = Scout(book, team)
    situations = [
        Situation(TEAM_NAMES[team], 1 + k % book.rules.downs, yardline=int(rng.choice(YARDLINES)))
        for k in range(max(count, 1))
    ]
    offense = rng.choice(scout.plays("offense"), len(situations))
    defense = rng.choice(scout.opponent_plays("defense"), len(situations))
    return play_starts(book, offense, defense, np.arange(len(situations)), 0, situations)[:count]


def _try_out(
    coach: PreparedCoach,
    book: CompiledBook,
    starts: Starts,
    label: str,
    progress: Callable[[int, int], None],
    state: SharedState,
) -> Iterator[Finding]:
    logs, costs = [], []
    for done, size in enumerate(BATCH_SIZES):
        progress(done, len(BATCH_SIZES))
        try:
            match = Match(book, coach, PreparedCoach(), size, timed=size == BATCH_SIZES[0])
            match.play(starts)
        except CoachError as error:
            yield Finding(f"Valid orders in {label}", False, str(error))
            return
        state.look()
        logs.append(match.take_log())
        costs.append(match.thinking(HOME))
    progress(len(BATCH_SIZES), len(BATCH_SIZES))
    (decisions, batched), (_, alone) = costs[0], costs[-1]
    detail = "never woken"
    if decisions:
        detail = f"{decisions:,} decisions, {batched / decisions * 1e6:,.1f} us each"
        detail += f" ({alone / decisions * 1e6:,.0f} us alone)" if alone else ""  # he is compiled
    yield Finding(f"Valid orders in {label}", True, detail)
    if decisions:
        yield _same_results(logs, label)


def _remembers(coach: PreparedCoach, book: CompiledBook, count: int) -> Finding:
    """Series of two games must go the same way side by side as one after the other."""
    check, starts, kept = "Remembers from game to game", game_starts(book, range(2 * count)), []
    try:
        for size in (count, 1):
            match = Match(book, coach, PreparedCoach(), size, log=False)
            series = [Series((coach.name, BASELINE)) for _ in range(count)]
            for rows in waves(np.arange(2 * count), 2 * size):
                play_series(match, starts[rows], [series[row // 2] for row in rows])
            kept.append([each.memories[HOME] for each in series])
    except CoachError as error:
        return Finding(check, False, str(error))
    if kept[0] != kept[1]:
        return Finding(check, False, "His memory depends on the batch. Keep each slot's apart.")
    return Finding(check, True, f"{sum(map(len, kept[0][0].values())) / 1000:,.1f} kB")


def _same_results(logs: list[Log], label: str) -> Finding:
    check = f"Same {label} in batches of {', '.join(map(str, sorted(BATCH_SIZES)))}"
    for size, log in zip(BATCH_SIZES[1:], logs[1:], strict=True):
        if (game := first_difference(logs[0], log)) is not None:
            detail = (
                f"Game {game} differs between batches of {BATCH_SIZES[0]} and {size}. Use the "
                "view's `rng`, draw only for the games concerned, and share no state among games."
            )
            return Finding(check, False, detail)
    return Finding(check, True, "")


def first_difference(first: Log, second: Log) -> int | None:
    """The id of a game whose plays, events or notes' words differ, whatever order they ran in."""
    for one, other in zip(first[:2], second[:2], strict=True):
        one, other = _by_game(one), _by_game(other)
        shared = min(len(one), len(other))
        differing = np.flatnonzero(one[:shared] != other[:shared])
        if len(differing):
            return int(min(one["game_id"][differing[0]], other["game_id"][differing[0]]))
        if len(one) != len(other):
            return int(max(one, other, key=len)["game_id"][shared])
    said = [
        {
            (line.game_id, line.play_id, line.tick, line.text)
            for notes in log.notes
            for line in notes
        }
        for log in (first, second)
    ]
    return min((line[0] for line in said[0] ^ said[1]), default=None)


def _by_game(rows: Records) -> Records:
    return rows.take(np.argsort(rows["game_id"], kind="stable"))
