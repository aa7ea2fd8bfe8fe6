"""The environments, the renderer and the editor's actions."""

import tempfile
from collections.abc import Iterator
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from statistics import median

from rushsim.bench.timing import Timing, seconds_of, sized, typical_seconds
from rushsim.coach.game_slots import WATCHER
from rushsim.lab.design.improve import BUDGET, improve
from rushsim.lab.design.matchups import opponents_of, play_out
from rushsim.lab.design.optimizer import LEAST_BUDGET
from rushsim.playbook import compile_book, load_playbook
from rushsim.playbook.editing.draft import Draft
from rushsim.playbook.editing.trees import put
from rushsim.sim.simulation import Simulation
from rushsim.sim.starts import play_starts

PLAY = "pro/flood-right"


def environments(scale: float) -> Iterator[Timing]:
    if not find_spec("gymnasium") or not find_spec("pettingzoo"):
        return
    from rushsim.envs import benchmarks as stepping

    for name, set_up in (
        ("256 games, 8 players steered", stepping.vector_steps),
        ("the same on two threads", partial(stepping.vector_steps, threads=2)),
        ("one Gymnasium environment", stepping.single_steps),
        ("PettingZoo with 16 agents", stepping.parallel_steps),
    ):
        run = set_up()
        steps = run()
        rounds = [typical_seconds(run) for _ in range(sized(3, scale))]
        yield Timing(name, steps / median(rounds), "steps/s")


def drawing(scale: float) -> Iterator[Timing]:
    from rushsim import render  # first, since it checks which pygame is installed

    # isort: split
    from pygame import Surface

    book = compile_book()
    simulation = Simulation(book, 1, frames=True)
    simulation.listen(WATCHER, whistle=True)
    simulation.start(play_starts(book, PLAY, "23/cover-3", 0))
    simulation.advance()
    clip = render.clip_of(book, simulation.games[0], simulation.frames[0])
    frames = sized(6 * clip.last_tick, scale)

    def show(renderer: render.Renderer) -> None:
        surface = Surface(renderer.size)
        for frame in range(frames):
            renderer.broadcast(surface, clip, frame * clip.last_tick / frames, 1 / 60, insight=True)

    for size in ((1280, 720), (1920, 1080), (3840, 2160)):
        seconds = typical_seconds(partial(show, render.Renderer(size)))
        yield Timing(f"a frame at {size[0]} x {size[1]}", 1000 * seconds / frames, "ms")
    with tempfile.TemporaryDirectory() as folder:
        for kind in ("png", "gif"):
            export = partial(render.export_clip, clip, Path(folder, f"play.{kind}"))
            yield Timing(f"a play as a {kind.upper()}", seconds_of(export), "s")
    seconds = typical_seconds(partial(render.draw_sheet, book.plays))
    yield Timing(f"a sheet of {len(book.plays)} diagrams", seconds, "s")


def editor(scale: float) -> Iterator[Timing]:
    playbook = load_playbook()
    yield Timing("open a play", 1000 * typical_seconds(lambda: Draft(playbook, PLAY)), "ms")
    draft, depths = Draft(playbook, PLAY), iter(range(5, 15))

    def edit() -> None:
        route = [{"route": {"name": "out", "depth": str(next(depths))}}]
        draft.change(draft.sketch.with_tree(put(draft.sketch.tree, ("players", "rwr"), route)))

    yield Timing("edit and check it", 1000 * typical_seconds(edit), "ms")
    versions = [draft.saved_play, draft.sketch.checked()]
    opponents = opponents_of(playbook, draft.saved_play)
    seconds = typical_seconds(lambda: play_out(versions, opponents, range(100)))
    yield Timing("100 plays of both versions against each defense", 1000 * seconds, "ms")
    budget = max(sized(BUDGET, scale), LEAST_BUDGET)
    yield Timing("improve it", seconds_of(lambda: improve(draft.sketch, opponents, budget)), "s")
