"""A batch of episodes: what all the adapters drive."""

import copy
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

import numba
import numpy as np

from rushsim.coach.arrays import Array, Bools, copied, raw
from rushsim.coach.game_slots import WATCHER
from rushsim.coach.kernels import is_at_hand
from rushsim.coach.seeds import mix, text_seed
from rushsim.engine.model.codes import Stage
from rushsim.engine.model.log import Frame, LogBuffer
from rushsim.engine.model.records import Records, new
from rushsim.engine.model.state import Game, Start
from rushsim.engine.model.units import AWAY, HOME, NOBODY
from rushsim.envs.codec import Codec
from rushsim.envs.kernels.entries import ACT, PLAY, REPORT, draw_starts, step_games
from rushsim.envs.kernels.state import AgentJob, Episode
from rushsim.envs.options import Options, is_whole
from rushsim.errors import RushsimError
from rushsim.playbook import compile_book
from rushsim.playbook.model.formations import SIDE_NAMES
from rushsim.sim.driver import Post, check_woken
from rushsim.sim.match import Match, MatchSnapshot
from rushsim.sim.starts import Starts, game_starts, play_starts
from rushsim.training.prepare import prepare_coach

if TYPE_CHECKING:
    from rushsim.envs.display import Display

Sight = tuple[Array, Array]  # observations and masks, shaped as in `Codec`


class EnvSnapshot(NamedTuple):
    kind: tuple[object, ...]
    match: MatchSnapshot
    episodes: Records
    ended: Bools


class Seeded:
    """An environment whose episodes follow its `np_random`.

    A generator is drawn from once, to begin the streams of episodes, which run on in compiled code.
    """

    _arena: "Arena"
    _used: np.random.Generator | None = None
    np_random: Any

    def _begin(
        self,
        seeds: Sequence[int | None],
        options: Mapping[str, Any] | None,
        which: Bools | None = None,
    ) -> Sight:
        if self.np_random is not self._used:
            seeds = [self.np_random.integers(2**63) if seed is None else seed for seed in seeds]
        sight = self._arena.reset(seeds, options, which)
        self._used = self.np_random
        return sight

    def _go_back(self, snapshot: EnvSnapshot) -> Sight:
        sight, self._used = self._arena.restore(snapshot), self.np_random
        return sight

    def snapshot(self) -> EnvSnapshot:
        """All that the future depends on: the games, their dice and the opponent's memory."""
        return self._arena.snapshot()


class Arena:
    """Put actions into `actions` and `step`; `rewards`, `ended` and `totals` then tell of it."""

    def __init__(self, options: Options, size: int) -> None:
        if not is_whole(size, 1, 1 << 20):
            raise RushsimError(f"The number of games is from 1 to {1 << 20}, not {size!r}.")
        self.options, self.size = options, size
        self.book = book = compile_book(
            options.playbook,
            options.opponent_playbook,
            options.team,
            options.opponent_team,
            options.rules,
        )
        is_game = options.job == AgentJob.CALLS
        self.codec = Codec(options, book, sorted(book.playbooks[HOME].plays) if is_game else ())
        self.codec.record["weights"] = options.weights
        self._starts = self._plan_starts()
        theirs = [side for side in SIDE_NAMES if is_game or side != options.side]
        opponent = prepare_coach(options.opponent, book, AWAY, theirs)
        named = options.offense if options.side == "defense" else options.defense
        check_woken(Post(opponent, theirs, calls=named is None, clock=is_game))
        is_shown = options.render_mode is not None
        self.match = Match(book, None, opponent, size, frames=is_shown, log=False)
        self.simulation = self.match.simulation
        self.simulation.listen(HOME, calls=is_game, ticks=options.wake_at, whistle=not is_game)
        self.display: Display | None = None
        if is_shown:
            from rushsim.envs import display

            self.display = display.Display(self.simulation, options.render_mode == "human")
            self.simulation.listen(WATCHER, whistle=True)

        self._episodes, self._spare = new(Episode, size), new(Game)
        self.totals = self._episodes["totals"]
        self.actions = np.zeros((size, self.codec.width))
        self.rewards, self.ended = np.zeros(size), np.ones(size, bool)
        self.everyone, self._has_begun = np.ones(size, bool), False
        self._step, needs_python = self._compiled(), self.match.coached or is_shown
        whole = partial(self._step, ACT | PLAY | REPORT)
        self._move = self._through_match if needs_python else whole

    def _plan_starts(self) -> Records:
        """A start for each situation. The plays that are drawn for them go into the task."""
        options, book, task = self.options, self.book, self.codec.record[0]
        task["pools"], task["pool_sizes"] = NOBODY, 1
        situations = options.situations
        if situations is None or options.job == AgentJob.CALLS:
            return game_starts(book, np.arange(len(situations or [None])), 0, situations).records
        pools = [np.array([NOBODY])] * 2
        for side, glob in enumerate((options.offense, options.defense)):
            if glob is not None:
                team = situations[0].team ^ side
                ids = book.playbooks[team].select(glob, side)
                pools[side] = np.array([book.number(key, team) for key in ids])
                task["pools"][side, : len(ids)], task["pool_sizes"][side] = pools[side], len(ids)
        for play in pools[0]:
            matchups = play_starts(book, play, pools[1], 0, 0, situations[0])  # refuses misfits
            if matchups.records["situation"]["stage"][0] == Stage.KICKOFF:
                raise RushsimError(f"{options.env} has no kickoffs, such as {book.ids[play]}.")
        return play_starts(book, None, None, 0, 0, situations).records

    def _compiled(self) -> Callable[..., int]:
        simulation = self.simulation
        fixed = (
            *(simulation.games, self._episodes, self.codec.record, self.book.record),
            *(self._starts, self._spare, new(Frame, (0, 0)), new(Frame, 0), new(LogBuffer)),
            *(simulation.wake, self.actions, self.rewards, self.ended),
        )
        step: Any = step_games
        if not is_at_hand(step):
            print("Compiling the environments. This happens once.", file=sys.stderr)
        if not numba.config.DISABLE_JIT:
            # Bound to its types, which numba would otherwise take longer to look up than to run.
            example = *fixed, ACT, self.ended, False, *self.codec.blank(1)
            step = step.compile(tuple(map(numba.typeof, example)))
        return partial(step, *fixed)

    def _through_match(self, restart: Bools, is_acting: bool, *sight: Array) -> int:
        """A step with stops for the opponent's coach and for the display."""
        if (bad := self._step(ACT, restart, is_acting, *sight)) != NOBODY:
            return bad
        fresh = np.flatnonzero(restart)
        if len(fresh):
            drawn, episodes = new(Start, len(fresh)), self._episodes
            draw_starts(episodes, fresh, self.codec.record, self._starts, self._spare, drawn)
            draws = mix(episodes["key"][fresh], text_seed("coach"), episodes["number"][fresh])
            self.match.start(Starts(drawn, mix(draws[:, None], [HOME, AWAY])), fresh)
        self.match.step(*[HOME] * is_acting)
        if self.display:
            self.display.forget(fresh)
            while len(whistled := self.simulation.waiting(WATCHER)):
                self.display.keep(whistled)
                self.match.step(WATCHER)
        self._step(REPORT, restart, is_acting, *sight)
        if self.display:
            self.display.catch_up()
        return NOBODY

    def require_reset(self) -> None:
        if not self._has_begun:
            raise RushsimError("Call `reset` first.")

    def look(self) -> Sight:
        self.require_reset()
        sight, slots = self.codec.blank(self.size), np.arange(self.size)
        for team in range(self.options.teams):
            self.codec.describe(self.simulation.views(team, slots).records, team, slots, *sight)
        return sight

    def reset(
        self,
        seeds: Sequence[int | None],
        options: Mapping[str, Any] | None = None,
        which: Bools | None = None,
    ) -> Sight:
        """Begin new episodes, by default everywhere. A seed restarts its slot's stream of them."""
        if options and (fixed := {each.name for each in fields(Options)} & set(options)):
            raise RushsimError(f"Give {min(fixed)} when the environment is made, not to `reset`.")
        for seed in seeds:
            if seed is not None and not is_whole(seed, 0, np.inf):
                raise RushsimError(f"A seed is a whole number from 0 up, not {seed!r}.")
        sight = self.codec.blank(self.size) if which is None or which.all() else self.look()
        which = self.everyone if which is None else which
        for slot, seed in enumerate(seeds):
            if seed is not None and which[slot]:
                self._episodes["key"][slot] = mix(int(seed), text_seed("episodes"))[0]
                self._episodes["number"][slot] = 0
        self.restart(which, sight)
        self._has_begun = True
        return sight

    def restart(self, which: Bools, sight: Sight) -> None:
        """Begin those slots' next episodes, and overwrite their rows."""
        self._move(which, False, *sight)

    def step(self) -> Sight:
        """Episodes that have ended begin anew, and their actions count for nothing."""
        observations, masks = self.codec.blank(self.size)
        bad = self._move(self.ended, True, observations, masks)
        if bad != NOBODY:
            raise self.codec.refusal(self.actions, bad)
        return observations, masks

    @property
    def _kind(self) -> tuple[object, ...]:
        options, match = self.options, self.match
        task = options.env, options.side, tuple(options.wake_at), options.render_mode is None
        return *task, self.size, self.book.fingerprint, match.coached

    def snapshot(self) -> EnvSnapshot:
        self.require_reset()
        episodes, ended = copied(self._episodes), self.ended.copy()
        return EnvSnapshot(self._kind, self.match.snapshot(), episodes, ended)

    def restore(self, snapshot: EnvSnapshot) -> Sight:
        if not isinstance(snapshot, EnvSnapshot) or snapshot.kind != self._kind:
            raise RushsimError("That is not a snapshot of an environment with these options.")
        self.match.restore(snapshot.match)
        raw(self._episodes)[:], self.ended[:] = raw(snapshot.episodes), snapshot.ended
        self._has_begun = True
        if self.display:
            self.display.forget(np.arange(self.size))
        return self.look()

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy is built anew, since the compiled step is bound to this one's arrays."""
        return Arena, (self.options, self.size), self.snapshot() if self._has_begun else None

    __setstate__ = restore

    def __deepcopy__(self, memo: object) -> "Arena":
        return copy.copy(self)

    def render(self, slot: int) -> Array | None:
        if self.display is None or self.options.render_mode == "human":
            return None
        self.require_reset()
        return self.display.picture(slot)

    def close(self) -> None:
        if self.display:
            self.display.close()
