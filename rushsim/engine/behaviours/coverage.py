"""Man and zone coverage. Defenders go by where receivers are and seem to be going."""

from rushsim.engine.basics.geometry import (
    FAR,
    clamp,
    in_bounds,
    length,
    nearest,
    per_length,
    scrimmage,
)
from rushsim.engine.basics.sides import first_in, slot_of
from rushsim.engine.behaviours.running import run_at, want
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import Book, Step
from rushsim.engine.model.codes import Look, Mark
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import PASSER

STEM_TICKS = 12  # until then any route may still be a deep one


@inlined
def _stay_over(game: Game, book: Book, i: int, receiver: int, cushion: float) -> float:
    """The speed downfield that keeps him that far over the receiver, who may yet speed up."""
    players, tuning = game.players, book.tuning
    vx = players.seen_vx[receiver]
    error = players.x[receiver] + cushion - players.x[i]
    return vx * (tuning.bail_share if vx > 0.0 else 1.0) + error * tuning.depth_gain


@inlined
def _want_in_bounds(game: Game, i: int, vx: float, vy: float) -> None:
    x, y = game.players.x[i], game.players.y[i]
    to_x, to_y = in_bounds(x + 0.5 * vx, y + 0.5 * vy, 0.5)
    want(game, i, 2.0 * (to_x - x), 2.0 * (to_y - y))


@kernel
def cover(game: Game, book: Book, i: int, step: Step) -> None:
    players, tuning = game.players, book.tuning
    if game.intents.man[i] == Mark.NEAREST:
        receiver, _ = nearest(players, players.eligible, players.x[i], players.y[i])
    else:
        receiver = slot_of(players.marks[game.intents.man[i]])

    # He gives a cushion while the receiver may yet go deep, and closes once the route breaks.
    is_early = game.situation.tick < STEM_TICKS
    threat = 1.0 if is_early else clamp(players.seen_vx[receiver] / 6.0, 0.2, 1.0)
    vx = _stay_over(game, book, i, receiver, step.yards * threat)
    floor = 1.5 * (scrimmage(game) + tuning.man_floor - players.x[i])
    vx = max(vx, floor, -1.5 if is_early else -FAR)

    aside = players.y[receiver] - players.y[i]
    vy = players.seen_vy[receiver] + aside * tuning.man_gain / (1.0 + 0.12 * abs(aside))
    _want_in_bounds(game, i, vx, vy)


@kernel
def zone(game: Game, book: Book, i: int, step: Step) -> None:
    """Drop to the landmark under control, and lean toward the receiver who threatens it most."""
    players, tuning, line = game.players, book.tuning, scrimmage(game)
    x, y, radius = game.intents.goal_x[i], game.intents.goal_y[i], step.yards
    threat_x, threat_y, least, bail = x, y, FAR, -FAR
    receivers = players.eligible
    while receivers:
        r = first_in(receivers)
        receivers &= receivers - 1
        to_x = players.x[r] + players.seen_vx[r] * tuning.zone_anticipation
        to_y = players.y[r] + players.seen_vy[r] * tuning.zone_anticipation
        apart = length(max(x - to_x, 0.0) if step.deep else to_x - x, to_y - y)
        if step.deep and abs(to_y - y) < radius * 1.2:
            bail = max(bail, _stay_over(game, book, i, r, tuning.deep_cushion))
        if (apart < least) & (to_x > line - 2.0):
            threat_x, threat_y, least = to_x, to_y, apart
    pull = clamp(2.0 * (1.5 - least / radius), 0.0, 1.0) * tuning.zone_pull
    y += clamp(threat_y - y, -radius, radius) * pull
    if not step.deep:
        x += clamp(threat_x + 1.0 - x, -0.5 * radius, 0.7 * radius) * pull
    elif game.intents.read[i] == Look.RUN_BLOCKS:
        x = players.x[i] - 1.0
    vx, vy = (x - players.x[i]) * tuning.zone_gain, (y - players.y[i]) * tuning.zone_gain
    pace = step.pace * (tuning.drop_pace + (tuning.match_pace - tuning.drop_pace) * pull)
    scale = min(1.0, players.top_speed[i] * pace * per_length(vx, vy))
    vx = min(vx * scale, tuning.backpedal_speed) if step.deep else vx * scale
    _want_in_bounds(game, i, max(vx, bail), vy * scale)


@inlined
def spy(game: Game, i: int) -> None:
    """Mirror the passer from a few yards off the line."""
    y = game.players.y[PASSER] + 0.5 * game.players.seen_vy[PASSER]
    run_at(game, i, scrimmage(game) + 4.0, y, 0.8, 0.0)
