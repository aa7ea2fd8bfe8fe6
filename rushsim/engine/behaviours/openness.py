"""How the receivers look from the pocket: where to lead each one, and who gets there first."""

from rushsim.engine.basics.formation import squeezed, yards_needed
from rushsim.engine.basics.geometry import (
    FAR,
    clamp,
    coasting,
    gap_to,
    in_bounds,
    length,
    per_length,
    scrimmage,
    yards_short,
)
from rushsim.engine.basics.possession import thrower
from rushsim.engine.basics.sides import first_in, slot_of
from rushsim.engine.basics.steps import current_step
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.book import END, Book
from rushsim.engine.model.codes import Action, Duty
from rushsim.engine.model.state import Game
from rushsim.engine.model.tuning import Tuning
from rushsim.engine.model.units import GOAL_LINE, GRAVITY, NOBODY, PASSER, PLAYERS, SIDE, TICK, f32

RELEASE_HEIGHT = f32(2.2)  # yd
CATCH_HEIGHT = f32(1.5)
LEAP = f32(2.9)  # the highest ball that a defender can touch
TOUCH_SECONDS = f32(0.18)  # that even the shortest throw is in the air
WEAKEST_ARM, ARM_RANGE = f32(1.25), f32(0.4)  # flight time at a power of 0, and less at 100
LEAST_RANGE, RANGE_SPREAD = f32(45), f32(20)  # yd that he can throw, likewise
RANGE_PER_SPEED = f32(2.5)  # yd less for each yd/s at which he is running, unless it is forward
SIDEWAYS = f32(0.5)  # share of that which running across costs
BLOCKED_MARGIN = f32(1)  # yd farther off that a blocked defender counts as
LANE_SECONDS = f32(0.5)  # of an underneath defender's run that the passer allows for
OVER_THE_LINE = f32(3)  # yd from the passer within which he throws past a man
LANE_REACH = f32(0.5)  # yd beside the throw at which a defender counts as level with the receiver
BOLDEST_DEPTH = f32(25)  # yd beyond which a throw is worth no more risk
AFTER_THE_CATCH = f32(1.5)  # yd that he expects a receiver to add
MOST_SHORTFALL = f32(8)  # yd
BACKWARD_MARGIN = f32(2)  # yd more that he wants before he risks a live ball
SHOT_DEPTH, LONGEST_SHOT = f32(20), f32(34)  # yd: the throws that are worth a fight for the ball


@inlined
def _adrift(game: Game) -> float:
    """The speed at which the passer is moving any way but forward."""
    passer = thrower(game)
    return length(min(game.players.vx[passer], 0.0), SIDEWAYS * game.players.vy[passer])


@inlined
def flight_seconds(game: Game, tuning: Tuning, yards: float) -> float:
    """Long throws need air under them and short ones touch. One off the back foot floats."""
    arm = WEAKEST_ARM - ARM_RANGE * game.players.power[thrower(game)]
    arm += tuning.back_foot_float * _adrift(game)
    return TOUCH_SECONDS + (yards / tuning.throw_speed + tuning.throw_loft * yards * yards) * arm


@inlined
def throwing_range(game: Game) -> float:
    players = game.players
    return (
        LEAST_RANGE + RANGE_SPREAD * players.power[thrower(game)] - RANGE_PER_SPEED * _adrift(game)
    )


@inlined
def where_he_will_be(game: Game, book: Book, r: int, seconds: float) -> tuple[float, float]:
    """By the route that he is really running, whichever play it comes from."""
    players, intents = game.players, game.intents
    coast = coasting(book.tuning, seconds)
    pace = min(1.0, players.top_speed[r] * per_length(intents.want_vx[r], intents.want_vy[r]))
    dx = players.vx[r] * coast + intents.want_vx[r] * pace * (seconds - coast)
    dy = players.vy[r] * coast + intents.want_vy[r] * pace * (seconds - coast)
    if current_step(game, book, r).settle:
        left = gap_to(players, r, intents.goal_x[r], intents.goal_y[r])
        if left * left < dx * dx + dy * dy:
            return intents.goal_x[r], intents.goal_y[r]
    return in_bounds(players.x[r] + dx, players.y[r] + dy, 1.0)


@kernel
def lead(game: Game, book: Book, r: int, delay: float) -> tuple[float, float, float]:
    """Where a ball thrown `delay` seconds from now meets him, and its time in the air."""
    players = game.players
    x, y, flight = players.x[r] + players.vx[r], players.y[r] + players.vy[r], 0.0
    for _ in range(2):
        flight = flight_seconds(game, book.tuning, gap_to(players, thrower(game), x, y))
        x, y = where_he_will_be(game, book, r, delay + flight)
    return x, y, flight


@inlined
def is_looking(game: Game, book: Book, r: int) -> bool:
    """On a route's last leg, or past his plan's end."""
    intents = game.intents
    is_roaming = intents.step[r] == END and game.players.eligible >> r & 1 == 1
    is_ready = current_step(game, book, r).looking or is_roaming
    return is_ready and game.players.rival[r] < 0 and r != game.ball.holder


@inlined
def window(game: Game, tuning: Tuning, x: float, y: float, flight: float) -> float:
    """Yards by which the best-placed defender would fail to reach a throw to that point."""
    passer = thrower(game)
    players = game.players
    from_x, from_y = players.x[passer], players.y[passer]
    dx, dy = x - from_x, y - from_y
    per_yard = per_length(dx, dy)
    chase = max(flight - tuning.expected_reaction, 0.0)
    wait, arc = tuning.windup_seconds + flight - chase, 0.5 * GRAVITY * flight * flight
    margins = game.work.values
    for j in range(PLAYERS):
        is_free = players.rival[j] < 0
        at_catch = yards_short(players, tuning, j, x, y, wait, chase)
        at_catch += 0.0 if is_free else BLOCKED_MARGIN

        # A man underneath matters where the ball is low enough for him to touch.
        near_x = players.x[j] + players.vx[j] * LANE_SECONDS - from_x
        near_y = players.y[j] + players.vy[j] * LANE_SECONDS - from_y
        along = (near_x * dx + near_y * dy) * per_yard * per_yard
        height = RELEASE_HEIGHT + along * (CATCH_HEIGHT - RELEASE_HEIGHT + arc * (1.0 - along))
        is_under = is_free & (along > OVER_THE_LINE * per_yard) & (along < 1.0) & (height < LEAP)
        aside = abs(near_x * dy - near_y * dx) * per_yard
        margins[j] = min(at_catch, 2.0 * (aside - LANE_REACH) if is_under else FAR)
    margin = FAR
    for j in range(SIDE, PLAYERS):
        margin = min(margin, margins[j])
    return margin


@inlined
def _is_developing(game: Game, book: Book) -> bool:
    """Whether some receiver has yet to make his break."""
    on_stems = False
    for r in range(1, SIDE):
        step = current_step(game, book, r)
        on_stems |= (step.action == Action.ROUTE) & (not step.looking)
    return on_stems


@inlined
def _worth_of_depth(game: Game, book: Book, depth: float) -> float:
    """He risks more for a longer gain, and while he has time he passes up one that is too short."""
    tuning, needed = book.tuning, yards_needed(game, book)
    wanted = needed - AFTER_THE_CATCH if needed > 0.0 else squeezed(game, tuning.wanted_depth)
    if scrimmage(game) + needed >= GOAL_LINE:
        wanted = needed
    patience = clamp(tuning.patience_seconds - f32(game.situation.tick) * TICK, 0.0, 1.0)
    patience = 0.0 if game.intents.duty[PASSER] == Duty.HOT else patience
    if depth > 0.0 and _is_developing(game, book):
        patience *= tuning.stem_patience
    weight = tuning.check_down_weight * patience + (tuning.sticks_weight if needed > 0.0 else 0.0)
    bonus = tuning.depth_boldness * min(depth, BOLDEST_DEPTH)
    bonus += tuning.deep_boldness * clamp(depth - SHOT_DEPTH, 0.0, LONGEST_SHOT - SHOT_DEPTH)
    return bonus - weight * clamp(wanted - depth, 0.0, MOST_SHORTFALL)


@kernel
def openness(game: Game, book: Book, r: int) -> float:
    """Yards by which the receiver looks more open than the passer needs; below 0 he is covered."""
    passer = thrower(game)
    if not is_looking(game, book, r):
        return -FAR
    players, tuning = game.players, book.tuning
    x, y, flight = lead(game, book, r, tuning.windup_seconds)
    if gap_to(players, passer, x, y) > throwing_range(game):
        return -FAR
    margin = min(window(game, tuning, x, y, flight) - tuning.open_yards, tuning.wide_open_yards)
    margin -= BACKWARD_MARGIN if x < players.x[passer] else 0.0
    margin += _worth_of_depth(game, book, x - scrimmage(game))
    return margin + game.rolls.misjudged[r]


@inlined
def recalled_openness(game: Game, book: Book, r: int) -> float:
    """`openness`, worked out once since `work.judged` was last cleared."""
    work = game.work
    if not work.judged >> r & 1:
        work.judged |= 1 << r
        work.openness[r] = openness(game, book, r)
    return work.openness[r]


@kernel
def most_open(game: Game, book: Book) -> tuple[int, float]:
    """By `recalled_openness`."""
    best, best_margin, receivers = NOBODY, -FAR, game.players.eligible
    while receivers:
        r = slot_of(first_in(receivers))
        receivers &= receivers - 1
        margin = recalled_openness(game, book, r)
        if margin > best_margin:
            best, best_margin = r, margin
    return best, best_margin
