"""Man and zone coverage. Defenders go by where receivers are and seem to be going."""

from rushsim.engine.behaviours.running import run_at, want
from rushsim.engine.book import Book, Step
from rushsim.engine.codes import Mark
from rushsim.engine.geometry import FAR, clamp, in_bounds, length, nearest, scrimmage
from rushsim.engine.jit import inlined, kernel, lowest_bit
from rushsim.engine.state import Game
from rushsim.engine.units import PASSER


@inlined
def _shadow(game: Game, i: int, x: float, y: float, vx: float, vy: float, gain: float) -> None:
    """Keep pace with a moving point while closing on it."""
    x, y = in_bounds(x + vx / gain, y + vy / gain, 0.5)
    want(game, i, (x - game.players.x[i]) * gain, (y - game.players.y[i]) * gain)


@kernel
def cover(game: Game, book: Book, i: int, step: Step) -> None:
    players, tuning, line = game.players, book.tuning, scrimmage(game)
    if game.minds.man[i] == Mark.NEAREST:
        receiver, _ = nearest(players, players.eligible, players.x[i], players.y[i])
    else:
        receiver = players.marks[game.minds.man[i] & 3] & 7
    vx, vy = players.seen_vx[receiver], players.seen_vy[receiver]

    # He gives a cushion while the receiver may yet go deep, and closes once the route breaks.
    threat = 1.0 if game.situation.tick < 12 else clamp(vx / 6.0, 0.2, 1.0)
    x = players.x[receiver] + step.size * threat + vx * tuning.man_anticipation
    if x < line + tuning.man_floor:
        x, vx = line + tuning.man_floor, 0.0
    gain = tuning.man_gain * (0.3 + players.skill[i])
    _shadow(game, i, x, players.y[receiver], vx, vy, gain)


@kernel
def zone(game: Game, book: Book, i: int, step: Step) -> None:
    """Drop to the landmark, then lean toward the receiver who threatens it most."""
    players, tuning, line = game.players, book.tuning, scrimmage(game)
    x, y, radius = game.minds.goal_x[i], game.minds.goal_y[i], step.size
    threat_x, threat_y, threat_vx, threat_vy, least, deepest = x, y, 0.0, 0.0, FAR, -FAR
    receivers = players.eligible
    while receivers:
        r = lowest_bit(receivers) & 7
        receivers &= receivers - 1
        vx, vy = players.seen_vx[r], players.seen_vy[r]
        to_x, to_y = players.x[r] + vx * 0.6, players.y[r] + vy * 0.6
        short = max(x - to_x, 0.0) if step.deep else to_x - x
        apart = length(short, to_y - y)
        if abs(to_y - y) < radius * 1.3:
            deepest = max(deepest, players.x[r] + vx * tuning.deep_anticipation)
        if (apart < least) & (to_x > line - 2.0):
            threat_x, threat_y, threat_vx, threat_vy, least = to_x, to_y, vx, vy, apart
    pull = (
        clamp(2.0 * (1.4 - least / radius), 0.0, 1.0) * tuning.zone_pull * (0.3 + players.skill[i])
    )
    pull = min(pull, 1.0)
    y += clamp(threat_y - y, -radius, radius) * pull
    if step.deep:
        x, threat_vx = max(x, deepest + tuning.deep_cushion), 0.0
    else:
        x += clamp(threat_x + 1.0 - x, -0.5 * radius, 0.7 * radius) * pull
    _shadow(game, i, x, y, 0.3 * threat_vx * pull, 0.3 * threat_vy * pull, tuning.zone_gain)
    if least > radius and deepest < x - tuning.deep_cushion:
        run_at(game, i, x, y, step.pace * tuning.drop_pace, 0.0)


@inlined
def spy(game: Game, i: int) -> None:
    """Mirror the passer from a few yards off the line."""
    y = game.players.y[PASSER] + 0.5 * game.players.seen_vy[PASSER]
    run_at(game, i, scrimmage(game) + 4.0, y, 0.8, 0.0)
