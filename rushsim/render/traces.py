"""Where players really run when one play meets another."""

from collections.abc import Sequence

import numpy as np

from rushsim.engine.model.units import OFFENSE, PLAYERS, SIDE
from rushsim.playbook import Play, Playbook, compile_book
from rushsim.render.diagram import Trace
from rushsim.sim.simulation import Simulation
from rushsim.sim.starts import Situation, play_starts

TRACED_TICKS = 40  # after this everybody is only chasing the ball


def trace_plays(
    playbook: Playbook, plays: Sequence[Play], against: Play, reps: int, seed: int
) -> tuple[dict[str, list[Trace]], dict[str, str]]:
    """By play id: every player's path in each repetition, and the mean gain in words."""
    book = compile_book(playbook)
    simulation = Simulation(book, reps, frames=True)
    traces: dict[str, list[Trace]] = {}
    captions = {}
    for play in plays:
        offense, defense = (play, against) if play.side == OFFENSE else (against, play)
        simulation.start(
            play_starts(book, offense.id, defense.id, np.arange(reps), seed, Situation())
        )
        simulation.advance()
        rows, traces[play.id] = simulation.take_log().plays, []
        for row in rows:
            frames = simulation.frames[
                row["game_id"], : min(row["outcome"]["ticks"], TRACED_TICKS) + 1
            ]
            paths = np.stack([frames["y"].T, frames["x"].T - row["situation"]["yardline"]], axis=2)
            traces[play.id] += [
                (i // SIDE, tuple(map(tuple, paths[i].tolist()))) for i in range(PLAYERS)
            ]
        gain = rows["outcome"]["yards_gained"].mean()
        captions[play.id] = f"{gain:.1f} yards a play in {reps} against {against.id}"
    return traces, captions
