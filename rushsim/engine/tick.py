"""One tick."""

from rushsim.engine.act import act
from rushsim.engine.ball import move_ball
from rushsim.engine.book import Book
from rushsim.engine.contact import resolve_contact
from rushsim.engine.jit import inlined
from rushsim.engine.move import move_players
from rushsim.engine.plans import follow_plans
from rushsim.engine.referee import officiate
from rushsim.engine.sense import sense
from rushsim.engine.state import Game


@inlined
def tick(game: Game, book: Book) -> None:
    """Advance one game by a tenth of a second.

    Sensing comes last, so that a coach who is woken between ticks sees what his players see.
    """
    if not game.ball.down_at:
        follow_plans(game, book)
        act(game, book)
    move_players(game, book)
    resolve_contact(game, book)
    move_ball(game, book)
    officiate(game, book)
    sense(game, book)
