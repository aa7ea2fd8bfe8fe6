"""Running plays and games for tests, and reading the engine's raw log."""

from functools import cache

import numpy as np

import rushsim
from rushsim.engine.model.units import TICK

BOOK = cache(rushsim.compile_book)


def play_out(
    offense="*", defense="*", reps=1, *, book=None, coach=None, film=False, seed=1, **situation
):
    """The log of those matchups. Globs and lists of ids both work, and the offense is home."""
    book = book or BOOK()
    sides = [
        book.playbooks[side].select(plays, side) if isinstance(plays, str) else plays
        for side, plays in enumerate((offense, defense))
    ]
    numbers = [np.array([book.number(play, side) for play in sides[side]]) for side in (0, 1)]
    grid = numbers[0][:, None, None], numbers[1][:, None], np.arange(reps)
    starts = rushsim.play_starts(book, *grid, seed, rushsim.Situation(**situation))
    coaches = [rushsim.prepare_coach(each, book, team) for team, each in enumerate((coach, None))]
    match = rushsim.Match(book, *coaches, size=256, film=film)
    match.play(starts)
    return match.take_log()


def outcomes(*args, **keywords):
    """Outcome records, by offensive play, then defensive play, then repetition."""
    plays = play_out(*args, **keywords).plays
    return plays["outcome"][np.argsort(plays["game_id"])]


def log_games(count, book=None, seed=1, film=False):
    """The log, and the final situations."""
    book = book or BOOK()
    simulation = rushsim.Simulation(book, count, film=film)
    simulation.start(rushsim.game_starts(book, range(count), seed))
    simulation.advance()
    assert simulation.over.all()
    return simulation.take_log(), simulation.situations


def play_games(count, book=None, seed=1):
    """The play rows, in order, and the final situations."""
    log, finals = log_games(count, book, seed)
    return log.plays, finals


def percent(flags):
    return 100 * np.mean(flags)


def family(name):
    return [play.id for play in BOOK().playbooks[0].plays.values() if play.family == name]


def tagged(tag):
    plays = BOOK().playbooks[0].plays.values()
    return [play.id for play in plays if tag in play.tags and not play.special]


class Film:
    """Motion from positions alone, by central differences. Ends of plays are NaN."""

    def __init__(self, log):
        self.lengths = log.plays["outcome"]["ticks"] + 1
        self.snaps = np.cumsum(self.lengths) - self.lengths
        self.tick = np.arange(len(log.film)) - self.by_frame(self.snaps)
        self.is_whistle = self.tick == self.by_frame(self.lengths) - 1
        self.place = log.film["x"].astype(float) + 1j * log.film["y"]
        self.velocity = self._rate(self.place)
        self.acceleration = self._rate(self.velocity)
        self.speed = abs(self.velocity)

    def by_frame(self, by_play):
        return np.repeat(by_play, self.lengths, axis=0)

    def _rate(self, values):
        rate = (np.roll(values, -1, 0) - np.roll(values, 1, 0)) / (2 * float(TICK))
        rate[(self.tick == 0) | self.is_whistle] = np.nan
        return rate

    def moved(self, ticks):
        """[play, player]: the displacement from the snap to that tick."""
        return self.place[self.snaps + np.minimum(ticks, self.lengths - 1)] - self.place[self.snaps]
