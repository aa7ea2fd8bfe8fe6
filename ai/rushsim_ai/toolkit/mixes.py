"""The mixed plays that a switch can make. A plan gives each player a play, as its place in the
pair, so the call itself is a plan of eight equal places."""

from collections.abc import Sequence
from itertools import combinations, product

import numpy as np

import rushsim
from rushsim_ai.toolkit.drills import PASSER
from rushsim_ai.toolkit.pairs import Array
from rushsim_ai.toolkit.scrimmage import Scrimmage, Signal
from rushsim_ai.toolkit.yardage import SIGN, yardage_table

Groups = Sequence[Sequence[str]]  # each is one or more of rushsim.GROUPS

DONORS = 10  # a larger formation lends only its best plays
APART = 2  # players of a group who may each have a play of their own
MOST_PLANS = 1280  # of one pair, shared among its calls
FEWEST_PLANS = 12  # of one call
DOWNFIELD = 2.0  # yards past the line; a blocker is allowed one, and may lean over it
STRAYS = 0.1  # the share of plays with a blocker there from which a mix is refused
THROW_TICKS = 12  # after a switch, when a quick throw is about to leave
CHECKS = 48  # runs of a play to see where its blockers go


def members(play: rushsim.Play, groups: Groups) -> Array:
    """[groups, 8]: who belongs to each group in that play's formation."""
    wanted = [{each for name in group for each in rushsim.GROUPS[name]} for group in groups]
    return np.array([[position in each for position in play.lineup.positions] for each in wanted])


def is_fair(passer: rushsim.Play, teammate: rushsim.Play) -> bool:
    """Whether a man may follow one play while the passer follows another.

    The blockers of a run or a screen can be downfield at a throw, and there are no penalties to
    keep a search honest.
    """
    if passer is teammate or passer.kind != rushsim.PlayType.PASS:
        return True
    return teammate.kind == rushsim.PlayType.PASS and "screen" not in teammate.tags


def can_pull(field: Scrimmage, tick: int) -> Array:
    """[passer's play, call]: whether he may turn to it at that tick, as far as runs go.

    A run may become play-action only if its blockers are then seen to stay at the line.
    """
    kinds = np.array([play.kind for play in field.plays])
    passes, runs = kinds == rushsim.PlayType.PASS, kinds == rushsim.PlayType.RUN
    allowed = ~np.outer(passes, runs)
    if allowed.all():
        return allowed

    def see(views: rushsim.Views) -> Array:
        is_blocker = ~views.eligible | (views.actions == rushsim.Action.BLOCK.value)
        is_past = views.trail[:, :, rushsim.OFFENSE_PLAYERS, 0].max(axis=1) > DOWNFIELD
        return np.column_stack([views.can_throw, views.can_throw & (is_blocker & is_past).any(1)])

    rng, called = field.scout.rng("play-action"), np.flatnonzero(runs).repeat(CHECKS)
    plans = called[:, None].repeat(rushsim.TEAM_SIZE, axis=1)
    plans[:, PASSER] = rng.choice(np.flatnonzero(passes), len(called))
    facing = rng.integers(len(field.pair.theirs), size=len(called))
    until = min(tick + THROW_TICKS, rushsim.EVERY_TICK[-1])
    cues = [Signal(tick, plans)]
    seen = field.trials(called, facing, cues, "play-action", trail=until, stop=True, see=see).seen
    throws, strays = seen.reshape(-1, CHECKS, 2).sum(axis=1).T
    allowed[:, runs] |= strays < STRAYS * throws
    return allowed


def donors_of(field: Scrimmage) -> list[int]:
    """Our plays, or the best of them: first each defense's best, then their runners-up."""
    if len(field.pair.ours) <= DONORS:
        return list(range(len(field.pair.ours)))
    yards = SIGN[field.side] * yardage_table(field.scout, field.pair, side=field.side)
    ranks = np.argsort(np.argsort(-yards, axis=0), axis=0)
    return [int(each) for each in np.lexsort((-yards.mean(axis=1), ranks.min(axis=1)))[:DONORS]]


def fair_mixes(field: Scrimmage, tick: int) -> Array:
    """[call, passer's play, teammate's play]: whether that is football."""
    plays = field.plays
    fair = np.array([[is_fair(a, b) for b in plays] for a in plays])[None].repeat(len(plays), 0)
    pulls = can_pull(field, tick)
    for call, play in enumerate(plays):
        if play.kind == rushsim.PlayType.RUN:
            fair[call, :, call] = pulls[:, call]
    return fair


def _splits(plan: Array, players: Sequence[int], options: Sequence[int]) -> list[tuple[int, Array]]:
    """The plan with one or two of those players in other plays, and how many they are."""
    found = []
    for count in range(1, APART + 1):
        for who, plays in product(combinations(players, count), product(options, repeat=count)):
            split = plan.copy()
            split[list(who)] = plays
            found.append((count, split))
    return found


def list_plans(
    field: Scrimmage, tick: int, masks: Array, apart: bool = False, most: int = MOST_PLANS
) -> Array:
    """[call, plan, 8]: the call, and each fair move of a group to another play.

    With `apart`, on a pass one or two of the first group who may catch can have a play of their
    own. Lists longer than `most` lose the most split plans. Short ones repeat the call.
    """
    plays, donors, fair = field.plays, donors_of(field), fair_mixes(field, tick)
    most = max(min(MOST_PLANS // len(plays), most), FEWEST_PLANS)
    catchers = [int(k) for k in np.flatnonzero(masks[0] & plays[0].lineup.eligible) if k != PASSER]
    # One shuffle for all calls, so that they list the same plans and can pool their runs.
    lots = field.scout.rng("plans").random((rushsim.TEAM_SIZE, len(plays)))

    def order(split: tuple[int, Array]) -> tuple[int, float]:
        return split[0], lots[np.arange(rushsim.TEAM_SIZE), split[1]].sum() % 1

    lists = []
    for call, allowed in enumerate(fair):
        targets, splits = list(dict.fromkeys([call, *donors])), []
        moves = [np.where(mask, target, call) for target in targets for mask in masks]
        for plan in moves[:: len(masks)] if apart else ():
            if plays[plan[PASSER]].kind == rushsim.PlayType.PASS:
                splits += _splits(plan, catchers, [t for t in targets if allowed[plan[PASSER], t]])
        moves += [plan for _, plan in sorted(splits, key=order)]
        distinct = dict.fromkeys(tuple(p.tolist()) for p in moves if allowed[p[PASSER], p].all())
        lists.append(list(distinct)[:most])
    longest = max(map(len, lists))
    return np.array([each + each[:1] * (longest - len(each)) for each in lists])
