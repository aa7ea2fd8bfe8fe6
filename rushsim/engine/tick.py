"""One tick."""

from rushsim.engine.jit import inlined
from rushsim.engine.model.book import Book
from rushsim.engine.model.state import Game
from rushsim.engine.stages.act import act
from rushsim.engine.stages.assign import assign
from rushsim.engine.stages.ball import move_ball
from rushsim.engine.stages.contact import resolve_contact
from rushsim.engine.stages.move import move_players
from rushsim.engine.stages.plans import follow_plans
from rushsim.engine.stages.referee import officiate
from rushsim.engine.stages.sense import sense


@inlined
def tick(game: Game, book: Book) -> None:
    """Advance one game by a tenth of a second.

    Sensing comes last, so that a coach who is woken between ticks sees what his players see.
    """
    if not game.ball.down_at:
        follow_plans(game, book)
        assign(game, book)
        act(game, book)
    move_players(game, book)
    resolve_contact(game, book)
    move_ball(game, book)
    officiate(game, book)
    sense(game, book)
