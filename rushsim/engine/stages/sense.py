"""Stage: what everyone perceives, and who thinks next."""

from rushsim.engine.basics.geometry import length, scrimmage
from rushsim.engine.basics.looks import show
from rushsim.engine.basics.possession import can_pass, tuck
from rushsim.engine.basics.sides import first_in
from rushsim.engine.basics.steps import current_step, is_giving
from rushsim.engine.jit import inlined
from rushsim.engine.model.book import Book
from rushsim.engine.model.codes import Action, Look
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import DEFENSE_MASK, OFFENSE_MASK, PASSER, PLAYERS, SIDE, TICK, f32
from rushsim.engine.stages.conditions import first_holding

LINE_SHOWS_AT = 2  # ticks after the snap


@inlined
def _is_escaping(game: Game, book: Book) -> bool:
    """Whether the passer is about to be outside the pocket or at the line."""
    ball, players = game.ball, game.players
    across = ball.y + 0.3 * players.vy[PASSER] - game.situation.across
    past_his_drop = max(scrimmage(game) - ball.x - 7.0, 0.0)
    is_outside = length(across, past_his_drop * 2.0) > book.tuning.pocket_half_width
    is_climbing = players.vx[PASSER] > 3.0 and ball.x + 0.7 * players.vx[PASSER] > scrimmage(game)
    return is_outside or is_climbing


@inlined
def _show_the_play(game: Game, book: Book) -> None:
    """What the backfield and the line give away while the passer has the ball."""
    ball, tick = game.ball, game.situation.tick
    depth = ball.x - scrimmage(game)
    if depth > 0.5:
        tuck(game)
    elif ball.look != Look.RUN and _is_escaping(game, book):
        show(game, Look.ESCAPE)
    elif ball.look == Look.RUN:
        if f32(tick - ball.look_since) * TICK >= book.tuning.fake_seconds:
            show(game, Look.PASS)
    elif ball.look == Look.NOTHING and tick >= LINE_SHOWS_AT:
        firing_out = 0
        for i in range(1, SIDE):
            is_lineman = not game.players.eligible >> i & 1
            firing_out += is_lineman and game.intents.action[i] == Action.BLOCK
        show(game, Look.RUN_BLOCKS if firing_out >= 2 else Look.PASS)
    elif ball.look == Look.RUN_BLOCKS:
        action = game.intents.action[PASSER]
        if action >= Action.CHOOSE or (depth < -4.5 and not is_giving(action)):
            show(game, Look.PASS)


@inlined
def sense(game: Game, book: Book) -> None:
    players, schedule = game.players, game.schedule
    share = TICK / max(book.tuning.perception_seconds, TICK)
    for i in range(PLAYERS):
        players.seen_vx[i] += (players.vx[i] - players.seen_vx[i]) * share
        players.seen_vy[i] += (players.vy[i] - players.seen_vy[i]) * share
    if can_pass(game):
        _show_the_play(game, book)

    # People decide about five times a second, so the sides take turns.
    schedule.due = schedule.alert | (DEFENSE_MASK if game.situation.tick & 1 else OFFENSE_MASK)
    schedule.alert = 0
    choosing = schedule.choosing & schedule.due
    while choosing:
        i = first_in(choosing)
        choosing &= choosing - 1
        step = current_step(game, book, i)
        game.intents.choice[i] = first_holding(game, book, i, step.first_option, step.options)
