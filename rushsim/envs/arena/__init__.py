"""A batch of episodes: what all the adapters drive."""

import copy
import sys
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING, Any, NamedTuple

import numba
import numpy as np

from rushsim.coach.arrays import Array, Bools, copied, raw
from rushsim.coach.game_slots import WATCHER
from rushsim.coach.kernels import is_at_hand
from rushsim.coach.loading.prepared import CoachSpec, PreparedCoach
from rushsim.coach.seeds import mix, text_seed
from rushsim.engine.model.log import Frame, LogBuffer
from rushsim.engine.model.records import Records, new
from rushsim.engine.model.state import Game, Start
from rushsim.engine.model.units import AWAY, HOME, NOBODY
from rushsim.envs.arena.draws import plan_draws
from rushsim.envs.arena.expert import EXPERT, Expert, ExpertSnapshot
from rushsim.envs.arena.lanes import SplitMatch
from rushsim.envs.arena.threads import Step, Threads
from rushsim.envs.codec import Codec
from rushsim.envs.kernels.entries import ACT, PLAY, REPORT, draw_starts, step_games
from rushsim.envs.kernels.state import AgentJob, Episode
from rushsim.envs.options import CHANGEABLE, Options, is_whole
from rushsim.errors import RushsimError
from rushsim.playbook import compile_book
from rushsim.sim.driver import Post, check_woken
from rushsim.sim.match import Match, MatchSnapshot
from rushsim.sim.starts import Starts
from rushsim.training.prepare import prepare_coach

if TYPE_CHECKING:
    from rushsim.envs.display import Display

Sight = tuple[Array, Array]  # observations and masks, shaped as in `Codec`
MAX_GAMES, MAX_THREADS = 1 << 20, 256


class EnvSnapshot(NamedTuple):
    kind: tuple[object, ...]
    options: dict[str, Any]  # those that `reset` can change
    match: list[MatchSnapshot]
    expert: ExpertSnapshot | None
    episodes: Records
    ended: Bools


class Arena:
    """Put actions into `actions` and `step`; `rewards`, `ended` and `totals` then tell of it."""

    def __init__(self, options: Options, size: int, threads: int = 1) -> None:
        if not is_whole(size, 1, MAX_GAMES):
            raise RushsimError(f"The number of games is from 1 to {MAX_GAMES}, not {size!r}.")
        if not is_whole(threads, 1, MAX_THREADS):
            raise RushsimError(f"threads is a whole number from 1 to {MAX_THREADS}: {threads!r}.")
        self.options, self.size = options, size
        self.book = book = compile_book(
            options.playbook,
            options.opponent_playbook,
            options.team,
            options.opponent_team,
            options.rules,
        )
        self._is_game = options.job == AgentJob.CALLS
        calls = sorted(book.playbooks[HOME].plays) if self._is_game else ()
        self.codec = Codec(options, book, calls)
        self._episodes, self._spare = new(Episode, size), new(Game)
        self.totals = self._episodes["totals"]
        self.actions = np.zeros((size, self.codec.width))
        self.rewards, self.ended = np.zeros(size), np.ones(size, bool)
        self.everyone, self._has_begun = np.ones(size, bool), False
        self._agents = range(options.teams)  # as listeners
        taught = () if options.expert is None else self._agents
        self._experts = self._prepare(options.expert, taught, calls=self._is_game, clock=False)
        self.display: Display | None = None
        self._threads = Threads(min(threads, size))
        self._set_up(options, with_new_coaches=True)

    def _prepare(self, spec: CoachSpec, teams: Sequence[int], **asked: bool) -> list[PreparedCoach]:
        posts = []
        for team in teams:
            sides = self.options.sides_of(team)
            posts.append(Post(prepare_coach(spec, self.book, team, sides), sides, **asked))
        check_woken(*posts)
        return [post.coach for post in posts]

    def _set_up(self, options: Options, with_new_coaches: bool) -> None:
        """Take on those options. If they are refused, nothing has changed."""
        tasks, starts = plan_draws(options, self.codec)
        named = options.offense if options.side == "defense" else options.defense
        asked = {"calls": named is None, "clock": self._is_game}
        (opponent,) = self._prepare(options.opponent, [AWAY], **asked)
        if with_new_coaches:
            self._seat(opponent)
        self._tasks, self._starts = tasks, starts
        self.options = replace(
            options,
            opponent=None if opponent.is_baseline else opponent,
            situation=options.situations,  # a copy, whatever the caller does with his dicts
        )
        self._step = self._compiled(0, self.size)
        self._play: Step = partial(self._step, ACT | PLAY | REPORT)
        if self.match.coached or self.display or (self.expert and self.expert.match.coached):
            self._play = self._through_match
        elif self._threads.count > 1:
            bounds = np.linspace(0, self.size, self._threads.count + 1).astype(int)
            self._shares = [self._compiled(*each) for each in pairwise(bounds)]
            self._play = self._on_threads
        self._move = partial(self._with_expert, self.expert) if self.expert else self._play

    def _seat(self, opponent: PreparedCoach) -> None:
        """Make the games' slots, and put on the benches coaches who have seen nothing yet."""
        options, is_game, mode = self.options, self._is_game, self.options.render_mode
        expert = Expert(self._experts, self.codec, self.size) if self._experts else None
        has_frames = mode is not None or bool(expert and expert.needs_frames)
        match = Match(self.book, None, opponent, self.size, frames=has_frames, log=False)
        self.match, self.simulation, self.expert = SplitMatch(match), match.simulation, expert
        for team in self._agents:
            self.simulation.listen(team, calls=is_game, ticks=options.wake_at, whistle=not is_game)
        if expert:
            expert.watch(self.simulation)
        if mode is not None:
            from rushsim.envs import display

            self.display = self.display or display.Display(self.simulation, mode == "human")
            self.display.simulation = self.simulation
            self.simulation.listen(WATCHER, whistle=True)

    def _compiled(self, first: int, end: int) -> Step:
        """The step of those games, with scratch space of its own."""
        simulation = self.simulation
        fixed = (
            *(simulation.games, self._episodes, copied(self._tasks), self.book.record),
            *(self._starts, new(Game), new(Frame, (0, 0)), new(Frame, 0), new(LogBuffer)),
            *(simulation.wake, self.actions, self.rewards, self.ended, np.array([first, end])),
        )
        step: Any = step_games
        if not is_at_hand(step):
            print("Compiling the environments. This happens once.", file=sys.stderr)
        if not numba.config.DISABLE_JIT:
            # Bound to its types, which numba would otherwise take longer to look up than to run.
            example = *fixed, ACT, self.ended, False, *self.codec.blank(1)
            step = step.compile(tuple(map(numba.typeof, example)))
        return partial(step, *fixed)

    def _on_threads(self, restart: Bools, is_acting: bool, *sight: Array) -> int:
        """A restart alone is too little work to wake the other threads for."""
        run = partial(self._threads.run, self._shares) if is_acting else self._step
        return run(ACT | PLAY | REPORT, restart, is_acting, *sight)

    def _through_match(self, restart: Bools, is_acting: bool, *sight: Array) -> int:
        """A step with stops for coaches in Python and for the display."""
        if (bad := self._step(ACT, restart, is_acting, *sight)) != NOBODY:
            return bad
        fresh, simulation = np.flatnonzero(restart), self.simulation
        if len(fresh):
            drawn, episodes = new(Start, len(fresh)), self._episodes
            draw_starts(episodes, fresh, self._tasks, self._starts, self._spare, drawn)
            draws = mix(episodes["key"][fresh], text_seed("coach"), episodes["number"][fresh])
            starts = Starts(drawn, mix(draws[:, None], [HOME, AWAY]))
            self.match.start(starts, fresh)
            if self.expert:
                self.expert.start(starts, fresh)
            if self.display:
                self.display.forget(fresh)
        self.match.step(*self._agents if is_acting else ())
        while self.display or self.expert:
            whistled, watched = simulation.waiting(WATCHER), simulation.waiting(EXPERT)
            if self.display and len(whistled):
                self.display.keep(whistled)
            if self.expert and len(watched):
                self.expert.hear(watched)
            if not len(whistled) + len(watched):
                break
            self.match.step(WATCHER, EXPERT)
        self._step(REPORT, restart, is_acting, *sight)
        if self.display:
            self.display.catch_up()
        return NOBODY

    def _with_expert(self, expert: Expert, restart: Bools, is_acting: bool, *sight: Array) -> int:
        moving = np.flatnonzero(self.everyone if is_acting else restart)
        if (bad := self._play(restart, is_acting, *sight)) == NOBODY:
            expert.advise(moving)
        return bad

    def require_reset(self) -> None:
        if not self._has_begun:
            raise RushsimError("Call `reset` first.")

    def look(self) -> Sight:
        self.require_reset()
        sight, slots = self.codec.blank(self.size), np.arange(self.size)
        for team in self._agents:
            self.codec.describe(self.simulation.views(team, slots).records, team, slots, *sight)
        return sight

    def reset(
        self,
        seeds: Sequence[int | None],
        options: Mapping[str, Any] | None = None,
        which: Bools | None = None,
    ) -> Sight:
        """Begin new episodes, by default everywhere. A seed restarts its slot's stream of them."""
        for seed in seeds:
            if seed is not None and not is_whole(seed, 0, np.inf):
                raise RushsimError(f"A seed is a whole number from 0 up, not {seed!r}.")
        changes, is_all = Options.changes_in(options or {}), which is None or which.all()
        if changes and not is_all:
            raise RushsimError(f"A new {min(changes)} is for all the games: give no reset_mask.")
        if changes:
            self._set_up(self.options.changed(changes), with_new_coaches="opponent" in changes)
        sight = self.codec.blank(self.size) if is_all else self.look()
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

    def expert_actions(self) -> Array | None:
        """A new array, with an action for each agent of each game."""
        if self.expert is None:
            return None
        actions = self.expert.actions.astype(self.codec.action_space.dtype)
        return actions.reshape(-1, *self.codec.action_shape)

    @property
    def _kind(self) -> tuple[object, ...]:
        options = self.options
        experts = [(each.name, options.continuous, options.moves) for each in self._experts]
        task = options.env, options.side, tuple(options.wake_at), options.render_mode is None
        return *task, self.book.fingerprint, experts

    def snapshot(self) -> EnvSnapshot:
        self.require_reset()
        return EnvSnapshot(
            self._kind,
            {name: getattr(self.options, name) for name in CHANGEABLE},
            self.match.snapshot(),
            self.expert.snapshot() if self.expert else None,
            copied(self._episodes),
            self.ended.copy(),
        )

    def restore(self, snapshot: EnvSnapshot) -> Sight:
        if not isinstance(snapshot, EnvSnapshot) or snapshot.kind != self._kind:
            raise RushsimError("That is not a snapshot of an environment with these options.")
        if (games := len(snapshot.ended)) not in (1, self.size):
            raise RushsimError(f"That snapshot has {games} games, and this has {self.size}.")
        if (options := replace(self.options, **snapshot.options)) != self.options:
            self._set_up(options, options.opponent is not self.options.opponent)
        self.match.restore(snapshot.match)
        if self.expert and snapshot.expert:
            self.expert.restore(snapshot.expert)
        raw(self._episodes)[:], self.ended[:] = raw(snapshot.episodes), snapshot.ended
        if games < self.size:  # or else all would go on to the same episodes
            self._episodes["key"][1:] = mix(snapshot.episodes["key"], np.arange(1, self.size))
        self._has_begun = True
        if self.display:
            self.display.forget(np.arange(self.size))
        return self.look()

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy is built anew, since the compiled step is bound to this one's arrays."""
        arguments = self.options, self.size, self._threads.count
        return Arena, arguments, self.snapshot() if self._has_begun else None

    __setstate__ = restore

    def __deepcopy__(self, memo: object) -> "Arena":
        return copy.copy(self)

    def render(self, slot: int) -> Array | None:
        if self.display is None or self.options.render_mode == "human":
            return None
        self.require_reset()
        return self.display.picture(slot)

    def close(self) -> None:
        self._threads.close()
        if self.display:
            self.display.close()
