"""What Python calls. Arrays are by game, then by agent."""

from pathlib import Path

from rushsim.engine import jit
from rushsim.engine.loop import advance, begin
from rushsim.engine.model.records import Records
from rushsim.engine.model.units import HOME, NOBODY
from rushsim.engine.orders import obey
from rushsim.engine.sight import see
from rushsim.engine.version import source_version
from rushsim.envs.kernels.actions import clear_orders, decode, first_bad_action
from rushsim.envs.kernels.episodes import draw_start, has_ended, pay
from rushsim.envs.kernels.observation import describe

_VERSION = source_version(Path(__file__).parent)
_BLOCK = 64  # games taken through a whole step together, while they are in a near cache
ACT, PLAY, REPORT = 1, 2, 4  # a step: give the orders, run the games, then observe and pay


def entry(function: jit.F) -> jit.F:
    return jit.entry(function, _VERSION, allocates=False)


@entry
def write_orders(
    views: Records, team: int, tasks: Records, books: Records, actions: Records, orders: Records
) -> int:
    """Returns NOBODY, or the index of an action that is not in the space."""
    bad = first_bad_action(tasks[0], actions)
    for k in range(len(views) if bad == NOBODY else 0):
        decode(views[k], books[0], tasks[0], team, actions[k], orders[k])
    return bad


@entry
def describe_views(
    views: Records,
    rows: Records,
    team: int,
    tasks: Records,
    books: Records,
    observations: Records,
    masks: Records,
) -> None:
    for k in range(len(views)):
        describe(views[k], books[0], tasks, team, observations[rows[k]], masks[rows[k]])


@entry
def draw_starts(
    episodes: Records,
    slots: Records,
    tasks: Records,
    starts: Records,
    spare: Records,
    drawn: Records,
) -> None:
    for k in range(len(slots)):
        drawn[k] = draw_start(episodes[slots[k]], tasks[0], starts, spare[0])


@entry
def step_games(
    games: Records,
    episodes: Records,
    tasks: Records,
    books: Records,
    starts: Records,
    spare: Records,
    frames: Records,
    film: Records,
    logs: Records,
    wakes: Records,
    actions: Records,
    rewards: Records,
    ended: Records,
    parts: int,
    restart: Records,
    is_acting: bool,
    observations: Records,
    masks: Records,
) -> int:
    """Those `parts` of a step. Where a coach needs Python, the caller does PLAY himself.

    The games in `restart` begin anew, and if `is_acting` the others take their actions. Returns
    NOBODY, or the index of an action that is not in the space, in which case nothing has changed.
    """
    task, book, view = tasks[0], books[0], spare[0]
    bad = first_bad_action(task, actions) if is_acting and parts & ACT else NOBODY
    if bad != NOBODY:
        return bad
    for first in range(0, len(games), _BLOCK):
        last = min(first + _BLOCK, len(games))
        for slot in range(first, last if parts & ACT else first):
            game = games[slot]
            if restart[slot] and parts & PLAY:
                begin(game, draw_start(episodes[slot], task, starts, view), book)
            elif is_acting and not restart[slot]:
                for team in range(task.teams):
                    clear_orders(task)
                    decode(game, book, task, team, actions[slot], task.orders)
                    obey(game, book, game.situation.offense ^ team, task.orders)
        if parts & PLAY:
            logs[0].play_count = logs[0].event_count = 0
            advance(games[first:last], frames, film, logs, wakes, books, int(is_acting) << HOME)
        for slot in range(first, last if parts & REPORT else first):
            if not is_acting and not restart[slot]:
                continue
            for team in range(task.teams - 1, -1, -1):  # the home team last: its view is paid
                see(games, slot, team, spare, 0)
                describe(view, book, tasks, team, observations[slot], masks[slot])
            rewards[slot], ended[slot] = pay(view, episodes[slot], task), has_ended(view)
    return NOBODY
