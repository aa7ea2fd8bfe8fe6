"""Between the ticks: where everyone is at any instant, which way he faces and how he is posed."""

import math
from typing import NamedTuple

import numpy as np

from rushsim.coach.arrays import joined
from rushsim.engine.model.codes import Happening, Pose, Stage
from rushsim.engine.model.log import Frame
from rushsim.engine.model.units import NOBODY, PASSER, PLAYERS, TICK
from rushsim.render.clip import Clip
from rushsim.render.figures import FALLS, STRIDES

COAST_TICKS = 4.0  # after the whistle, speed dies away over about this long
STRIDE_YARDS = 3.6  # two steps
FALLEN = {Pose.DIVING: "dive", Pose.TACKLING: "tackle", Pose.TACKLED: "down"}
UPRIGHT = {
    Pose.BLOCKING: "block",
    Pose.JUKING: "juke",
    Pose.STIFF_ARMING: "stiff-arm",
    Pose.SWATTING: "swat",
    Pose.LUNGING: "lunge",
    Pose.STUMBLING: "stumble",
}


class Body(NamedTuple):
    x: float
    y: float
    facing: float  # radians from +x toward +y
    pose: str  # a key of `figures.POSTURES`
    stride: int
    fall: int


class Moment:
    """A clip at a time in ticks. Past its last frame, the players pull up."""

    def __init__(self, clip: Clip, time: float) -> None:
        self.clip, self.time = clip, max(time, clip.first_tick)
        self.tick = tick = min(math.floor(self.time), clip.last_tick)
        frames, place = np.asarray(clip.frames), tick
        if tick < 0:
            frames, place = joined(Frame, [clip.lead_in, frames[:1]]), tick - clip.first_tick
        now, then = frames[place], frames[min(place + 1, len(frames) - 1)]
        share = self.time - tick
        pace = math.exp(-share / COAST_TICKS) if tick == clip.last_tick else 1.0
        coasted = (1 - pace) * COAST_TICKS * float(TICK)

        def between(name: str) -> np.ndarray:
            return np.asarray(now[name] + (then[name] - now[name]) * min(share, 1))

        vx, vy = between("vx"), between("vy")
        self.x: list[float] = (between("x") + vx * coasted).tolist()
        self.y: list[float] = (between("y") + vy * coasted).tolist()
        self._vx, self._vy = (vx * pace).tolist(), (vy * pace).tolist()
        facing, later = (np.arctan2(frame["face_y"], frame["face_x"]) for frame in (now, then))
        turn = (later - facing + math.pi) % math.tau - math.pi  # the short way round
        self._facing: list[float] = (facing + turn * min(share, 1)).tolist()
        self._poses = frames["pose"][: place + 1]
        steps = np.sqrt(np.hypot(frames["vx"][: place + 1], frames["vy"][: place + 1]) * 7) * TICK
        last_share = share if tick < clip.last_tick else coasted / float(TICK)
        self._run = (steps[:-1].sum(axis=0) + steps[-1] * last_share).tolist()

        self.holder = int(now["holder"]) if then["holder"] == now["holder"] else NOBODY
        self.ball_way = tuple(float(then[f"ball_{axis}"] - now[f"ball_{axis}"]) for axis in "xyz")
        x, y, z = (float(between(f"ball_{axis}")) for axis in "xyz")
        if self.holder != NOBODY:
            x, y = self.x[self.holder], self.y[self.holder]
        elif tick == clip.last_tick and tick and share:
            before = frames[tick - 1]
            x += float(now["ball_x"] - before["ball_x"]) * coasted / float(TICK)
            y += float(now["ball_y"] - before["ball_y"]) * coasted / float(TICK)
            z -= 0.5 * share
        self.ball = x, y, max(z, 0.0)

    def has_seen(self, *happenings: Happening) -> bool:
        event = self.clip.happened(*happenings)
        return event is not None and event.tick <= self.tick

    def bodies(self) -> list[Body]:
        return [self._body(i) for i in range(PLAYERS)]

    def _toward(self, i: int, x: float, y: float) -> float:
        return math.atan2(y - self.y[i], x - self.x[i])

    def _body(self, i: int) -> Body:
        x, y, code = self.x[i], self.y[i], int(self._poses[-1, i])
        vx, vy, facing = self._vx[i], self._vy[i], self._facing[i]
        speed, behind = math.hypot(vx, vy), self.clip.down.yardline - x
        is_backing = vx * math.cos(facing) + vy * math.sin(facing) < -speed / 2
        over = self.time - self.clip.last_tick if self.clip.text else 0.0
        stride = int(self._run[i] / STRIDE_YARDS * STRIDES + 3 * i)
        stride = (-stride if is_backing else stride) % STRIDES
        if self.time <= 0 and speed < 0.7:
            is_down = abs(behind) < 1.4 and abs(y - self.clip.down.across) < 5.5 and i != PASSER
            return Body(x, y, facing, "set" if is_down else "ready", 0, 0)
        if code in FALLEN:
            return self._falling(i, Pose(code))
        if over > 5 and i == self.holder and self.has_seen(Happening.TOUCHDOWN):
            return Body(x, y, math.pi / 2, "cheer", 0, 0)

        pose = "run" if speed > 4 else "jog" if speed > 0.7 else "stand" if over > 0 else "ready"
        if is_backing and speed > 0.7:
            pose = "backpedal"
        if code == Pose.BLOCKING and over < 4:
            return Body(x, y, facing, "block", stride, 0)
        if code == Pose.THROWING:
            return Body(x, y, facing, "throw", 2, 0)
        is_in_pocket = (
            i == self.holder == PASSER and behind > 0 and not self.has_seen(Happening.RUN)
        )
        if is_in_pocket and speed < 5 and self.clip.down.stage != Stage.KICKOFF:
            return Body(x, y, facing, "pocket", stride if speed > 0.7 else 0, 0)
        gap = math.hypot(self.ball[0] - x, self.ball[1] - y)
        if i == self.holder:
            pose = "carry" if speed > 0.7 else "pocket"
        elif self.holder == NOBODY and gap < 6 and self.ball[2] > 1.3 and over <= 0:
            pose = "reach"
        if over <= 0 and code != Pose.BLOCKING:
            pose = UPRIGHT.get(Pose(code), pose)
        return Body(x, y, facing, pose, stride if pose not in ("stand", "ready") else 0, 0)

    def _falling(self, i: int, pose: Pose) -> Body:
        """He goes down the way that he was moving, or a tackler into his man."""
        began = self.tick
        while began and self._poses[began - 1, i] == pose:
            began -= 1
        then = self.clip.frames[began]
        facing = math.atan2(then["vy"][i], then["vx"][i])
        if pose == Pose.TACKLING and self.holder != NOBODY:
            facing = self._toward(i, self.x[self.holder], self.y[self.holder])
        fall = 2 + (self.time - began) if pose == Pose.DIVING else (self.time - began) * 0.5
        return Body(self.x[i], self.y[i], facing, FALLEN[pose], 0, min(int(fall), FALLS))
