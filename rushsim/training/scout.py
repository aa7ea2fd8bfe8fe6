"""What a coach is handed to learn from."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from rushsim import __version__
from rushsim.coach.arrays import Array, Ints, Model
from rushsim.coach.base import BaseCoach, defines
from rushsim.coach.book_index import Players, Plays, index_of, side_number
from rushsim.coach.errors import CoachCode
from rushsim.coach.game_slots import EVERY_TICK
from rushsim.coach.loading.prepared import BASELINE, CoachSpec, PreparedCoach, Recipe, recipes_of
from rushsim.coach.seeds import text_seed
from rushsim.coach.views import Views
from rushsim.engine.model.units import HOME, MAX_TICKS, NOBODY, SIDE
from rushsim.engine.version import engine_version
from rushsim.errors import RushsimError
from rushsim.playbook import CompiledBook, Play, Playbook, Rules, Team
from rushsim.playbook.names import fingerprint_of
from rushsim.sim.driver import sides_of
from rushsim.sim.match import Match
from rushsim.sim.simulation import Log
from rushsim.sim.starts import TEAM_NAMES, Situation, Situations, Starts, game_starts, play_starts
from rushsim.training.dependencies import (
    builder_of,
    is_building,
    note,
    note_all,
    note_coach,
    noting,
    settled,
    usual_plays,
    value_of,
)
from rushsim.training.model_cache import described, plain_arrays, read_model, write_model
from rushsim.training.trials import ScriptedSwitch, Trials, run_trials

Item = TypeVar("Item")
Made = TypeVar("Made")
Progress = Callable[[str, int, int], None]

BATCH = 256
USES = "uses"  # the list of what a piece has used, which is stored beside it


@dataclass(frozen=True, eq=False)
class Scout:
    """The playbooks at hand and a simulator. Its seeds are never those of a real run.

    A `stream` names a set of dice: the same plays, repetition and stream give the same play.
    """

    book: CompiledBook
    team: int = HOME
    sides: tuple[str, ...] = ("offense", "defense")  # those that the coach will play
    workers: int = 1
    report: Progress | None = None
    learner: Recipe | None = None
    fresh: bool = False  # whether to ignore what is cached
    quick: bool = False  # whether somebody is waiting, as in the window, and a rough model will do

    if not TYPE_CHECKING:  # mypy would take any name for an attribute

        def __getattribute__(self, name):
            if name == "sides":
                note("sides")
            return object.__getattribute__(self, name)

    @property
    def playbook(self) -> Playbook:
        note("reads", 0)
        return self.book.playbooks[self.team]

    @property
    def opponent_playbook(self) -> Playbook:
        note("reads", 1)
        return self.book.playbooks[1 - self.team]

    @property
    def teams(self) -> tuple[Team, Team]:
        """His own and the opponent."""
        return self.book.teams[self.team], self.book.teams[1 - self.team]

    @property
    def rules(self) -> Rules:
        note("rules")
        return self.book.rules

    def plays(self, side: str, formation: str | None = None) -> list[str]:
        """The ids of his plays on that side, without kneels, spikes and special teams."""
        return [play.id for play in self._usual(0, side, formation)]

    def opponent_plays(self, side: str, formation: str | None = None) -> list[str]:
        """The same for the opponent, when the opponent is on that side."""
        return [play.id for play in self._usual(1, side, formation)]

    def formations(self, side: str) -> list[str]:
        return sorted({play.formation for play in self._usual(0, side)})

    def opponent_formations(self, side: str) -> list[str]:
        return sorted({play.formation for play in self._usual(1, side)})

    def _usual(self, whose: int, side: str, formation: str | None = None) -> list[Play]:
        use = "ids", whose, side_number(side), formation
        note(*use)
        return usual_plays(self.book.playbooks[self.team ^ whose], *use[2:])

    def rng(self, stream: str = "") -> np.random.Generator:
        """A new generator, always the same for the same name."""
        return np.random.default_rng(text_seed(f"scout {stream}"))

    def progress(self, label: str, done: int, total: int) -> None:
        if self.report:
            self.report(label, done, total)

    def each(self, label: str, items: Iterable[Item], work: Callable[[Item], Made]) -> list[Made]:
        """`work` on every item, on the run's workers as threads, with a progress bar."""
        listed, made = list(items), []
        self.progress(label, 0, len(listed))
        pool = ThreadPoolExecutor(self.workers)
        context = copy_context()  # so that what the threads use is noted

        def one(item: Item) -> Made:
            return context.copy().run(work, item)

        try:
            for result in (pool.map if self.workers > 1 else map)(one, listed):
                made.append(result)
                self.progress(label, len(made), len(listed))
        finally:
            pool.shutdown(cancel_futures=True)
        return made

    def cached(
        self,
        name: str,
        depends_on: Iterable[object],
        build: Callable[[], Mapping[str, ArrayLike]],
        options: Mapping[str, object] | None = None,
    ) -> Model:
        """What `build` returns, from the cache unless something that it depends on has changed.

        `depends_on` lists play ids, playbooks, rules, paths and plain values. The engine, the
        tuning, the teams, the code of `build` and all that it uses of the scout always count. So
        does the coach with his options, unless `options` gives those that matter.
        """
        playbooks = self.book.playbooks[self.team], self.book.playbooks[1 - self.team]
        declared = described(list(depends_on), playbooks)
        code, is_his = builder_of(build, self.learner.kind if self.learner else None)
        coach = None
        if self.learner and (options is None or is_his):
            identity = self.learner.identity
            coach = identity.fingerprint if options is None else identity.class_fingerprint
            code = code if self.learner.kind.__module__ in identity.code else None
        key = fingerprint_of(
            name,
            (__version__, engine_version(), sorted(self.book.tuning.items())),
            [team.fingerprint for team in self.teams],
            declared,
            described(options, playbooks),
            coach,
            code,
        )
        model = self._stored(name, key) if code and not self.fresh else None
        if model is None:
            with noting() as noted:
                model = plain_arrays(build(), f"The builder of {name}")
            uses = settled(noted, playbooks, repr(declared))
            note_all(uses)
            if code:
                write_model(name, self._key_with(key, uses), model)
            if code and uses:
                write_model(name, fingerprint_of(key, USES), {USES: np.array(uses)})
        return model

    def _key_with(self, key: str, uses: list[str]) -> str:
        where = self.book, self.team, vars(self)["sides"]
        return fingerprint_of(key, [(use, value_of(use, *where)) for use in uses])

    def _stored(self, name: str, key: str) -> Model | None:
        listed = read_model(name, fingerprint_of(key, USES))
        uses = listed[USES].tolist() if listed else []
        if (model := read_model(name, self._key_with(key, uses))) is not None:
            note_all(uses)  # for a piece that is being built from this one
        return model

    def _note_plays(self, team: int, numbers: ArrayLike, may_switch: bool) -> None:
        for number in np.unique(numbers).tolist() if is_building() else ():
            if number == NOBODY:  # the call sheet picks it, and goes by the clock too
                note("playbook", team ^ self.team)
                note("rules")
            else:
                play = self.book.plays[number]
                note("plays", team ^ self.team, play.formation if may_switch else play.id)

    def _situations(self, side: str, situation: Situations) -> Situations:
        offense = TEAM_NAMES[self.team ^ side_number(side)]
        if situation is None or isinstance(situation, Situation):
            return replace(situation or Situation(), offense=offense)
        distinct = {id(each): each for each in situation}  # checking one is slow, and rows share
        ours = {key: replace(each, offense=offense) for key, each in distinct.items()}
        return [ours[id(each)] for each in situation]

    def play_starts(
        self,
        offense: Plays,
        defense: Plays,
        repetition: ArrayLike,
        side: str = "offense",
        stream: str = "",
        situation: Situations = None,
    ) -> Starts:
        """Single plays for a `match`, with his team on that side. The arguments broadcast."""
        return self._starts(offense, defense, repetition, side, stream, situation, may_switch=True)

    def _starts(
        self,
        offense: Plays,
        defense: Plays,
        repetition: ArrayLike,
        side: str,
        stream: str,
        situation: Situations,
        may_switch: bool,
    ) -> Starts:
        seed, where = text_seed(str(stream)), self._situations(side, situation)
        starts = play_starts(self.book, offense, defense, repetition, seed, where, training=True)
        note("rules of a play")
        for each, called in enumerate(starts.records["called"].T):
            self._note_plays(self.team ^ side_number(side) ^ each, called, may_switch)
        return starts

    def game_starts(self, numbers: ArrayLike, stream: str = "") -> Starts:
        for use in (["team"], ["rules"], ["playbook", 0], ["playbook", 1]):
            note(*use)
        return game_starts(self.book, numbers, text_seed(str(stream)), training=True)

    def prepare(
        self,
        spec: CoachSpec,
        team: int,
        sides: Sequence[str],
        *,
        fresh: bool = False,
        train_instances: bool = False,
    ) -> PreparedCoach:
        """Names and classes are trained first. By default an instance plays as it stands."""
        if isinstance(spec, PreparedCoach):
            for recipe in spec.recipes:
                note_coach(recipe)
            return spec
        recipes, ready, has_idlers = recipes_of(spec), [], False
        numbers = {
            side: side_number(side) for side in ([sides] if isinstance(sides, str) else sides)
        }
        for recipe in recipes:
            note_coach(recipe)
            # The author of a plug-in file is likely the user.
            with CoachCode(recipe.name, traces_refusals=recipe.plug_in is not None):
                coach = recipe.make()
                needed = tuple(side for side, number in numbers.items() if sides_of(coach)[number])
                if recipe.is_silent or not needed:
                    has_idlers |= not recipe.is_empty
                    continue
                learns = defines(recipe.kind, "train") and recipe.arrays is None
                if learns and (train_instances or not isinstance(recipe.source, BaseCoach)):
                    _ = recipe.identity  # before training can change an instance
                    scout = replace(self, team=team, sides=needed, learner=recipe, fresh=fresh)
                    recipe = recipe.trained(plain_arrays(coach.train(scout), "`train`"))
            ready.append(recipe)
        name = "+".join(recipe.name for recipe in recipes) or BASELINE
        return PreparedCoach(name, tuple(ready), has_idlers)

    def match(
        self,
        coach: CoachSpec = None,
        opponent: CoachSpec = None,
        size: int = BATCH,
        side: str | None = None,
        frames: bool = False,
        film: bool = False,
        log: bool = True,
    ) -> Match:
        """A match with `coach`, who may be the learner himself, in charge of his team."""
        both = ("offense", "defense")
        ours, theirs = (both, both) if side is None else ([side], [both[1 - side_number(side)]])
        stacks = {
            self.team: self.prepare(coach, self.team, ours),
            1 - self.team: self.prepare(opponent, 1 - self.team, theirs),
        }
        return Match(self.book, stacks[0], stacks[1], size, frames, film, log)

    def run_rows(
        self,
        offense: Plays,
        defense: Plays,
        repetition: ArrayLike,
        *,
        side: str = "offense",
        stream: str = "",
        situation: Situations = None,
        coach: CoachSpec = None,
        opponent: CoachSpec = None,
        trail: int | None = None,
        stop: bool = False,
        film: bool = False,
        switch_to: Plays = None,
        players: Players = "team",
        tick: ArrayLike = 0,
        switches: Iterable[tuple[ArrayLike, Plays, bool]] = (),
        see: Callable[[Views], ArrayLike] | None = None,
        log: bool = True,
    ) -> Trials:
        """One play for each row, with his team on that `side`.

        `trail` keeps positions up to that tick, and `stop` ends each play there. `switch_to`,
        `players` and `tick` script a switch, for all the rows or for each. `switches` script
        any number: each is a tick, the players' plays as [rows, 8], and whether they are his.
        `see` is given his views where plays end, and makes a row of `seen` of each.
        """
        is_coached = coach is not None or opponent is not None
        starts = self._starts(offense, defense, repetition, side, stream, situation, is_coached)
        index, rows, listed = index_of(self.book), len(starts), list(switches)
        if switch_to is not None:
            plays = np.broadcast_to(index.numbers(switch_to, self.team), rows)
            masks = index.players(players, index.plays["formation"][plays])
            listed.insert(0, (tick, np.where(masks, plays[:, None], NOBODY), True))
        for ticks in (trail or 0, tick, *(each[0] for each in listed)):
            if not np.isin(ticks, EVERY_TICK).all():
                raise RushsimError(f"`trail` and `tick` are ticks from 0 to {MAX_TICKS}.")
        scripts = [self._script(rows, *each) for each in listed]
        size = max(min(rows, BATCH), 1)
        match = self.match(coach, opponent, size, side, trail is not None, film, log)

        def look(slots: Ints) -> Array:
            return np.asarray(see and see(match.simulation.views(self.team, slots)))

        return run_trials(match, starts, trail, stop, scripts, look if see else None)

    def _script(self, rows: int, tick: ArrayLike, plays: Plays, is_ours: bool) -> ScriptedSwitch:
        team = self.team ^ (not is_ours)
        numbers = index_of(self.book).numbers(plays, team)
        self._note_plays(team, numbers[numbers != NOBODY], may_switch=False)
        everyone = np.broadcast_to(numbers, (rows, SIDE))
        return ScriptedSwitch(team, everyone, np.broadcast_to(tick, rows))

    def run_plays(
        self, offense: Sequence[str], defense: Sequence[str], reps: int, **keywords: Any
    ) -> Trials:
        """Every matchup `reps` times, shaped [offense, defense, reps]. Keywords as `run_rows`."""
        rows, columns = np.reshape(offense, (-1, 1, 1)), np.reshape(defense, (1, -1, 1))
        trials = self.run_rows(rows, columns, np.arange(reps), **keywords)
        return trials.reshaped(rows.size, columns.size, reps)

    def run_games(
        self,
        count: int,
        coach: CoachSpec = None,
        opponent: CoachSpec = None,
        stream: str = "",
        film: bool = False,
    ) -> tuple[Ints, Log]:
        """Whole games: their scores as [games, team], and the log of their plays."""
        match = self.match(coach, opponent, max(min(count, BATCH), 1), film=film)
        return match.play(self.game_starts(np.arange(count), stream)), match.take_log()
