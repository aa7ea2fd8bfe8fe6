"""An environment's options, checked."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from numbers import Integral, Real
from typing import Any

from rushsim.coach.game_slots import EVERY_TICK
from rushsim.coach.loading.prepared import CoachSpec
from rushsim.engine.model.units import MAX_TICKS, SIDE
from rushsim.envs.kernels.state import AgentJob, Term
from rushsim.errors import RushsimError
from rushsim.playbook.model.formations import SIDE_NAMES
from rushsim.playbook.names import field_name, quoted, suggest
from rushsim.sim.starts import Situation

PLAYERS_ENV = "rushsim_players_v0"
JOBS = {
    "rushsim/BallCarrier-v0": AgentJob.CARRIER,
    "rushsim/Team-v0": AgentJob.TEAM,
    "rushsim/PlayCalling-v0": AgentJob.CALLS,
    PLAYERS_ENV: AgentJob.PLAYERS,
}
TERMS = tuple(term.name.lower() for term in Term)
RENDER_MODES = ("rgb_array", "human")
CHANGEABLE = ("opponent", "situation", "offense", "defense")  # by `reset`

_STEERING = {"offense", "defense", "ticks", "continuous", "moves"}
_NOT_FOR = {
    AgentJob.CARRIER: {"side", "switch_ticks"},
    AgentJob.TEAM: {"switch_ticks"},
    AgentJob.PLAYERS: {"switch_ticks"},
    AgentJob.CALLS: _STEERING,
}

Scene = Situation | Mapping[str, Any]


def check_names(given: Iterable[str], known: Sequence[str], problem: str) -> None:
    for name in given:
        if name not in known:
            raise RushsimError(f"{problem} {quoted(name)}. {suggest(name, known)}".strip())


def is_whole(value: Any, low: int, high: float) -> bool:
    return isinstance(value, Integral) and not isinstance(value, bool) and low <= int(value) <= high


@dataclass(frozen=True)
class Options:
    """The agent's team is the home team. Books, teams and rules are as `compile_book` takes."""

    env: str
    side: str = "offense"
    opponent: CoachSpec = None
    expert: CoachSpec = None
    playbook: Any = None
    opponent_playbook: Any = None
    team: Any = None
    opponent_team: Any = None
    rules: Any = None
    situation: Scene | Sequence[Scene] | None = None
    offense: str | None = None
    defense: str | None = None
    reward: str | Mapping[str, float] | None = None
    ticks: int = 1
    continuous: bool = False
    moves: bool = False
    switch_ticks: Sequence[int] = (3,)
    render_mode: str | None = None

    @classmethod
    def of(cls, env: str, given: Mapping[str, Any]) -> "Options":
        check_names([env], list(JOBS), "No environment is named")
        return cls(env).changed(given)

    @classmethod
    def changes_in(cls, given: Mapping[str, Any]) -> dict[str, Any]:
        """Ours among the options of a `reset`. The rest may be for a wrapper."""
        for each in fields(cls):
            if each.name in given and each.name not in CHANGEABLE:
                raise RushsimError(
                    f"Give {each.name} when the environment is made, not to `reset`."
                )
        return {name: given[name] for name in CHANGEABLE if name in given}

    def changed(self, given: Mapping[str, Any]) -> "Options":
        known = [each.name for each in fields(self)[1:] if each.name not in _NOT_FOR[self.job]]
        check_names(given, known, f"{self.env} has no option")
        if self.job == AgentJob.CALLS and given.get("side", "both") != "both":
            raise RushsimError("A play caller has both the offense and the defense of his team.")
        return replace(self, **given)

    def __post_init__(self) -> None:
        check_names([self.side], [*SIDE_NAMES, "both"], "No side is named")
        if self.side == "both" and self.opponent is not None:
            raise RushsimError("There is no opponent when agents play both sides.")
        if not is_whole(self.ticks, 1, MAX_TICKS):
            raise RushsimError(f"ticks is a whole number from 1 to {MAX_TICKS}: {self.ticks!r}.")
        for name in ("continuous", "moves"):
            if getattr(self, name) not in (True, False):
                raise RushsimError(f"{name} is True or False, not {getattr(self, name)!r}.")
        if self.continuous and self.moves:
            raise RushsimError("Continuous actions only steer, so they have no moves.")
        ticks: Any = self.switch_ticks
        if not isinstance(ticks, Sequence) or not all(is_whole(t, 0, MAX_TICKS) for t in ticks):
            raise RushsimError(f"switch_ticks lists ticks from 0 to {MAX_TICKS}, not {ticks!r}.")
        if self.render_mode is not None:
            check_names([self.render_mode], RENDER_MODES, "There is no render mode")

    @property
    def job(self) -> AgentJob:
        return JOBS[self.env]

    @property
    def teams(self) -> int:
        """How many teams the agents play for."""
        return 2 if self.side == "both" else 1

    @property
    def agents(self) -> int:
        """How many there are in a game."""
        return self.teams * (SIDE if self.job == AgentJob.PLAYERS else 1)

    def sides_of(self, team: int) -> Sequence[str]:
        """Where that team plays."""
        if self.job == AgentJob.CALLS:
            return SIDE_NAMES
        return [SIDE_NAMES[team ^ (self.side == "defense")]]

    @property
    def wake_at(self) -> Sequence[int]:
        return self.switch_ticks if self.job == AgentJob.CALLS else EVERY_TICK[:: self.ticks]

    @property
    def weights(self) -> list[float]:
        """The reward's, by Term."""
        usual = {"points": 1.0} if self.job == AgentJob.CALLS else {"yards": 1.0, "turnover": -45.0}
        given: Any = usual if self.reward is None else self.reward
        given = {given: 1.0} if isinstance(given, str) else given
        if not isinstance(given, Mapping) or not all(
            isinstance(weight, Real) and math.isfinite(weight) for weight in given.values()
        ):
            raise RushsimError(f"reward is a term's name or maps names to numbers, not {given!r}.")
        weights = {field_name(name): float(weight) for name, weight in given.items()}
        known = TERMS if self.job == AgentJob.CALLS else TERMS[: Term.WIN]
        check_names(weights, known, f"{self.env} has no reward")
        return [weights.get(name, 0.0) for name in TERMS]

    @property
    def situations(self) -> list[Situation] | None:
        """Those from which episodes begin. None is a coin toss."""
        given = self.situation
        if given is None and self.job == AgentJob.CALLS:
            return None
        listed = given if isinstance(given, list | tuple) else [{} if given is None else given]
        if not listed:
            raise RushsimError("The list of situations is empty.")
        situations = [_situation(each) for each in listed]
        if self.job == AgentJob.CALLS:
            return situations
        offense = "away" if self.side == "defense" else "home"
        return [replace(each, offense=offense) for each in situations]


def _situation(given: object) -> Situation:
    if isinstance(given, Situation):
        return given
    if not isinstance(given, Mapping):
        raise RushsimError(f"A situation is a Situation or a dict of its fields, not {given!r}.")
    check_names(given, [each.name for each in fields(Situation)], "A situation has no")
    return Situation(**given)
