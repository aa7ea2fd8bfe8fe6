"""At the whistle: what kind of play it was, and who gets the credit for it."""

from rushsim.engine.basics.geometry import nearest
from rushsim.engine.basics.possession import credit_yards, last_fumble, measure_kick
from rushsim.engine.basics.sides import first_of, opponents
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import Book
from rushsim.engine.model.codes import Ending, KickKind, PlayType, Stage
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import GOAL_LINE, NOBODY, OFFENSE, PASSER
from rushsim.engine.rules.endgame import to_goal


@inlined
def nearest_opponent(game: Game, side: int) -> tuple[int, float]:
    """To the ball, and how far from it."""
    return nearest(game.players, opponents(first_of(side)), game.ball.x, game.ball.y)


@kernel
def _stopper(game: Game, side: int) -> int:
    """Who stopped that side: by a tackle, by knocking the ball loose, or by chasing it out."""
    outcome, fumble = game.outcome, last_fumble(game)
    if outcome.tackler >= 0:
        return outcome.tackler
    if outcome.fumble and fumble.forced_by >= 0 and not fumble.lost:
        return fumble.forced_by
    return game.players.number[nearest_opponent(game, side)[0]]


@inlined
def _credit_pass(game: Game, meant: int) -> None:
    outcome = game.outcome
    outcome.play_type = PlayType.QB_SPIKE if meant == PlayType.QB_SPIKE else PlayType.PASS
    outcome.incomplete_pass = outcome.ending == Ending.INCOMPLETE
    outcome.air_yards = (
        min(outcome.air_yards, to_goal(game.situation)) if outcome.receiver >= 0 else 0
    )
    if outcome.complete_pass:
        outcome.yards_after_catch = outcome.yards_gained - outcome.air_yards


@inlined
def _credit_scrimmage_play(game: Game, book: Book) -> None:
    outcome, passer = game.outcome, game.players.number[PASSER]
    meant = book.plays[game.intents.play[PASSER]].kind
    if outcome.pass_attempt:
        _credit_pass(game, meant)
    elif meant != PlayType.PASS or (outcome.rusher >= 0 and outcome.rusher != passer):
        outcome.play_type = PlayType.QB_KNEEL if meant == PlayType.QB_KNEEL else PlayType.RUN
        outcome.rusher = outcome.rusher if outcome.rusher >= 0 else passer
    elif outcome.yards_gained > 0:
        outcome.play_type, outcome.qb_scramble, outcome.rusher = PlayType.RUN, True, passer
    else:
        outcome.play_type, outcome.sack = PlayType.PASS, True
        outcome.passer, outcome.rusher = passer, NOBODY
        outcome.sacker = outcome.fumbles[0].forced_by if outcome.fumble else _stopper(game, OFFENSE)
    if outcome.fumble_lost and not outcome.interception:
        outcome.return_yards = outcome.fumbles[0 if outcome.fumbles[0].lost else 1].recovery_yards


@inlined
def _credit_kick(game: Game) -> None:
    """One that somebody touched has been measured already."""
    ball, outcome = game.ball, game.outcome
    if outcome.ending == Ending.TOUCHBACK and not outcome.fumble:
        measure_kick(game, GOAL_LINE)
    elif ball.kick != NOBODY and ball.kick != KickKind.FIELD_GOAL:
        measure_kick(game, ball.x)


@inlined
def _award_points(game: Game) -> None:
    outcome, is_try = game.outcome, game.situation.stage == Stage.TRY
    if outcome.touchdown:
        outcome.points[outcome.ball_side] = 2 if is_try else 6
        outcome.scorer = game.players.number[game.ball.holder]
    elif outcome.safety:
        outcome.points[1 - outcome.ball_side] = 1 if is_try else 2
        outcome.scorer = _stopper(game, outcome.ball_side)
    elif outcome.ending == Ending.KICK_GOOD:
        outcome.points[OFFENSE] = 1 if is_try else 3


@inlined
def credit_play(game: Game, book: Book) -> None:
    """The outcome already has its ending and its spot."""
    ball, outcome = game.ball, game.outcome
    is_tackled = ball.tackler >= 0 and not outcome.touchdown
    outcome.tackler = game.players.number[ball.tackler] if is_tackled else NOBODY
    outcome.sacker = NOBODY
    if outcome.ending != Ending.TOUCHBACK:
        credit_yards(game, outcome.spot)
    if outcome.kicker < 0:
        _credit_scrimmage_play(game, book)
    else:
        _credit_kick(game)
    _award_points(game)
