"""What a coach sees of many games: the players and the ball."""

from functools import cached_property

import numpy as np

from rushsim.coach.arrays import Bools, Floats, Ints, bits
from rushsim.coach.kernels import mark_passers
from rushsim.coach.results import RecordField
from rushsim.coach.views.situation import SituationViews
from rushsim.engine.model.records import Records
from rushsim.engine.model.units import PLAYERS, SIDE
from rushsim.errors import RushsimError


def _stacked(records: Records, *names: str) -> Floats:
    """Those fields side by side along a last axis."""
    first = records[names[0]]
    together = np.empty((*first.shape, len(names)), first.dtype)
    for k, name in enumerate(names):
        together[..., k] = records[name]
    return together


class FieldViews(SituationViews):
    top_speed = RecordField[Floats]("players", "top_speed")
    power = RecordField[Floats]("players", "power")
    skill = RecordField[Floats]("players", "skill")
    ball_state = RecordField[Ints]("ball", "state")
    look = RecordField[Ints]("ball", "look")
    look_since = RecordField[Ints]("ball", "look_since")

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
        return _stacked(self.records["players"], "x", "y")

    @cached_property
    def positions(self) -> Floats:
        return self._from_origin(_stacked(self.records["players"], "x", "y"))

    @cached_property
    def stances(self) -> Floats:
        return self._from_origin(_stacked(self.records["players"], "stance_x", "stance_y"))

    @cached_property
    def velocities(self) -> Floats:
        return _stacked(self.records["players"], "vx", "vy")

    @cached_property
    def trail(self) -> Floats:
        """[games, ticks + 1, 16, 2]. A game with fewer ticks than another repeats its last."""
        if not self.lined_up.all():
            raise RushsimError("There is a trail only from the line-up to the whistle.")
        ticks = int(self.tick.max(initial=0)) + 1
        trail = self._seen.film(self.slots, ticks)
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
        return self._from_origin(_stacked(self.records["ball"], "x", "y", "z"))

    @cached_property
    def ball_velocity(self) -> Floats:
        return _stacked(self.records["ball"], "vx", "vy", "vz")

    @cached_property
    def ball_landing(self) -> Floats:
        """Where its last flight ends."""
        return self._from_origin(_stacked(self.records["ball"], "land_x", "land_y"))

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
