"""Pairing a side's players with their opponents. Both are slots here."""

from rushsim.engine.basics.geometry import UNRANKED, length, ranked, winner
from rushsim.engine.basics.sides import first_in, slot_of
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.state import Workspace
from rushsim.engine.model.units import SIDE, f32

BARRED = f32(1000)  # a cost at which nobody takes the man
FARTHEST = f32(120)  # yd: less a distance, it is an `order` in which the farthest picks first


@inlined
def _least(values: list[float], slots: int) -> int:
    best = UNRANKED
    for k in range(SIDE):
        rank = ranked(values[k], k)
        best = min(best, rank if slots >> k & 1 else UNRANKED)
    return slot_of(winner(best))


@inlined
def _trade(work: Workspace, target: int, others: int) -> None:
    """Swap takers with an earlier pair where that evens out the costs."""
    while others:
        other = slot_of(first_in(others))
        others &= others - 1
        mine, his = slot_of(work.taker[target]), slot_of(work.taker[other])
        kept = length(work.costs[target][mine], work.costs[other][his])
        if length(work.costs[target][his], work.costs[other][mine]) < kept:
            work.taker[target], work.taker[other] = his, mine


@kernel
def match_up(work: Workspace, targets: int, takers: int) -> int:
    """Give each target, in `order`, the cheapest taker left. Returns the targets who got one."""
    matched = 0
    while targets and takers:
        target = _least(work.order, targets)
        targets &= ~(1 << target)
        taker = _least(work.costs[target], takers)
        if work.costs[target][taker] < BARRED:
            work.taker[target] = taker
            takers &= ~(1 << taker)
            _trade(work, target, matched)
            matched |= 1 << target
    return matched
