"""Expected points late in a half, where the call sheets stop playing for points.

The tables are for teams that want every point until the clock runs out. A leader kneels instead,
and a trailer gambles. The correction for that is fitted to simulated ends of halves by
least-squares temporal differences, so that `epa` averages zero in each kind of situation.
"""

from collections.abc import Callable

import numpy as np

from rushsim.coach.arrays import Array, Bools, Floats, Ints, copied, picked, waves
from rushsim.coach.game_slots import WATCHER
from rushsim.coach.measures import FIELD_LENGTH
from rushsim.coach.seeds import text_seed
from rushsim.engine.jit import entry
from rushsim.engine.model.codes import Stage
from rushsim.engine.model.records import Records
from rushsim.engine.model.units import DEFENSE, OFFENSE
from rushsim.engine.rules.endgame import can_kneel_out
from rushsim.engine.rules.periods import HALFTIME, LAST_QUARTER, OVERTIME
from rushsim.playbook import CompiledBook
from rushsim.sim.simulation import Simulation
from rushsim.sim.starts import Situation, game_starts
from rushsim.training.scout import BATCH, Scout
from rushsim.values.outcomes import between
from rushsim.values.period_table import lead_of, seconds_left

ENDGAME = "endgame weights"  # their name among a model's arrays
TIMES = np.array([0, 30, 75, 130, 220, 420])  # seconds left; from the last nothing is corrected
LEADS = np.array([-17, -9, -4, -1, 0, 8])  # the most of each class but the last
FIRST_HALF, VICTORY = len(LEADS) + 1, len(LEADS) + 2  # two more classes
# Class; an early down, a last down or a kickoff; time; and a constant or a share of the table's.
SHAPE = VICTORY + 1, 3, len(TIMES), 2
LEAD_SPREAD, MOST_LEAD = 11, 40  # of the games that are played out
YARDLINES = 10, 80
DOUBT = 5.0  # plays that count for no correction


def _periods(situations: Records) -> Array:
    return np.searchsorted([HALFTIME + 1, OVERTIME], situations["quarter"], "right")


def carry_over(before: Records, ends: Records, points: Array) -> Ints:
    """How the expected points where plays ended count for the offense that ran them: 1, -1 if the
    ball changed hands, or 0 once the half is over or a score is complete, with its try."""
    is_scored = (points != 0) | (before["stage"] == Stage.TRY.value)
    is_over = (_periods(ends) != _periods(before)) | is_scored & (ends["stage"] != Stage.TRY.value)
    signs: Ints = np.where(ends["offense"] == before["offense"], 1, -1) * ~is_over
    return signs


@entry
def _mark_victories(situations: Records, books: Records, found: Bools) -> None:
    for k in range(len(situations)):
        found[k] = can_kneel_out(situations[k], books[0].rules)


def _terms(situations: Records, points: Floats, book: CompiledBook) -> tuple[Ints, Floats]:
    """[situations, 4]: places among the weights, and how much each counts."""
    lead, quarter, stage = lead_of(situations), situations["quarter"], situations["stage"]
    can_kneel = np.zeros(len(situations), bool)
    _mark_victories(copied(situations), book.record, can_kneel)
    classes = np.where(can_kneel & (lead > 0), VICTORY, np.searchsorted(LEADS, lead))
    classes[quarter <= HALFTIME] = FIRST_HALF
    near, far, share = between(TIMES, seconds_left(situations, book.rules))
    times, shares = np.stack([near, far], axis=1), np.stack([1 - share, share], axis=1)
    is_corrected = (quarter < OVERTIME) & (stage != Stage.TRY.value)
    shares *= (times < len(TIMES) - 1) & is_corrected[:, None]
    downs = np.where(stage == Stage.KICKOFF.value, 2, situations["down"] == book.rules.downs)
    kind = classes[:, None], downs[:, None]
    places = np.hstack([np.ravel_multi_index((*kind, times, term), SHAPE) for term in (0, 1)])
    return places, np.hstack([shares, shares * points[:, None]])


def correction(situations: Records, points: Floats, book: CompiledBook, weights: Floats) -> Floats:
    """What to add to the expected `points` of the tables."""
    places, amounts = _terms(situations, points, book)
    added: Floats = (weights[places] * amounts).sum(axis=1)
    return added


def _play_endings(scout: Scout, quarter: int, count: int) -> Records:
    """The plays, game by game, of halves that start with the last of the `TIMES` to go."""
    book, rng = scout.book, scout.rng(f"endgames {quarter}")
    length = book.rules.quarter_seconds
    seconds = min(int(TIMES[-1]), 2 * length)
    is_early = seconds > length
    where = Situation(
        quarter=quarter - is_early, clock=seconds - is_early * length, away_score=MOST_LEAD,
        to_go=book.rules.first_down_yards,
    )  # fmt: skip
    seed = text_seed(f"endgames {quarter}")
    starts = game_starts(book, np.arange(count), seed, where, training=True)
    situations = starts.records["situation"]
    situations["offense"] = rng.integers(2, size=count)
    situations["yardline"] = rng.integers(*YARDLINES, size=count)
    situations["to_go"] = np.minimum(situations["to_go"], FIELD_LENGTH - situations["yardline"])
    leads = rng.normal(0, LEAD_SPREAD, count).round().clip(-MOST_LEAD, MOST_LEAD)
    situations["score"][:, 0] = MOST_LEAD + leads
    simulation = Simulation(book, BATCH)
    simulation.listen(WATCHER, calls=True)
    for rows in waves(np.arange(count), BATCH):
        scout.progress("Playing out halves", int(rows[0]), count)
        simulation.start(starts[rows])
        while not simulation.over.all():
            simulation.advance(WATCHER)
            simulation.abandon(np.flatnonzero(simulation.situations["quarter"] > quarter))
    plays = simulation.take_log().plays
    return picked(plays, np.argsort(plays["game_id"], kind="stable"))


def fit_endgame(scout: Scout, expected: Callable[[Records], Floats], count: int) -> Floats:
    """The weights of the `correction` to those expected points, from `count` ends of each half."""
    from scipy.sparse import csr_array

    size = int(np.prod(SHAPE))
    matrix, sums = DOUBT * np.eye(size), np.zeros(size)
    for quarter in (HALFTIME, LAST_QUARTER):
        plays = _play_endings(scout, quarter, count)
        before, scored = copied(plays["situation"]), plays["outcome"]["points"]
        before["clock_running"] = False  # each is at its snap
        rows, points = np.arange(len(plays)), scored[:, OFFENSE] - scored[:, DEFENSE]
        following = np.roll(rows, -1)
        signs = carry_over(before, picked(before, following), points)
        signs *= np.diff(plays["game_id"], append=-1) == 0
        usual = expected(before)
        places, amounts = _terms(before, usual, scout.book)
        cells = rows.repeat(places.shape[1]), places.ravel()
        terms = csr_array((amounts.ravel(), cells), (len(rows), size))
        matrix += (terms.T @ (terms - terms[following] * signs[:, None])).toarray()
        sums += terms.T @ (points + signs * usual[following] - usual)
    weights: Floats = np.linalg.solve(matrix, sums)
    return weights
