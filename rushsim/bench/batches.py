"""Runs through the Python calls, on one core and with their results written."""

import statistics
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from rushsim.bench.timing import ROUNDS, Timing, seconds_of, sized
from rushsim.coach.answers import Switch
from rushsim.coach.base import Coach, defines
from rushsim.coach.loading.discovery import find_coach, installed_coaches
from rushsim.coach.orders import Answer
from rushsim.coach.views.single import View
from rushsim.lab.study import installed_studies, run_study
from rushsim.playbook import compile_book
from rushsim.runs.run import Run
from rushsim.runs.simulate import simulate_games, simulate_plays
from rushsim.training.prepare import prepare_coach


class Simple(Coach):
    """One call and one adjustment a play."""

    wake_at = (3,)
    sides = ("offense",)

    def call_play(self, view: View) -> Answer:
        return "pro/flood-right" if view.down == 1 else None

    def adjust(self, view: View) -> Answer:
        is_blitz = (view.velocities[view.opponents, 0] < -0.5).sum() >= 4
        if is_blitz and view.formation == "pro":
            return Switch("pro/screen-left", players=["QB", "RB", "FB"])
        return None


def _ticks_a_second(simulate: Callable[..., Run], **settings: Any) -> float:
    with tempfile.TemporaryDirectory() as folder:
        summary = simulate(out=folder, **{"workers": 1} | settings).summary
    return float(summary["ticks"] / summary["seconds"])


def batches(scale: float) -> Iterator[Timing]:
    plays = partial(simulate_plays, reps=sized(200, scale))
    games = partial(simulate_games, games=sized(1000, scale))
    for name, simulate, settings in (
        ("plays", plays, {}),
        ("plays, two workers", plays, {"workers": 2}),
        ("plays with tracking", plays, {"tracking": True, "reps": sized(20, scale)}),
        ("plays with a simple coach", plays, {"offense_ai": Simple, "reps": sized(60, scale)}),
        ("games", games, {}),
        ("games, two workers", games, {"workers": 2}),
        ("games with a simple coach", games, {"home": Simple, "games": sized(400, scale)}),
    ):
        rates = [_ticks_a_second(simulate, **settings) for _ in range(ROUNDS)]
        yield Timing(name, statistics.median(rates), "ticks/s")


def coaches(scale: float) -> Iterator[Timing]:
    """Each installed coach on both sides that it plays, for about two seconds."""
    for name in installed_coaches():
        if not defines(find_coach(name).kind, "adjust"):  # single plays would not wake him
            games = partial(simulate_games, home=name, away=name, games=sized(400, scale))
            yield Timing(f"{name}, in games", _ticks_a_second(games), "ticks/s")
            continue
        simulate = partial(simulate_plays, offense_ai=name, defense_ai=name)
        guess = _ticks_a_second(simulate, defense="*/cover-3,*/pinch", reps=1)
        reps = sized(round(guess / 15_000), scale)
        yield Timing(name, _ticks_a_second(simulate, reps=reps), "ticks/s")


def training(scale: float) -> Iterator[Timing]:
    book = compile_book()
    for name in installed_coaches():
        train = partial(prepare_coach, name, book, workers=2, fresh=True)
        yield Timing(f"{name}, two cores", seconds_of(train), "s")


def studies(scale: float) -> Iterator[Timing]:
    for name in installed_studies():
        with tempfile.TemporaryDirectory() as folder:
            run = partial(run_study, name, folder, workers=2, quick=scale < 1)
            yield Timing(f"{name}, two cores", seconds_of(run), "s")
