"""A practised player. He presses keys by what the screen showed a quarter of a second ago.

Points are complex numbers, in yards, and his team attacks toward the positive reals.
"""

from collections import deque

import numpy as np
import pygame

from rushsim import HALF_WIDTH, TEAM_SIZE
from rushsim.engine.model.codes import Pose
from rushsim.render.scene import landing_ticks

FRAME, REACTION_FRAMES = 0.05, 5
DELAY = 0.3  # s from a sight to its effect: his reaction, and the wait for the next tick
MOVE_SECONDS = 0.5  # after a sight, at which a move that he makes is at its height
HIT_RANGE, LUNGE_RANGE, SWAT_RANGE, ROOM = 1.7, 1.9, 3.2, 3.0  # yd
HEAD_ON = 0.5  # cosine of the widest angle at which a tackler gets a juke
FIRST_READ = 0.8  # s
RUSH_RANGE = 3.6  # yd
# A throw's worth, and what he asks of it as the seconds pass. A search fitted these.
DEPTH, OPENING, WIDE_OPEN, SECOND_MAN, LIT, RISK = 0.32, 1.04, 5.5, 0.21, 0.9, 0.0085
OPEN_DEPTH = 0.021  # room counts for less on a deep throw
WANTED, FADING = 14.4, 3.4
DRIFT = 0.84  # share of his speed that a defender is expected to keep


def points(sight):
    return sight.places @ (1, 1j)


class Player:
    """For one play. Give him a sight in every frame from the snap."""

    def __init__(self, user):
        self.user, self.frames = user, 0
        self.sights = deque(maxlen=REACTION_FRAMES + 3)

    def react(self, newest):
        if not self.sights:
            self.spot, self.line = newest.ball, newest.ball[0]
        self.sights.append(newest)
        self.frames += newest.ball != self.spot  # any motion comes before the snap
        if len(self.sights) < self.sights.maxlen:
            return
        earlier, self.before, self.sight = (self.sights[k] for k in range(3))
        self.places = points(self.sight)
        self.speeds = (self.places - points(earlier)) / (2 * FRAME)
        self.is_ours = np.arange(2 * TEAM_SIZE) // TEAM_SIZE == self.sight.own // TEAM_SIZE
        self.is_free = ~np.isin(self.sight.poses, (Pose.BLOCKING, Pose.STUMBLING))
        if "Juke" in self.sight.offers:
            self._run()
            return
        self.user.hold()
        if "Throw away" in self.sight.offers:
            self._pass()
        elif "Swat" in self.sight.offers:
            self._swat()
        elif "Tackle" in self.sight.offers and self.sight.holder >= 0:
            self._tackle()

    def _from(self, player):
        """Everybody's place and velocity, as that player has them."""
        return self.places - self.places[player], self.speeds - self.speeds[player]

    def _run(self):
        places, speeds = self._from(self.sight.own)
        nearest_at = -(places * speeds.conj()).real / (abs(speeds) ** 2 + 1e-6)
        gaps = abs(places + speeds * nearest_at.clip(DELAY, MOVE_SECONDS))
        gaps[self.is_ours | ~self.is_free] = np.inf
        is_through = gaps.min() > ROOM and self.places[self.sight.own].real > self.line
        self.user.steer(int(is_through), 0)
        if gaps.min() < HIT_RANGE:
            way = (places + speeds * DELAY)[gaps.argmin()]
            self.user.tap(pygame.K_z if way.real > HEAD_ON * abs(way) else pygame.K_c)

    def _pass(self):
        seconds = (self.frames - REACTION_FRAMES) * FRAME
        places, speeds = self._from(self.sight.own)
        gaps = np.minimum(abs(places), abs(places + speeds * MOVE_SECONDS))
        is_rushed = (gaps[~self.is_ours & self.is_free] < RUSH_RANGE).any()
        worths = {key: self._worth(slot) for slot, key in self.sight.keys.items()}
        key = max(worths, key=worths.get)
        if seconds >= FIRST_READ and worths[key] > (
            -np.inf if is_rushed else WANTED - FADING * seconds
        ):
            self.user.tap(key)

    def _worth(self, receiver):
        place, speed, passer = (
            self.places[receiver],
            self.speeds[receiver],
            self.places[self.sight.own],
        )
        is_blocking = self.sight.poses == Pose.BLOCKING
        if is_blocking[receiver] or (place.real < self.line and abs(speed) < 3):
            return -np.inf
        seconds = 0.7 + abs(place + speed - passer) / 28  # until the ball would reach him
        catch = place + speed * seconds
        catch = complex(catch.real, np.clip(catch.imag, 1 - HALF_WIDTH, HALF_WIDTH - 1))
        gaps = abs(self.places + self.speeds * seconds * DRIFT - catch)
        first, second = np.sort(np.where(self.is_ours | is_blocking, np.inf, gaps))[:2]
        depth, opening = catch.real - self.line, min(first, WIDE_OPEN)
        return (
            DEPTH * depth
            + (OPENING - OPEN_DEPTH * depth) * opening
            + SECOND_MAN * min(second, 15)
            + LIT * (receiver in self.sight.lit)
            - RISK * abs(catch - passer) ** 2
        )

    def _swat(self):
        if not self.sight.landing:
            return
        height = self.sight.ball[2]
        seconds = 2 * FRAME * landing_ticks(height, 2 * (height - self.before.ball[2]))
        gaps = abs(self.places + self.speeds * seconds - complex(*self.sight.landing))
        if seconds <= MOVE_SECONDS and gaps[self.is_ours].min() < SWAT_RANGE:
            self.user.tap(pygame.K_SPACE, pygame.K_z)

    def _tackle(self):
        places, speeds = self._from(self.sight.holder)
        man = np.where(self.is_ours, abs(places + speeds * DELAY), np.inf).argmin()
        if self.is_free[man] and abs(places[man] + speeds[man] * MOVE_SECONDS) < LUNGE_RANGE:
            self.user.tap(pygame.K_SPACE, pygame.K_z)
