"""Tell what the defense is running now, whatever it showed at the snap.

Each of its plays is imagined for a moment from the real positions. When that moment has passed,
the plays under which the defenders would have moved as they did gain belief.
"""

import numpy as np

import rushsim
from rushsim_ai.toolkit.pairs import Array

GLIMPSES = 2  # of each play
COST = GLIMPSES / 10  # in rollouts: a glimpse is under a tenth as long as a play
SLIP = 0.5  # yards a second by which a defender may differ from his play's glimpses
SHARPNESS = 2.0  # the power by which a play's odds fall with each man's miss
CHANGE = 0.5  # the chance that the defense has left the play that it first showed


def foresee(views: rushsim.Views, plays: Array, ticks: int) -> Array:
    """[games, play, 8, 2]: the defenders' velocities after that many ticks under each play."""
    guesses = np.where(plays >= 0, plays, plays[:, :1]).repeat(GLIMPSES, axis=1)
    futures = views.imagine(guesses, guesses.shape[1])
    futures.step(ticks)
    velocities = futures.views.velocities[:, rushsim.DEFENSE_PLAYERS].reshape(
        *plays.shape, GLIMPSES, rushsim.TEAM_SIZE, 2
    )
    foreseen: Array = velocities.mean(axis=2)
    return foreseen


def revise(views: rushsim.Views, plays: Array, belief: Array, foreseen: Array) -> Array:
    """The belief after seeing how they move. One man's odd step counts for little."""
    misses = ((foreseen - views.velocities[:, None, rushsim.DEFENSE_PLAYERS]) ** 2).sum(axis=3)
    surprise = SHARPNESS * np.log1p(misses / SLIP**2).sum(axis=2, dtype=float)
    is_play = plays >= 0
    prior = (1 - CHANGE) * belief + CHANGE * is_play / is_play.sum(axis=1, keepdims=True)
    odds = prior * np.exp(surprise.min(axis=1, keepdims=True) - surprise)
    revised: Array = odds / odds.sum(axis=1, keepdims=True)
    return revised
