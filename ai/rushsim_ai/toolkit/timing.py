"""What a switch loses by coming later, and what a coach can expect if he waits."""

from collections.abc import Sequence

import numpy as np

import rushsim
from rushsim_ai.toolkit.drills import PASSER
from rushsim_ai.toolkit.mixes import can_pull
from rushsim_ai.toolkit.pairs import Array
from rushsim_ai.toolkit.race import Ratings
from rushsim_ai.toolkit.scrimmage import Scrimmage, Signal
from rushsim_ai.toolkit.yardage import SIGN

BARRED = 1e6  # the cost of what may not be done
PATIENCE = 0.05  # yards that waiting must promise beyond acting
DOUBT = 30  # runs that count for a cost of nothing beyond the average


def measure_delay(
    field: Scrimmage, plans: Array, ratings: Ratings, tick: int, looks: Sequence[int], runs: int
) -> rushsim.Model:
    """By look: the `share` of a switch's gain that is left, and its `cost` in yards, which goes
    by the plays that the passer leaves and joins.

    Nothing is lost up to the `tick` of the ratings. The last look's loss comes from `runs` plays a
    matchup that take the right answer then, half of them after a wrong one at that tick. The looks
    between are interpolated.
    """
    rng, (calls, defenses, _) = field.scout.rng("delay"), ratings.worth.shape
    called, facing, _ = np.indices((calls, defenses, runs)).reshape(3, -1)
    answers = ratings.worth.argmax(axis=2)
    first = answers[called, rng.permutation(facing)] * (rng.random(len(called)) < 0.5)
    second = answers[called, facing]
    cues = [Signal(tick, plans[called, first]), Signal(looks[-1], plans[called, second])]
    before, after = (ratings.yards[called, facing, each] for each in (first, second))
    gained = field.run(called, facing, cues, "delay").yards - before

    is_pass = np.array([play.kind == rushsim.PlayType.PASS for play in field.plays])
    kinds = np.where(np.eye(calls, dtype=bool), 4, 2 * is_pass[:, None] + is_pass)
    kind = kinds[cues[0].plans[:, PASSER], cues[1].plans[:, PASSER]]
    terms = np.column_stack([after - before, np.ones(len(kind)), np.eye(5)[kind]])[first != second]
    ridge = np.diag([1, 1, *[DOUBT] * 5])
    share, base, *extras = np.linalg.solve(
        terms.T @ terms + ridge, terms.T @ gained[first != second]
    )
    cost = np.maximum(-SIGN[field.side] * (base + np.array(extras)), 0)[kinds]
    delays = np.interp(looks, [tick, looks[-1]], [0, 1])
    costs = delays[:, None, None] * cost
    for look in np.flatnonzero(delays).tolist():
        costs[look][~can_pull(field, looks[look]).T] = BARRED
    return {"share": 1 - delays * (1 - np.clip(share, 0.05, 1)), "cost": costs}


def gains_of(worth: Array, standing: Array, share: Array, costs: Array) -> Array:
    """What each plan on the last axis adds at a look, beside the one whose worth is `standing`."""
    gains: Array = share * (worth - standing) - costs
    return gains


def worth_of_waiting(
    worth: Array, plans: Array, delay: rushsim.Model, examples: Sequence[Array]
) -> Array:
    """[look, call, their play]: what he will gain if he lets that look go by.

    `examples` are beliefs that the recognizer had at each look, as [example, their play, belief].
    From the last look backward, he takes the better of acting on each and waiting on.
    """
    calls = np.arange(len(plans))[:, None]
    waiting = np.zeros((len(examples), *worth.shape[:2]), np.float32)
    for look in range(len(examples) - 1, 0, -1):
        costs = delay["cost"][look][calls, plans[..., PASSER]][:, None]
        gains = gains_of(worth, worth[..., :1], delay["share"][look], costs)
        gains[..., 0] = 0
        expected = examples[look][:, None] @ gains  # [example, call, their play, plan]
        acting = np.take_along_axis(gains[None], expected.argmax(axis=3)[..., None], 3)[..., 0]
        later = (examples[look][:, None] @ waiting[look][..., None])[..., 0]
        acts = expected.max(axis=3) + PATIENCE >= later
        waiting[look - 1] = np.where(acts, acting, waiting[look]).mean(axis=0)
    return waiting
