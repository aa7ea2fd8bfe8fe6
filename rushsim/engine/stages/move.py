"""Stage: everyone turns his velocity toward the one he wants, as far as legs and grip allow."""

from rushsim.engine.basics.geometry import clamp, length, per_length
from rushsim.engine.jit import kernel
from rushsim.engine.model.book import Book
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import PLAYERS, TICK


@kernel
def move_players(game: Game, book: Book) -> None:
    players, intents, rolls, tuning = game.players, game.intents, game.rolls, book.tuning
    tick, holder = game.situation.tick, game.ball.holder
    grip, burst, sprint_rate = tuning.grip, tuning.burst, 1.0 / tuning.sprint_seconds
    carrying, stumbling, jostle = tuning.carrying_pace, tuning.stumbling_pace, tuning.jostle
    for i in range(PLAYERS):
        seconds = clamp(TICK - rolls.delay[i], 0.0, TICK)
        rolls.delay[i] = max(rolls.delay[i] - TICK, 0.0)
        veer = rolls.veer[i]
        rolls.veer[i] = veer * 0.85
        top = players.top_speed[i] * (carrying if i == holder else 1.0)
        limit = top * (stumbling if tick < players.stumble_until[i] else 1.0)

        want_x = intents.want_vx[i] - veer * intents.want_vy[i]
        want_y = intents.want_vy[i] + veer * intents.want_vx[i]
        allowed = min(1.0, limit * per_length(want_x, want_y))
        vx, vy = players.vx[i], players.vy[i]
        ax, ay = want_x * allowed - vx, want_y * allowed - vy
        held = min(1.0, grip * seconds * per_length(ax, ay))
        new_vx = vx + ax * held + players.push_x[i]
        new_vy = vy + ay * held + players.push_y[i]
        players.push_x[i] = players.push_y[i] = 0.0

        speed = length(vx, vy)
        reachable = speed + min(burst, (top - speed) * sprint_rate) * seconds
        driven = min(1.0, reachable * per_length(new_vx, new_vy))
        ax, ay = new_vx * driven - vx, new_vy * driven - vy
        borne = min(1.0, jostle * TICK * per_length(ax, ay))
        new_vx, new_vy = vx + ax * borne, vy + ay * borne
        players.x[i] += (vx + new_vx) * 0.5 * seconds
        players.y[i] += (vy + new_vy) * 0.5 * seconds
        players.vx[i], players.vy[i] = new_vx, new_vy
    game.situation.tick += 1
