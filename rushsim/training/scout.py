"""What a coach is handed to learn from."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from rushsim import __version__
from rushsim.coach.arrays import Ints, Model
from rushsim.coach.base import BaseCoach, defines
from rushsim.coach.book_index import Players, Plays, index_of, side_number
from rushsim.coach.errors import CoachCode
from rushsim.coach.game_slots import EVERY_TICK
from rushsim.coach.loading.prepared import BASELINE, CoachSpec, PreparedCoach, recipes_of
from rushsim.coach.loading.sources import code_fingerprint
from rushsim.coach.seeds import text_seed
from rushsim.engine.model.units import HOME, MAX_TICKS
from rushsim.engine.version import engine_version
from rushsim.errors import RushsimError
from rushsim.playbook import CompiledBook, Play, Playbook, Rules, Team
from rushsim.playbook.names import fingerprint_of
from rushsim.sim.driver import sides_of
from rushsim.sim.match import Match
from rushsim.sim.simulation import Log
from rushsim.sim.starts import TEAM_NAMES, Situation, Situations, Starts, game_starts, play_starts
from rushsim.training.model_cache import described, plain_arrays, read_model, write_model
from rushsim.training.trials import ScriptedSwitch, Trials, run_trials

Item = TypeVar("Item")
Made = TypeVar("Made")
Progress = Callable[[str, int, int], None]

BATCH = 256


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
    settings: object = None  # the coach's options
    fresh: bool = False  # whether to ignore what is cached

    @property
    def playbook(self) -> Playbook:
        return self.book.playbooks[self.team]

    @property
    def opponent_playbook(self) -> Playbook:
        return self.book.playbooks[1 - self.team]

    @property
    def teams(self) -> tuple[Team, Team]:
        """His own and the opponent."""
        return self.book.teams[self.team], self.book.teams[1 - self.team]

    @property
    def rules(self) -> Rules:
        return self.book.rules

    def plays(self, side: str, formation: str | None = None) -> list[str]:
        """The ids of his plays on that side, without kneels, spikes and special teams."""
        return [play.id for play in _usual(self.playbook, side, formation)]

    def opponent_plays(self, side: str, formation: str | None = None) -> list[str]:
        """The same for the opponent, when the opponent is on that side."""
        return [play.id for play in _usual(self.opponent_playbook, side, formation)]

    def formations(self, side: str) -> list[str]:
        return sorted({play.formation for play in _usual(self.playbook, side)})

    def opponent_formations(self, side: str) -> list[str]:
        return sorted({play.formation for play in _usual(self.opponent_playbook, side)})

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
        try:
            for result in (pool.map if self.workers > 1 else map)(work, listed):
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

        `depends_on` lists play ids, playbooks, rules and plain values. The engine, the tuning,
        the teams and the code of `build` always count. So do all of the coach's options, unless
        `options` gives those that matter.
        """
        code, playbooks = code_fingerprint(build), (self.playbook, self.opponent_playbook)
        key = fingerprint_of(
            name,
            (__version__, engine_version(), sorted(self.book.tuning.items())),
            [team.fingerprint for team in self.teams],
            described(list(depends_on), playbooks),
            self.settings if options is None else described(options, playbooks),
            code,
        )
        model = read_model(name, key) if code and not self.fresh else None
        if model is None:
            model = plain_arrays(build(), f"The builder of {name}")
            if code:
                write_model(name, key, model)
        return model

    def _situations(self, side: str, situation: Situations) -> Situations:
        offense = TEAM_NAMES[self.team ^ side_number(side)]
        if situation is None or isinstance(situation, Situation):
            return replace(situation or Situation(), offense=offense)
        return [replace(each, offense=offense) for each in situation]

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
        seed, where = text_seed(str(stream)), self._situations(side, situation)
        return play_starts(self.book, offense, defense, repetition, seed, where, training=True)

    def game_starts(self, numbers: ArrayLike, stream: str = "") -> Starts:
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
            return spec
        recipes, ready = recipes_of(spec), []
        numbers = {
            side: side_number(side) for side in ([sides] if isinstance(sides, str) else sides)
        }
        for recipe in recipes:
            is_plug_in_file = isinstance(recipe.source, tuple)  # so its author is likely the user
            with CoachCode(recipe.name, traces_refusals=is_plug_in_file):
                coach = recipe.make()
                needed = tuple(side for side, number in numbers.items() if sides_of(coach)[number])
                if recipe.is_silent or not needed:
                    continue
                learns = defines(recipe.kind, "train") and recipe.arrays is None
                if learns and (train_instances or not isinstance(recipe.source, BaseCoach)):
                    scout = replace(
                        self, team=team, sides=needed, settings=recipe.settings, fresh=fresh
                    )
                    recipe = replace(recipe, arrays=plain_arrays(coach.train(scout), "`train`"))
            ready.append(recipe)
        return PreparedCoach("+".join(recipe.name for recipe in recipes) or BASELINE, tuple(ready))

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
    ) -> Trials:
        """One play for each row, with his team on that `side`.

        `trail` keeps positions up to that tick, and `stop` ends each play there. `switch_to`,
        `players` and `tick` script a switch, for all the rows or for each.
        """
        if not np.isin([*np.ravel(tick), trail or 0], EVERY_TICK).all():
            raise RushsimError(f"`trail` and `tick` are ticks from 0 to {MAX_TICKS}.")
        starts = self.play_starts(offense, defense, repetition, side, stream, situation)
        script = None
        if switch_to is not None:
            index, rows = index_of(self.book), len(starts)
            plays = np.broadcast_to(index.numbers(switch_to, self.team), rows)
            masks = index.players(players, index.plays["formation"][plays])
            script = ScriptedSwitch(self.team, plays, masks, np.broadcast_to(tick, rows))
        size = max(min(len(starts), BATCH), 1)
        match = self.match(coach, opponent, size, side, frames=trail is not None, film=film)
        return run_trials(match, starts, trail, stop, script)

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


def _usual(playbook: Playbook, side: str, formation: str | None = None) -> list[Play]:
    number = side_number(side)
    plays = [play for play in playbook.plays.values() if play.side == number and not play.special]
    return [play for play in plays if formation in (None, play.formation)]
