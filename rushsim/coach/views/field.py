"""What a coach sees of many games: the players and the ball."""

from functools import cached_property

import numpy as np

from rushsim.coach.arrays import Bools, Floats, Ints, bits, picked
from rushsim.coach.kernels import mark_passers
from rushsim.coach.lead_in import lead_in_frames
from rushsim.coach.results import RecordField
from rushsim.coach.views.situation import SituationViews
from rushsim.engine.model.units import PLAYERS, SIDE
from rushsim.errors import RushsimError


def _vectors(record: str, *names: str, from_origin: bool = False) -> "cached_property[Floats]":
    """Those fields side by side along a last axis."""

    def read(views: "FieldViews") -> Floats:
        records = views.records[record]
        together = np.empty((*records[names[0]].shape, len(names)), np.float32)
        for k, name in enumerate(names):
            together[..., k] = records[name]
        return views._from_origin(together) if from_origin else together

    return cached_property(read)


class FieldViews(SituationViews):
    top_speed = RecordField[Floats]("players", "top_speed")
    power = RecordField[Floats]("players", "power")
    skill = RecordField[Floats]("players", "skill")
    lead_in = RecordField[Ints]("players", "lead_in")
    ball_state = RecordField[Ints]("ball", "state")
    look = RecordField[Ints]("ball", "look")
    look_since = RecordField[Ints]("ball", "look_since")
    field_positions = _vectors("players", "x", "y")
    positions = _vectors("players", "x", "y", from_origin=True)
    stances = _vectors("players", "stance_x", "stance_y", from_origin=True)
    _moved_from = _vectors("players", "from_x", "from_y", from_origin=True)
    velocities = _vectors("players", "vx", "vy")
    facings = _vectors("players", "face_x", "face_y")
    ball = _vectors("ball", "x", "y", "z", from_origin=True)  # a fake fools the defense here too
    ball_velocity = _vectors("ball", "vx", "vy", "vz")
    ball_landing = _vectors("ball", "land_x", "land_y", from_origin=True)  # of its last flight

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
    def motion(self) -> Floats:
        """[games, lead_in, 16, 2], up to tick -1. A game with fewer ticks repeats its first."""
        counts, longest = self.lead_in, int(self.lead_in.max(initial=0))
        motion = self.stances[:, None].repeat(longest, axis=1)
        if longest:
            frames = lead_in_frames(self.records["players"], self._seen.snaps(self.slots))
            places = np.stack([frames["x"], frames["y"]], axis=2)
            places -= self.origin.repeat(counts, axis=0)[:, None]
            ticks = np.maximum(np.arange(-longest, 0), -counts[:, None])
            motion[counts > 0] = places[(np.cumsum(counts)[:, None] + ticks)[counts > 0]]
        return motion

    @cached_property
    def motion_start(self) -> Floats:
        """[games, 16, 2]: where `motion` begins, or the stances if there was none."""
        return np.where(self.lead_in[:, None, None] > 0, self._moved_from, self.stances)

    def keep_motion(self) -> None:
        """Let `motion` be worked out after the games have moved on."""
        if self.lead_in.any():
            snaps, rows = self._seen.snaps(self.slots), np.zeros(self.slots.max() + 1, np.int64)
            rows[self.slots] = np.arange(len(self))
            self._seen = self._seen._replace(snaps=lambda slots: picked(snaps, rows[slots]))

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
