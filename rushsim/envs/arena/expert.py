"""The expert, who watches the agent's games and says what he would do."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rushsim.coach.arrays import Array, Ints
from rushsim.coach.game_slots import EVERY_TICK, WATCHER
from rushsim.coach.loading.prepared import PreparedCoach
from rushsim.engine.model.codes import Phase
from rushsim.engine.model.records import new
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import AWAY, HOME
from rushsim.envs.arena.lanes import SplitMatch
from rushsim.envs.codec import Codec
from rushsim.envs.kernels.entries import follow_games, read_shadows, set_off_shadows
from rushsim.sim.match import Match, MatchSnapshot
from rushsim.sim.simulation import Simulation
from rushsim.sim.starts import Starts

EXPERT = WATCHER + 1  # as a listener to the real games


class ExpertSnapshot(NamedTuple):
    match: list[MatchSnapshot]
    actions: Array


class Expert:
    """He coaches copies of the games, their *shadows*, which move only during `advise`.

    After it, `actions` has his answer in the shape of an arena's actions.
    """

    def __init__(self, coaches: Sequence[PreparedCoach], codec: Codec, size: int) -> None:
        """There is a coach for each team that agents play for."""
        away = coaches[AWAY] if len(coaches) > 1 else None
        self.match = SplitMatch(Match(codec.book, coaches[HOME], away, size, log=False))
        self._shadows = shadows = self.match.simulation
        self.needs_frames = len(shadows.frames) > 0
        self.actions, self._is_told = np.zeros((size, codec.width)), np.zeros(size, bool)
        self._tasks, self._books, self._spare = codec.record, codec.book.record, new(Game)
        self._teams = sum(1 << team for team, coach in enumerate(coaches) if coach.recipes)
        # What he begins in the second half of a step is nearer to the next step's action.
        self._foresight = 1 if codec.continuous else (int(codec.record["ticks"][0]) + 1) // 2

    def watch(self, real: Simulation) -> None:
        """Have those games stop where he would be woken, in place of the shadows."""
        self._real, shadows, wake = real, self._shadows, self._shadows.wake[0]
        ticks = np.flatnonzero(wake["ticks"] | wake["choices"])
        real.listen(EXPERT, ticks=ticks.tolist(), whistle=bool(wake["whistle"]))
        for team in (HOME, AWAY):
            shadows.listen(team)
        shadows.listen(WATCHER, calls=True, ticks=EVERY_TICK, whistle=True)
        if self.needs_frames:
            shadows.frames = real.frames  # a shadow writes only ticks that are yet to come

    def start(self, starts: Starts, slots: Ints) -> None:
        self.match.start(starts, slots)
        self._shadows.abandon(slots)

    def _follow(self, slots: Ints) -> None:
        games = self._real.games, self._shadows.games
        follow_games(*games, slots, self._is_told, self._spare, self._tasks, self._books)

    def _ask(self, slots: Ints, teams: Array | int) -> None:
        self._shadows.games["schedule"]["waiting"][slots] |= teams & self._teams
        self.match.step()

    def hear(self, slots: Ints) -> None:
        """Call where those games have stopped for the EXPERT."""
        self._follow(slots)
        self._ask(slots, self._teams)
        self._is_told[slots] = True

    def advise(self, slots: Ints) -> None:
        """Call where those games have stopped for the agent."""
        self._follow(slots)
        situations, shadows = self._real.situations, self._shadows.games
        if self._teams and len(calling := slots[situations["phase"][slots] < Phase.LIVE.value]):
            side = situations["phase"][calling] - Phase.OFFENSE_CALL.value
            self._ask(calling, 1 << (situations["offense"][calling] ^ side))
        self._is_told[slots], self.actions[slots] = False, 0
        for tick in range(self._foresight):
            set_off_shadows(shadows, slots, self._tasks)
            self._shadows.advance()
            games = self._real.games, shadows
            read_shadows(*games, slots, tick == 0, self._tasks, self._books, self.actions)

    def snapshot(self) -> ExpertSnapshot:
        return ExpertSnapshot(self.match.snapshot(), self.actions.copy())

    def restore(self, snapshot: ExpertSnapshot) -> None:
        self.match.restore(snapshot.match)
        self.actions[:] = snapshot.actions
