"""What Python calls. Arrays are by game, then by agent."""

from pathlib import Path

from rushsim.engine import jit
from rushsim.engine.loop import advance, begin
from rushsim.engine.model.records import Records
from rushsim.engine.model.units import NOBODY
from rushsim.engine.orders import obey
from rushsim.engine.sight import see_parts
from rushsim.engine.version import source_version
from rushsim.envs.kernels.actions import clear_orders, decode, first_bad_action
from rushsim.envs.kernels.episodes import draw_start, has_ended, pay
from rushsim.envs.kernels.expert import follow, note_actions, set_off
from rushsim.envs.kernels.observation import NEEDED, describe
from rushsim.envs.kernels.prefetch import prefetch

_VERSION = source_version(Path(__file__).parent)
_BLOCK = 16  # games taken through a whole step together, while they are in a near cache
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
def follow_games(
    games: Records,
    shadows: Records,
    slots: Records,
    is_told: Records,
    spare: Records,
    tasks: Records,
    books: Records,
) -> None:
    """Bring those shadows up to their games, with the expert's orders that still stand."""
    for slot in slots:
        spare[0] = shadows[slot]
        shadows[slot] = games[slot]
        follow(shadows[slot], spare[0], books[0], tasks[0], is_told[slot])


@entry
def set_off_shadows(shadows: Records, slots: Records, tasks: Records) -> None:
    for slot in slots:
        set_off(shadows[slot], tasks[0])


@entry
def read_shadows(
    games: Records,
    shadows: Records,
    slots: Records,
    is_first: bool,
    tasks: Records,
    books: Records,
    actions: Records,
) -> None:
    for slot in slots:
        for team in range(tasks[0].teams):
            note_actions(
                games[slot], shadows[slot], books[0], tasks[0], team, is_first, actions[slot]
            )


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
    share: Records,
    parts: int,
    restart: Records,
    is_acting: bool,
    observations: Records,
    masks: Records,
) -> int:
    """Those `parts` of a step, for the games from `share[0]` up to `share[1]`.

    Where a coach needs Python, the caller does PLAY himself. The games in `restart` begin anew,
    and if `is_acting` the others take their actions. Returns NOBODY, or the index of any game's
    action that is not in the space, in which case nothing has changed.
    """
    task, book, view = tasks[0], books[0], spare[0]
    bad = first_bad_action(task, actions) if is_acting and parts & ACT else NOBODY
    if bad != NOBODY:
        return bad
    heard = (1 << task.teams) - 1 if is_acting else 0
    for first in range(share[0], share[1], _BLOCK):
        last = min(first + _BLOCK, share[1])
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
            advance(games[first:last], frames, film, logs, wakes, books, heard)
        for slot in range(first, last if parts & REPORT else first):
            if not is_acting and not restart[slot]:
                continue
            for team in range(task.teams - 1, -1, -1):  # the home team last: its view is paid
                see_parts(games, slot, team, spare, 0, NEEDED)
                describe(view, book, tasks, team, observations[slot], masks[slot])
            if slot + _BLOCK < share[1]:
                prefetch(games, slot + _BLOCK)
            rewards[slot], ended[slot] = pay(view, episodes[slot], task), has_ended(view)
    return NOBODY
