"""Taking possession of a ball, and the scramble for a loose one."""

from rushsim.engine.basics.dice import chance
from rushsim.engine.basics.geometry import ahead, is_out, nearest, scrimmage
from rushsim.engine.basics.possession import (
    give_to_runner,
    go_down,
    go_down_at,
    last_fumble,
    lose_fumble,
    measure_kick,
)
from rushsim.engine.basics.sides import side_of
from rushsim.engine.basics.steps import start_action
from rushsim.engine.behaviours.openness import RELEASE_HEIGHT
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import Book
from rushsim.engine.model.codes import Action, Ending, Happening, KickKind, Stage
from rushsim.engine.model.log import note
from rushsim.engine.model.state import Game
from rushsim.engine.model.status import MAX_FUMBLES
from rushsim.engine.model.units import (
    DEFENSE,
    EVERYONE,
    GOAL_LINE,
    NOBODY,
    OFFENSE,
    SIDE,
    f32,
)
from rushsim.engine.rules.periods import warning_at

KNEELING_TICKS, FALLING_TICKS = 6, 4
ONSIDE_YARDS = f32(10)
SQUIRTING_TICKS = 3  # before anybody can get to a loose ball
RECOVERY_REACH = f32(1.1)  # yd


@kernel
def run_with_it(game: Game, book: Book, i: int) -> None:
    """He has the ball. If he took it away in his own end zone, he kneels."""
    give_to_runner(game, i)
    start_action(game, book, i, Action.CARRY, NOBODY)
    if i >= SIDE and game.ball.x > GOAL_LINE + 1.0 and not game.ball.brought_out:
        go_down(game, Ending.DOWNED.value, KNEELING_TICKS)


@inlined
def _take_loose_kick(game: Game, book: Book, i: int) -> None:
    ball = game.ball
    is_onside = ball.kick != KickKind.PUNT and ball.x >= scrimmage(game) + ONSIDE_YARDS
    is_short = ball.kick == KickKind.ONSIDE
    if side_of(i) == DEFENSE:
        game.outcome.returner = game.players.number[i]
        note(game, Happening.KICK_RECEIVED, i, NOBODY, 0)
    run_with_it(game, book, i)
    measure_kick(game, ball.x)
    if side_of(i) == OFFENSE or is_short:
        go_down_at(game, Ending.DOWNED.value, FALLING_TICKS, ball.x)
    if side_of(i) == OFFENSE and ball.x <= 0.0:
        ball.brought_out, ball.exchanges = True, 1  # a safety
    elif side_of(i) == OFFENSE and not is_onside:
        ball.side, ball.exchanges = DEFENSE, 1  # the kicking team may only down it


@inlined
def _is_for_fumbler_only(game: Game, book: Book) -> bool:
    """Whether a teammate may not advance this fumble, lest a team gain by fumbling on purpose."""
    situation = game.situation
    is_last_down = situation.down >= book.rules.downs and game.ball.exchanges == 0
    is_late = situation.clock <= warning_at(situation, book.rules) or situation.stage == Stage.TRY
    return (is_last_down or is_late) and not game.outcome.muffed


@inlined
def _recover_fumble(game: Game, book: Book, i: int) -> None:
    ball, outcome, forward = game.ball, game.outcome, ahead(i)
    is_own, fumbled_at = side_of(i) == ball.side, ball.gained_x
    last_fumble(game).recovered_by = game.players.number[i]
    if not is_own:
        lose_fumble(game)
    if side_of(i) == OFFENSE:
        note(game, Happening.FUMBLE_OFFENSE_RECOVERED, i, NOBODY, 0)
    else:
        note(game, Happening.FUMBLE_DEFENSE_RECOVERED, i, NOBODY, 0)
    run_with_it(game, book, i)
    is_kickers = not is_own and outcome.muffed and outcome.kicker >= 0
    is_dead = is_kickers or outcome.fumble_count == MAX_FUMBLES
    if is_own and game.players.number[i] != outcome.fumbler and _is_for_fumbler_only(game, book):
        x = forward * min(forward * ball.x, forward * fumbled_at)
        go_down_at(game, Ending.DOWNED.value, FALLING_TICKS, x)
    elif is_dead or not chance(game, book.tuning.scoop_chance):
        go_down_at(game, Ending.DOWNED.value, FALLING_TICKS, ball.x)


@kernel
def scramble_for_ball(game: Game, book: Book) -> None:
    ball = game.ball
    if (
        game.situation.tick - ball.since < SQUIRTING_TICKS
        or ball.z > RELEASE_HEIGHT
        or ball.kick == KickKind.FIELD_GOAL
    ):
        return
    i, apart = nearest(game.players, EVERYONE, ball.x, ball.y)
    if (
        apart > RECOVERY_REACH
        or is_out(ball.x, ball.y)
        or not chance(game, book.tuning.recovery_chance)
    ):
        return
    if ball.kick != NOBODY:
        _take_loose_kick(game, book, i)
    else:
        _recover_fumble(game, book, i)
