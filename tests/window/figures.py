"""What skill is worth in the window: python -m tests.window.figures plays|levels|habit [COUNT]

The scripted player of player.py has only the keys. Nothing is drawn or saved.
"""

import argparse
import os
import tempfile
import time
from contextlib import contextmanager
from unittest.mock import patch

import numpy as np
import pygame

import rushsim
from rushsim.engine.model.units import AWAY, DEFENSE, HOME, OFFENSE
from rushsim.window.game.levels import LADDER
from rushsim.window.game.settings import HUMAN, Settings, get_ready
from tests.window.driving import at_the_menu

KINDS = {
    "runs": (OFFENSE, {rushsim.PlayType.RUN}),
    "passes": (OFFENSE, {rushsim.PlayType.PASS}),
    "defense": (DEFENSE, {rushsim.PlayType.RUN, rushsim.PlayType.PASS}),
}
FAVOURITES = 8  # plays that are tried as a habit


def usual_plays(book, side):
    return [p for p in book.playbooks[HOME].plays.values() if p.side == side and not p.special]


def paired_yards(user, kind, count, seed=1, skilled=True):
    """His yards and the built-in players', on `count` random matchups with the same dice."""
    book, rng, (side, kinds) = Settings().book(), np.random.default_rng(seed), KINDS[kind]
    offense = rng.choice([p.id for p in usual_plays(book, OFFENSE) if p.kind in kinds], count)
    defense = rng.choice([p.id for p in usual_plays(book, DEFENSE)], count)
    starts = rushsim.play_starts(book, offense.tolist(), defense.tolist(), range(count), seed)
    match = rushsim.Match(book, None, None, 1)
    match.play(starts)
    built_in = rushsim.Results(match.take_log().plays["outcome"]).yards

    game = user.practise(offense[0], defense[0], side, playbook=book.playbooks[HOME])
    game.practice.starts = lambda book, played: starts[[played % count]]
    game.finish()
    user.wait()
    for played in range(count):
        user.play_on(lambda played=played: len(game.session.rows) > played, skilled)
    game.leave()
    user.app.pop()
    return np.array([row["yards_gained"] for row in game.session.rows]), built_in


def plays(user, count=1500):
    for kind in KINDS:
        his, theirs = paired_yards(user, kind, count)
        change = rushsim.mean_of(100 * (his - theirs) / theirs.mean())
        print(f"{kind}: {his.mean():.1f} yards against {theirs.mean():.1f}, {change:+.0f}%")


def levels(user, count=20):
    for level in LADDER:
        scores, gains = [], ([], [])
        for seed in range(count):
            game = user.start(coaches=(HUMAN, level.coach), seed=seed)
            user.play_on(lambda: user.is_at_the_end, skilled=True)
            user.press(pygame.K_ESCAPE)
            scores.append(game.stop.down.score)
            for row in game.session.rows:
                if row["play_type"] in ("run", "pass") and row["down"]:
                    gains[row["posteam"] == "away"].append(row["yards_gained"])
        his, theirs = np.transpose(scores)
        print(
            f"{level.title}: won {sum(his > theirs)} and lost {sum(his < theirs)} of {count}, "
            f"{his.mean():.1f} to {theirs.mean():.1f}, "
            f"margin {rushsim.mean_of(his - theirs):+.0f}, "
            f"{np.mean(gains[HOME]):.1f} yards a play to {np.mean(gains[AWAY]):.1f}",
            flush=True,
        )


class Habit(rushsim.BatchCoach):
    """Calls one play all game, on every down but the last. Each slot has its own."""

    sides = ("offense",)

    def __init__(self, numbers):
        self.numbers = numbers

    def call_play(self, views, orders):
        rows = (views.down > 0) & (views.down < views.book.rules.downs)
        orders[rows].call(np.take(self.numbers, views.slots[rows], mode="wrap"))


def habit(user, count=80):
    """First downs by the built-in players, against callers who have no reflexes to help them."""
    book = Settings().book()
    run = rushsim.simulate_plays(reps=20, playbook="modern", rules="arcade", workers=1)
    means = run.plays.group_by("offense_play").aggregate([("yards_gained", "mean")])
    best = means.sort_by("yards_gained_mean")["offense_play"].to_pylist()[-FAVOURITES:]
    numbers = [book.number(play, HOME) for play in best]
    for caller in ("baseline", "equilibrium", "adaptive", "champion"):
        _, coach = get_ready(book, (HUMAN, caller), lambda *_: None)
        match = rushsim.Match(book, rushsim.prepare_coach(Habit(numbers), book), coach, count)
        match.play(rushsim.game_starts(book, range(count), 1))
        log = match.take_log().plays
        is_his = (log["situation"]["offense"] == HOME) & (log["situation"]["down"] == 1)
        print(f"{caller}: {rushsim.mean_of(rushsim.Results(log['outcome']).yards[is_his]):.1f}")


class NoThread:
    """Does the work at once. On a busy machine, starting a thread takes longer than a tick."""

    def __init__(self, target, daemon):
        self.start = target

    def is_alive(self):
        return False

    def join(self, seconds):
        pass


@contextmanager
def hurried_user():
    """At a window that leaves out the slow work on which no play depends."""
    with (
        tempfile.TemporaryDirectory() as data,
        patch("rushsim.window.ui.tasks.Thread", NoThread),
        patch("pygame_gui.UIManager.update", lambda *_: None),
        patch("rushsim.window.game.saves.GameSaver.keep", lambda *_: None),
        patch("rushsim.window.game.summary.home_chances", side_effect=rushsim.RushsimError("")),
    ):
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", RUSHSIM_DATA_DIR=data)
        yield at_the_menu()


def main():
    figures = {each.__name__: each for each in (plays, levels, habit)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("figure", choices=figures)
    parser.add_argument("count", type=int, nargs="?", help="plays of each kind, or games")
    asked = parser.parse_args()
    with hurried_user() as user:
        figures[asked.figure](user, *filter(None, [asked.count]))
    print(f"{time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
