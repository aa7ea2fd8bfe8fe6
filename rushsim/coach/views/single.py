"""What a coach sees of one game: a row of `Views`, in plain values and words."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

import numpy as np

from rushsim.coach.arrays import Array, Bools, Floats, Ints
from rushsim.coach.measures import DEFENSE_PLAYERS, OFFENSE_PLAYERS
from rushsim.coach.orders import Answer
from rushsim.coach.results import Result, Results, words_of
from rushsim.engine.model.codes import Action, BallState, Look, Phase, Stage, Unit
from rushsim.engine.model.units import NOBODY
from rushsim.errors import RushsimError
from rushsim.playbook import CompiledBook, Playbook
from rushsim.playbook.model.formations import SIDE_NAMES
from rushsim.playbook.names import quoted, role_name, suggest

if TYPE_CHECKING:
    from rushsim.coach.views import Views

T = TypeVar("T")
Convert = Callable[["Views", Any], Any]


class _Column(Generic[T]):
    """The attribute of the same name in `Views`, converted once for the whole batch."""

    def __init__(self, convert: Convert = lambda views, values: values.tolist()) -> None:
        self.convert = convert

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, view: "View | None", owner: type | None = None) -> T:
        if view is None:
            return self  # type: ignore[return-value]
        views, name = view.batch, self.name
        if name not in views.columns:
            views.columns[name] = self.convert(views, getattr(views, name))
        return views.columns[name][view.row]  # type: ignore[no-any-return]


def _as_is(views: "Views", values: Any) -> Any:
    return values


def _worded(words: Sequence[str]) -> Convert:
    table = np.array(words, object)
    return lambda views, codes: table[codes].tolist()


def _ids(views: "Views", numbers: Array) -> Any:
    return views.index.ids[numbers].tolist()


def _formation_names(views: "Views", numbers: Array) -> Any:
    return views.index.formation_names[numbers].tolist()


def _player_or_none(views: "Views", players: Array) -> list[int | None]:
    return [None if player < 0 else player for player in players.tolist()]


class ChoicePoint(NamedTuple):
    """A player's options, in the plan's order."""

    step: int  # its number within the play
    labels: tuple[str, ...]
    open: tuple[bool, ...]  # whether each one's condition holds
    targets: tuple[str | None, ...]  # the role to which each one throws
    choice: int | None  # the one that he is about to take


class View:
    """Arrays are by player, 0-7 the offense and 8-15 the defense; lists are by own slot.

    Points are (x, y) in yards from the ball at the snap: x toward the goal that the offense
    attacks and y to its right.
    """

    side = _Column[str](_worded(SIDE_NAMES))
    on_offense = _Column[bool]()
    phase = _Column[str](_worded(words_of(Phase)))
    stage = _Column[str](_worded(words_of(Stage)))
    unit = _Column[str](_worded(words_of(Unit)))
    lined_up = _Column[bool]()
    tick = _Column[int]()
    lead_in = _Column[int]()
    play_id = _Column[int]()
    drive = _Column[int]()
    quarter = _Column[int]()
    clock = _Column[int]()
    clock_running = _Column[bool]()
    down = _Column[int]()
    to_go = _Column[int]()
    yardline = _Column[int]()
    to_goal = _Column[int]()
    across = _Column[float]()
    score = _Column[int]()
    opponent_score = _Column[int]()
    lead = _Column[int]()
    timeouts = _Column[int]()
    opponent_timeouts = _Column[int]()
    formation = _Column[str | None](_formation_names)
    opponent_formation = _Column[str | None](_formation_names)
    called = _Column[str | None](_ids)
    plays = _Column[list[str | None]](_ids)
    origin = _Column[Floats](_as_is)
    positions = _Column[Floats](_as_is)
    field_positions = _Column[Floats](_as_is)
    stances = _Column[Floats](_as_is)
    motion_start = _Column[Floats](_as_is)
    velocities = _Column[Floats](_as_is)
    facings = _Column[Floats](_as_is)
    top_speed = _Column[Floats](_as_is)
    power = _Column[Floats](_as_is)
    skill = _Column[Floats](_as_is)
    eligible = _Column[Bools](_as_is)
    rivals = _Column[Ints](_as_is)
    blocking = _Column[Bools](_as_is)
    ball = _Column[Floats](_as_is)
    ball_velocity = _Column[Floats](_as_is)
    ball_landing = _Column[Floats](_as_is)
    ball_state = _Column[str](_worded(words_of(BallState)))
    ball_target = _Column[int | None](_player_or_none)
    holder = _Column[int | None](_player_or_none)
    look = _Column[str](_worded(words_of(Look)))
    look_since = _Column[int]()
    going_down = _Column[bool]()
    can_throw = _Column[bool]()
    actions = _Column[list[str]](_worded(words_of(Action)))
    goals = _Column[Floats](_as_is)
    looking = _Column[Bools](_as_is)
    openness = _Column[Floats](_as_is)
    reads = _Column[list[str]](_worded(words_of(Look)))
    history = _Column[Sequence["View"]](_as_is)

    def __init__(self, batch: "Views", row: int) -> None:
        self.batch, self.row = batch, row

    def __repr__(self) -> str:
        where = f"down {self.down} and {self.to_go} at the {self.yardline}"
        return f"<View: {self.side}, {where}, {self.phase}, tick {self.tick}>"

    def __deepcopy__(self, memo: object) -> "View":
        return self

    @property
    def book(self) -> CompiledBook:
        return self.batch.book

    @property
    def playbook(self) -> Playbook:
        return self.book.playbooks[self.batch.team]

    @property
    def opponent_playbook(self) -> Playbook:
        return self.book.playbooks[1 - self.batch.team]

    @property
    def legal_calls(self) -> list[str]:
        ids: list[str] = self.batch.index.ids[:-1][self.batch.legal_calls[self.row]].tolist()
        return ids

    def _roles(self, formations: Ints) -> tuple[str, ...]:
        number = int(formations[self.row])
        return () if number == NOBODY else self.book.roles[number]

    @property
    def roles(self) -> tuple[str, ...]:
        """His own players', by slot."""
        return self._roles(self.batch.formation)

    @property
    def opponent_roles(self) -> tuple[str, ...]:
        return self._roles(self.batch.opponent_formation)

    @property
    def own(self) -> slice:
        """His half of an array by player, as in `view.positions[view.own]`."""
        return OFFENSE_PLAYERS if self.on_offense else DEFENSE_PLAYERS

    @property
    def opponents(self) -> slice:
        return DEFENSE_PLAYERS if self.on_offense else OFFENSE_PLAYERS

    def player(self, role: str) -> int:
        """The player, 0 to 15, in that role. His own side is looked at first."""
        for roles, half in ((self.roles, self.own), (self.opponent_roles, self.opponents)):
            if role_name(role) in roles:
                return int(half.start) + roles.index(role_name(role))
        fix = suggest(role, self.roles + self.opponent_roles)
        raise RushsimError(f"Nobody on the field plays {quoted(role)}. {fix}".strip())

    @cached_property
    def trail(self) -> Floats:
        """[tick + 1, 16, 2]: the positions at each tick so far."""
        return self.batch.trail[self.row, : self.tick + 1]

    @cached_property
    def motion(self) -> Floats:
        """[lead_in, 16, 2]: the positions at each tick before the trail begins."""
        motion: Floats = self.batch.motion[self.row]
        return motion[len(motion) - self.lead_in :]

    @property
    def choice_points(self) -> dict[str, ChoicePoint]:
        """By role, for his players who are at one."""
        batch, row, roles, points = self.batch, self.row, self.roles, {}
        for slot, count in enumerate(batch.options[row].tolist()):
            if count:
                options, choice = (row, slot, slice(count)), int(batch.choices[row, slot])
                points[roles[slot]] = ChoicePoint(
                    int(batch.steps[row, slot]),
                    tuple(self.book.branch_labels[b] for b in batch.option_branches[options]),
                    tuple(batch.open_options[options].tolist()),
                    tuple(None if t < 0 else roles[t] for t in batch.option_targets[options]),
                    None if choice < 0 else choice,
                )
        return points

    @property
    def result(self) -> Result | None:
        """At the whistle this play's, and between plays the last one's."""
        if "result" not in self.batch.columns:
            self.batch.columns["result"] = self.batch.result.each()
        result: Result = self.batch.columns["result"][self.row]
        return None if result.ending == "none" else result

    @cached_property
    def rng(self) -> np.random.Generator:
        """Random numbers that repeat with the run's seed."""
        return np.random.default_rng(int(self.batch.keys[self.row]))

    def imagine(
        self,
        guess: str | Sequence[str] | Mapping[str, float] | None = None,
        rollouts: int = 16,
        candidates: Sequence[Answer] = (None,),
    ) -> Results:
        """Results shaped [candidates, rollouts] of giving each candidate's orders now.

        `guess` at the opponent's play is an id, ids to take in turn, or weights by id.
        """
        alone = self.batch[[self.row]]
        guesses: Array | str | None
        if isinstance(guess, Mapping):
            guesses = np.array(list(guess))[alone.rng.choice(list(guess.values()), rollouts)]
        elif guess is None or isinstance(guess, str):
            guesses = guess
        else:
            guesses = np.resize(guess, (1, rollouts))
        return alone.imagine(guesses, rollouts, candidates).run()[0]
