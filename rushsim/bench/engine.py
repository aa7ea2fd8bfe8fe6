"""The compiled engine alone, whole and stage by stage."""

import time
from collections.abc import Iterator

import numpy as np

from rushsim.bench.timing import Timing, sized, typical_seconds
from rushsim.coach.game_slots import WATCHER
from rushsim.engine.jit import entry
from rushsim.engine.model.codes import Phase
from rushsim.engine.model.records import Records
from rushsim.engine.model.units import DEFENSE, OFFENSE
from rushsim.engine.stages.act import act
from rushsim.engine.stages.assign import assign
from rushsim.engine.stages.ball import move_ball
from rushsim.engine.stages.contact import resolve_contact
from rushsim.engine.stages.move import move_players
from rushsim.engine.stages.plans import follow_plans
from rushsim.engine.stages.referee import officiate
from rushsim.engine.stages.sense import sense
from rushsim.playbook import CompiledBook, compile_book
from rushsim.sim.simulation import Simulation
from rushsim.sim.starts import Starts, play_starts

WAVE = 128  # games at once: they fit in a core's cache
STAGES = ("follow plans", "assign", "act", "move", "contact", "ball", "referee", "sense")


def all_matchups(book: CompiledBook, reps: int) -> Starts:
    offense, defense = (
        np.array([book.number(play) for play in book.playbooks[0].select("*", side)])
        for side in (OFFENSE, DEFENSE)
    )
    return play_starts(book, offense[:, None, None], defense[:, None], np.arange(reps))


def whole_ticks(scale: float) -> Iterator[Timing]:
    book = compile_book()
    starts, simulation = all_matchups(book, sized(64, scale)), Simulation(book, WAVE, log=False)
    ticks = np.zeros(len(starts), np.int64)

    def play() -> None:
        for first in range(0, len(starts), WAVE):
            simulation.start(starts[first : first + WAVE])
            simulation.advance()
            ticks[first : first + WAVE] = simulation.games["outcome"]["ticks"]

    seconds = typical_seconds(play)
    yield Timing("all matchups, nothing kept", ticks.sum() / seconds, "ticks/s")
    yield Timing("the same", len(starts) / seconds, "plays/s")


@entry
def _run_stage(games: Records, live: Records, stage: int, books: Records) -> None:
    book = books[0]
    for slot in live:
        game = games[slot]
        if stage < 3 and game.ball.down_at:
            continue
        if stage == 0:
            follow_plans(game, book)
        elif stage == 1:
            assign(game, book)
        elif stage == 2:
            act(game, book)
        elif stage == 3:
            move_players(game, book)
        elif stage == 4:
            resolve_contact(game, book)
        elif stage == 5:
            move_ball(game, book)
        elif stage == 6:
            officiate(game, book)
        else:
            sense(game, book)


def play_by_stages(simulation: Simulation, starts: Starts) -> list[float]:
    """Play to the whistle, one stage at a time over all the games; returns each stage's seconds."""
    simulation.listen(WATCHER, ticks=[0])
    simulation.start(starts)
    simulation.advance()
    seconds = [0.0] * len(STAGES)
    while len(live := np.flatnonzero(simulation.situations["phase"] == Phase.LIVE)):
        for stage in range(len(STAGES)):
            began = time.perf_counter()
            _run_stage(simulation.games, live, stage, simulation.book.record)
            seconds[stage] += time.perf_counter() - began
    return seconds


def stages(scale: float) -> Iterator[Timing]:
    book = compile_book()
    starts, simulation = all_matchups(book, sized(32, scale)), Simulation(book, WAVE, log=False)
    play_by_stages(simulation, starts[:WAVE])
    seconds, ticks = np.zeros(len(STAGES)), 0
    for first in range(0, len(starts), WAVE):
        seconds += play_by_stages(simulation, starts[first : first + WAVE])
        ticks += simulation.games["outcome"]["ticks"].sum()
    for name, spent in zip(STAGES, seconds, strict=True):
        yield Timing(name, 1e9 * spent / ticks, "ns a tick")
