"""What a coach sees of many games, as arrays. All of it comes from the engine's `observe`."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from rushsim.coach.arrays import Array, Bools, Floats, Ints, Rows, Seeds, bits, raw
from rushsim.coach.directory import Players, Plays, directory_of
from rushsim.coach.kernels import mark_legal_calls, mark_passers
from rushsim.coach.results import Field, Results
from rushsim.coach.seeds import Dice, mix
from rushsim.coach.view import View
from rushsim.engine.model.book import END, MAX_OPTIONS
from rushsim.engine.model.codes import Action, Phase
from rushsim.engine.model.records import Records
from rushsim.engine.model.units import GOAL_LINE, MAX_TICKS, NOBODY, OFFENSE, PLAYERS, SIDE
from rushsim.errors import RushsimError
from rushsim.playbook import CompiledBook

if TYPE_CHECKING:
    from rushsim.coach.answers import Answer
    from rushsim.sim.futures import Futures


class Sideline(NamedTuple):
    """Where a coach stands: what his views have in common."""

    book: CompiledBook
    team: int
    film: Callable[[Ints, int], Floats]  # (slots, ticks) -> [games, ticks, 16, 2] on the field
    salt: int = 0  # tells his random stream from those of the rest of his stack
    history: Sequence[Sequence[View]] | None = None  # by slot


def pairs(records: Records, *names: str) -> Floats:
    """Those fields side by side along a last axis."""
    first = records[names[0]]
    together = np.empty((*first.shape, len(names)), first.dtype)
    for k, name in enumerate(names):
        together[..., k] = records[name]
    return together


class Views:
    """Arrays whose first axis is the game. Players 0-7 are the offense and 8-15 the defense.

    Points are (x, y) in yards from the ball at the snap: x toward the goal that the offense
    attacks and y to its right. Plays and formations are numbers in `book`, and -1 is none.
    """

    phase = Field[Ints]("situation", "phase")
    stage = Field[Ints]("situation", "stage")
    unit = Field[Ints]("situation", "unit")
    tick = Field[Ints]("situation", "tick")
    play_id = Field[Ints]("situation", "play_id")
    drive = Field[Ints]("situation", "drive")
    quarter = Field[Ints]("situation", "quarter")
    clock = Field[Ints]("situation", "clock")
    clock_running = Field[Bools]("situation", "clock_running")
    down = Field[Ints]("situation", "down")
    to_go = Field[Ints]("situation", "to_go")
    yardline = Field[Ints]("situation", "yardline")
    across = Field[Floats]("situation", "across")
    top_speed = Field[Floats]("players", "top_speed")
    power = Field[Floats]("players", "power")
    skill = Field[Floats]("players", "skill")
    ball_state = Field[Ints]("ball", "state")
    look = Field[Ints]("ball", "look")
    look_since = Field[Ints]("ball", "look_since")

    def __init__(self, sideline: Sideline, records: Records, slots: Ints, seeds: Seeds) -> None:
        self.book, self.team = sideline.book, sideline.team
        self.records, self.slots = records, slots
        self.directory = directory_of(self.book)
        self.columns: dict[str, Any] = {}  # what the simple views have asked for, as lists
        self._sideline, self._seeds = sideline, seeds
        self._whole: tuple[Views, Ints] | None = None

    def __len__(self) -> int:
        return len(self.records)

    def __getitem__(self, rows: Rows) -> "Views":
        """Some of the games. Draws from its `rng` move on only those games' streams."""
        picked = np.atleast_1d(np.arange(len(self))[rows])
        records = raw(self.records)[picked].view(self.records.dtype)
        part = Views(self._sideline, records, self.slots[picked], self._seeds[picked])
        part._whole = self, picked
        return part

    def __iter__(self) -> Iterator[View]:
        return (View(self, row) for row in range(len(self)))

    def __deepcopy__(self, memo: object) -> "Views":
        return self

    def view(self, row: int) -> View:
        return View(self, row)

    @cached_property
    def side(self) -> Ints:
        """0 on offense and 1 on defense."""
        side: Ints = self.records["situation"]["offense"] ^ self.team
        return side

    @property
    def on_offense(self) -> Bools:
        return np.equal(self.side, OFFENSE)

    @cached_property
    def lined_up(self) -> Bools:
        """Whether there is a play to see: from the line-up to the whistle."""
        return (self.phase >= Phase.LIVE.value) & (self.phase <= Phase.WHISTLE.value)

    @property
    def to_goal(self) -> Ints:
        return int(GOAL_LINE) - self.yardline

    def _of_team(self, name: str, team: int) -> Ints:
        column: Ints = self.records["situation"][name][:, team]
        return column

    @property
    def score(self) -> Ints:
        return self._of_team("score", self.team)

    @property
    def opponent_score(self) -> Ints:
        return self._of_team("score", 1 - self.team)

    @property
    def lead(self) -> Ints:
        return self.score - self.opponent_score

    @property
    def timeouts(self) -> Ints:
        return self._of_team("timeouts", self.team)

    @property
    def opponent_timeouts(self) -> Ints:
        return self._of_team("timeouts", 1 - self.team)

    def _of_side(self, values: Array, side: Ints) -> Array:
        picked: Array = values[np.arange(len(self)), side]
        return picked

    def _own(self, name: str) -> Array:
        return self._of_side(self.records["intents"][name].reshape(-1, 2, SIDE), self.side)

    def _in_play(self, values: Array) -> Ints:
        """NOBODY for the games that are between plays, where `observe` leaves zeros."""
        return np.where(self.lined_up.reshape(-1, *[1] * (values.ndim - 1)), values, NOBODY)

    @cached_property
    def formation(self) -> Ints:
        return self._of_side(self.records["situation"]["formation"], self.side)

    @cached_property
    def opponent_formation(self) -> Ints:
        return self._of_side(self.records["situation"]["formation"], 1 - self.side)

    @cached_property
    def called(self) -> Ints:
        return self._in_play(self._of_side(self.records["calls"]["called"], self.side))

    @cached_property
    def plays(self) -> Ints:
        """[games, 8]: the play that each of his players follows, or has been switched to."""
        coming = self._own("switch_at") > 0
        return self._in_play(np.where(coming, self._own("switch_to"), self._own("play")))

    @cached_property
    def legal_calls(self) -> Bools:
        """[games, plays of the book]: what he may call now."""
        legal = np.zeros((len(self), len(self.book.ids)), bool)
        mark_legal_calls(self.records, self.team, legal, self.book.record)
        legal &= self.directory.owned[self.team]
        return legal

    def players(self, players: Players) -> Bools:
        """[games, 8]: which of his slots a group, a role or a list of them means."""
        return self.directory.players(players, self.formation)

    @cached_property
    def origin(self) -> Floats:
        """[games, 2]: the ball at the snap, from the offense's goal line and the middle."""
        return np.stack([self.yardline, self.across], axis=1, dtype=np.float32)

    def _from_origin(self, points: Floats) -> Floats:
        origin = self.origin * self.lined_up[:, None]
        for axis in range(2):  # numpy broadcasts slowly over a last axis this short
            points[..., axis] -= origin[:, axis].reshape(-1, *[1] * (points.ndim - 2))
        return points

    @cached_property
    def field_positions(self) -> Floats:
        return pairs(self.records["players"], "x", "y")

    @cached_property
    def positions(self) -> Floats:
        return self._from_origin(pairs(self.records["players"], "x", "y"))

    @cached_property
    def stances(self) -> Floats:
        return self._from_origin(pairs(self.records["players"], "stance_x", "stance_y"))

    @cached_property
    def velocities(self) -> Floats:
        return pairs(self.records["players"], "vx", "vy")

    @cached_property
    def trail(self) -> Floats:
        """[games, ticks + 1, 16, 2]. A game with fewer ticks than another repeats its last."""
        if not self.lined_up.all():
            raise RushsimError("There is a trail only from the line-up to the whistle.")
        ticks = int(self.tick.max(initial=0)) + 1
        trail = self._sideline.film(self.slots, ticks)
        if (self.tick < ticks - 1).any():
            moments = np.minimum(np.arange(ticks), self.tick[:, None])
            trail = trail[np.arange(len(self))[:, None], moments]
        return self._from_origin(trail)

    @cached_property
    def eligible(self) -> Bools:
        """[games, 8]: who on offense may catch a pass."""
        return bits(self.records["players"]["eligible"], SIDE)

    @cached_property
    def rivals(self) -> Ints:
        """[games, 16]: the opponent with whom each is locked in a block."""
        return self._in_play(self.records["players"]["rival"])

    @cached_property
    def blocking(self) -> Bools:
        """[games, 16]: the blockers in those pairs."""
        return bits(self.records["players"]["blocking"], PLAYERS)

    @cached_property
    def ball(self) -> Floats:
        """[games, 3], with its height last. To the defense a fake looks like a hand-off."""
        return self._from_origin(pairs(self.records["ball"], "x", "y", "z"))

    @cached_property
    def ball_velocity(self) -> Floats:
        return pairs(self.records["ball"], "vx", "vy", "vz")

    @cached_property
    def ball_landing(self) -> Floats:
        """Where its last flight ends."""
        return self._from_origin(pairs(self.records["ball"], "land_x", "land_y"))

    @cached_property
    def ball_target(self) -> Ints:
        return self._in_play(self.records["ball"]["target"])

    @cached_property
    def holder(self) -> Ints:
        return self._in_play(self.records["ball"]["holder"])

    @property
    def going_down(self) -> Bools:
        """Whether the holder has been wrapped up, or has given himself up."""
        found: Bools = np.greater(self.records["ball"]["down_at"], 0)
        return found

    @cached_property
    def can_throw(self) -> Bools:
        able = np.zeros(len(self), bool)
        mark_passers(self.records, self.team, able)
        return able

    @cached_property
    def actions(self) -> Ints:
        return self._own("action")

    @cached_property
    def goals(self) -> Floats:
        """[games, 8, 2]: the point of each of his players' present step."""
        return self._from_origin(np.stack([self._own("goal_x"), self._own("goal_y")], axis=2))

    @cached_property
    def looking(self) -> Bools:
        """[games, 8]: his receivers who look for the ball: on a route's last leg, or past it."""
        steps = self._own("step")
        is_ready = self.directory.steps["looking"][steps] | (steps == END)
        is_free = self.eligible & (self.rivals[:, :SIDE] == NOBODY)
        looking: Bools = is_ready & is_free & self.on_offense[:, None]
        return looking

    @cached_property
    def reads(self) -> Ints:
        """[games, 8]: the Look that each of his defenders believes."""
        return self._own("read")

    @cached_property
    def steps(self) -> Ints:
        """[games, 8]: each one's step, numbered within its play. 0 is past the plan's end."""
        steps = self._own("step")
        return np.where(steps == END, END, steps - self.directory.steps_before[self._own("play")])

    @cached_property
    def options(self) -> Ints:
        """[games, 8]: how many options each one has. 0 unless he is at a choice point."""
        counts = self.directory.steps["options"][self._own("step")]
        return np.where((self.phase == Phase.LIVE.value)[:, None], counts, 0)

    @cached_property
    def option_branches(self) -> Ints:
        """[games, 8, 16]: each option's place in `book.branch_labels`."""
        first, each = (
            self.directory.steps["first_option"][self._own("step")],
            np.arange(MAX_OPTIONS),
        )
        return np.where(each < self.options[..., None], first[..., None] + each, NOBODY)

    @cached_property
    def option_targets(self) -> Ints:
        """[games, 8, 16]: the slot to which an option throws, or -1 if it names no receiver."""
        steps, goto = self.directory.steps, self.directory.branches["goto"][self.option_branches]
        is_throw = (self.option_branches != NOBODY) & (steps["action"][goto] == Action.THROW.value)
        return np.where(is_throw, np.maximum(steps["man"][goto], NOBODY), NOBODY)

    @cached_property
    def open_options(self) -> Bools:
        """[games, 8, 16]: the options whose conditions hold."""
        return bits(self._own("open_options"), MAX_OPTIONS)

    @cached_property
    def choices(self) -> Ints:
        """[games, 8]: the option that each one is about to take."""
        return np.where(self.options > 0, self._own("choice"), NOBODY)

    @property
    def result(self) -> Results:
        """At the whistle this play's, and between plays the last one's."""
        return Results(self.records["outcome"])

    @property
    def history(self) -> list[Sequence[View]]:
        """By game: the view at each earlier whistle, with its result and trail."""
        if self._sideline.history is None:
            raise RushsimError("To read `history`, set `keeps_history = True` on the coach.")
        past = self._sideline.history
        places = zip(self.slots.tolist(), self.play_id.tolist(), strict=True)
        return [past[slot][: play_id - 1] for slot, play_id in places]

    @cached_property
    def keys(self) -> Seeds:
        """The seed of this coach, at this moment of each game."""
        moment = (self.play_id * len(Phase) + self.phase) * (MAX_TICKS + 1) + self.tick
        return mix(self._seeds ^ np.uint64(self._sideline.salt), moment)

    @cached_property
    def rng(self) -> Dice:
        return self._whole[0].rng[self._whole[1]] if self._whole else Dice(self.keys)

    def imagine(
        self,
        guesses: Plays = None,
        rollouts: int = 1,
        candidates: "int | Sequence[Answer]" = 1,
        seeds: Seeds | None = None,
    ) -> "Futures":
        """Futures shaped [games, candidates, rollouts]. Candidates share guesses and dice.

        `guesses` at the opponent's play are one for all, [games] or [games, rollouts].
        """
        from rushsim.sim.futures import Futures

        return Futures(self, guesses, rollouts, candidates, seeds)
