"""How games and single plays begin, with their seeds."""

from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Integral, Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from rushsim.coach.arrays import Array, Ints, Rows, Seeds, raw
from rushsim.coach.book_index import Plays, index_of
from rushsim.coach.measures import FIELD_LENGTH
from rushsim.coach.seeds import mix, text_seed
from rushsim.engine.model.codes import Stage, Unit
from rushsim.engine.model.records import Records, new
from rushsim.engine.model.state import Start
from rushsim.engine.model.units import AWAY, DEFENSE, HASH_MARK, HOME, NOBODY, OFFENSE
from rushsim.engine.rules.periods import OVERTIME
from rushsim.errors import RushsimError
from rushsim.playbook import CompiledBook, Rules
from rushsim.playbook.model.formations import SIDE_NAMES

TEAM_NAMES = ("home", "away")
_TRAINING = np.uint64(1 << 63)  # set in every training seed and in no other
_LIMITS = {
    "down": (1, 9),
    "to_go": (1, FIELD_LENGTH - 1),
    "yardline": (1, FIELD_LENGTH - 1),
    "quarter": (1, OVERTIME),
    "clock": (1, 3600),
    "home_score": (0, 999),
    "away_score": (0, 999),
    "home_timeouts": (0, 9),
    "away_timeouts": (0, 9),
    "overtime_possessions": (0, 99),
}
_OPTIONAL = ("clock", "home_timeouts", "away_timeouts", "overtime_possessions")


@dataclass(frozen=True)
class Situation:
    """Where things stand before a down. What is None is as the rules start a period."""

    offense: str = "home"
    down: int = 1
    to_go: int = 10  # or to the goal line, if that is nearer
    yardline: int = 25  # from the offense's own goal line
    across: float = 0.0  # yards to the offense's right of the middle
    quarter: int = 1  # 5 is overtime
    clock: int | None = None  # seconds left in the quarter
    home_score: int = 0
    away_score: int = 0
    home_timeouts: int | None = None
    away_timeouts: int | None = None
    opening_kicker: str | None = None  # who receives after halftime; by default, the defense
    overtime_possessions: int | None = None  # that have ended; by default 1 if the offense trails

    def __post_init__(self) -> None:
        if self.offense not in TEAM_NAMES:
            raise RushsimError(f"The offense is home or away, not {self.offense!r}.")
        if self.opening_kicker not in (None, *TEAM_NAMES):
            raise RushsimError(f"opening_kicker is home or away, not {self.opening_kicker!r}.")
        for name, (low, high) in _LIMITS.items():
            value = getattr(self, name)
            if value is None and name in _OPTIONAL:
                continue
            if not isinstance(value, Integral) or not low <= int(value) <= high:
                raise RushsimError(f"{name} is a whole number from {low} to {high}, not {value!r}.")
        across: object = self.across
        if not isinstance(across, Real) or not abs(float(across)) <= HASH_MARK:
            limits = f"from {-HASH_MARK} to {HASH_MARK}"
            raise RushsimError(f"across is between the hash marks, {limits}, not {across!r}.")

    @property
    def team(self) -> int:
        """The offense, as 0 for home or 1 for away."""
        return TEAM_NAMES.index(self.offense)


Situations = Situation | Sequence[Situation] | None


@dataclass(frozen=True, eq=False)
class Starts:
    """The engine's `Start` records, and the seeds of the coaches by game and team."""

    records: Records
    coach_seeds: Seeds

    def __len__(self) -> int:
        return len(self.records)

    def __getitem__(self, rows: Rows | int) -> "Starts":
        picked: Any = [rows] if isinstance(rows, Integral) else rows
        records = np.array(raw(self.records)[picked]).view(self.records.dtype)
        return Starts(records, self.coach_seeds[picked])

    def shuffle_order(self) -> Ints:
        """An order from which a coach can tell nothing about the calls."""
        return np.argsort(self.records["seed"], kind="stable")


def _fields(situation: Situation, rules: Rules) -> dict[str, object]:
    is_overtime, team = situation.quarter == OVERTIME, situation.team
    seconds = rules.overtime_seconds if is_overtime else rules.quarter_seconds
    full = rules.overtime_timeouts if is_overtime else rules.timeouts
    if situation.down > rules.downs:
        raise RushsimError(f"There is no down {situation.down}: the rules give {rules.downs}.")
    if (situation.clock or 0) > seconds:
        raise RushsimError(f"The clock cannot show {situation.clock} s of a {seconds} s period.")
    timeouts = situation.home_timeouts, situation.away_timeouts
    score, kicker = (situation.home_score, situation.away_score), situation.opening_kicker
    possessions = situation.overtime_possessions if is_overtime else 0
    if possessions is None:
        possessions = int(score[team] < score[1 - team])
    return {
        "offense": team,
        "down": situation.down,
        "to_go": min(situation.to_go, FIELD_LENGTH - situation.yardline),
        "yardline": situation.yardline,
        "across": situation.across,
        "quarter": situation.quarter,
        "clock": situation.clock or seconds,
        "score": score,
        "timeouts": [full if left is None else left for left in timeouts],
        "drive": 1,
        "opening_kicker": TEAM_NAMES.index(kicker) if kicker else 1 - team,
        "overtime_receiver": team ^ possessions % 2,
        "overtime_possessions": possessions,
    }


def _new_starts(
    book: CompiledBook, count: int, situation: Situations, game_ids: ArrayLike
) -> Records:
    records = new(Start, count)
    records["game_id"], records["called"] = game_ids, NOBODY
    if situation is None:
        records["situation"]["offense"] = NOBODY
        return records
    listed = [situation] if isinstance(situation, Situation) else situation
    # Many rows of training share a few situations.
    _, firsts, places = np.unique([*map(id, listed)], return_index=True, return_inverse=True)
    rows = [_fields(listed[first], book.rules) for first in firsts]
    for name in rows[0] if rows else ():
        records["situation"][name] = np.array([row[name] for row in rows])[places]
    return records


def _marked(seeds: Seeds, training: bool) -> Seeds:
    return seeds | _TRAINING if training else seeds & ~_TRAINING


def _check_matchups(book: CompiledBook, offense: Array, defense: Array) -> None:
    plays = index_of(book).plays
    for side, numbers in ((OFFENSE, offense), (DEFENSE, defense)):
        wrong = numbers[(numbers != NOBODY) & (plays["side"][numbers] != side)]
        if len(wrong):
            raise RushsimError(f"{book.ids[wrong[0]]} is not a play for the {SIDE_NAMES[side]}.")
    unit = np.where(offense == NOBODY, Unit.SCRIMMAGE, plays["unit"][offense])
    answer = plays["unit"][defense]
    fits = (answer == unit) | ((answer == Unit.SCRIMMAGE) & (unit != Unit.KICKOFF))
    for row in np.flatnonzero(~fits & (defense != NOBODY))[:1]:
        against = book.ids[offense[row]] if offense[row] != NOBODY else "an open call"
        raise RushsimError(f"{book.ids[defense[row]]} cannot line up against {against}.")


def play_starts(
    book: CompiledBook,
    offense: Plays,
    defense: Plays,
    repetition: ArrayLike,
    seed: ArrayLike = 0,
    situation: Situations = None,
    game_ids: ArrayLike | None = None,
    *,
    training: bool = False,
) -> Starts:
    """Games of one play each. The arguments broadcast, and a play of None is left to be called.

    The dice depend on the seed, the two ids and the repetition alone. A coach's seed leaves out
    the opponent's play.
    """
    situation = Situation() if situation is None else situation
    listed = [situation] if isinstance(situation, Situation) else situation
    if len({each.team for each in listed}) != 1:
        raise RushsimError("The same team must be on offense in all the situations.")
    team, index = listed[0].team, index_of(book)
    *calls, draws, _ = np.broadcast_arrays(
        index.numbers(offense, team),
        index.numbers(defense, 1 - team),
        mix(seed, repetition),
        np.empty(len(listed)),
    )
    calls, draws = [call.ravel() for call in calls], draws.ravel()
    _check_matchups(book, *calls)
    ids = np.arange(len(draws)) if game_ids is None else game_ids
    records = _new_starts(book, len(draws), situation, ids)
    names = [index.id_seeds[call] for call in calls]
    records["seed"] = _marked(mix(draws, *names), training)
    records["situation"]["one_play"] = True
    is_kickoff = (calls[OFFENSE] != NOBODY) & (index.plays["unit"][calls[0]] == Unit.KICKOFF)
    if is_kickoff.any():
        kickoff = {"stage": Stage.KICKOFF, "yardline": book.rules.kickoff_line}
        for name, value in (kickoff | {"down": 0, "to_go": 0}).items():
            records["situation"][name][is_kickoff] = value
    coach_seeds = np.empty((len(draws), 2), np.uint64)
    for side in (OFFENSE, DEFENSE):
        records["called"][:, side] = calls[side]
        coach_seeds[:, team ^ side] = mix(draws, text_seed(SIDE_NAMES[side]), names[side])
    return Starts(records, _marked(coach_seeds, training))


def game_starts(
    book: CompiledBook,
    numbers: ArrayLike,
    seed: ArrayLike = 0,
    situation: Situations = None,
    game_ids: ArrayLike | None = None,
    *,
    training: bool = False,
) -> Starts:
    """Whole games, from the coin toss or a situation. Their ids default to their numbers."""
    draws = mix(seed, text_seed("game"), numbers)
    records = _new_starts(book, len(draws), situation, numbers if game_ids is None else game_ids)
    records["seed"] = _marked(draws, training)
    coach_seeds = mix(draws[:, None], text_seed("coach"), [HOME, AWAY])
    return Starts(records, _marked(coach_seeds, training))
