"""The mixed plays that a switch can make. A plan gives each player a play, as its place in the
pair, so the call itself is a plan of eight equal places."""

from collections.abc import Sequence
from itertools import islice, product

import numpy as np

import rushsim
from rushsim_ai.toolkit.pairs import Array
from rushsim_ai.toolkit.scrimmage import Cue, Scrimmage
from rushsim_ai.toolkit.yardage import SIGN, yardage_table

Groups = Sequence[Sequence[str]]  # each is one or more of rushsim.GROUPS

PASSER = 0
DONORS = 8  # a larger formation lends only its best plays
MOST_PLANS = 2048  # of one pair, shared among its calls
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
    seen = field.watch(see, until, called, facing, [Cue(tick, plans)], "play-action")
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


def list_plans(field: Scrimmage, tick: int, masks: Array, apart: bool = False) -> Array:
    """[call, plan, 8]: the call, and each fair move of a group to another play.

    With `apart`, on a pass each of the group who may catch can have a play of his own. Short
    lists are filled up with the call.
    """
    plays, donors, fair = field.plays, donors_of(field), fair_mixes(field, tick)
    most, rng = max(MOST_PLANS // len(plays), FEWEST_PLANS), field.scout.rng("plans")
    eligible = np.array(plays[0].lineup.eligible) & (np.arange(rushsim.TEAM_SIZE) != PASSER)
    lists = []
    for call, allowed in enumerate(fair):
        moves = [(np.where(mask, target, call), mask) for target in donors for mask in masks]
        moves = [(np.full(rushsim.TEAM_SIZE, call), masks.any(axis=0)), *moves]
        moves = [(plan, mask) for plan, mask in moves if allowed[plan[PASSER], plan].all()]
        splits = [np.empty((0, rushsim.TEAM_SIZE), int)]
        for plan, mask in moves if apart else ():
            if plays[plan[PASSER]].kind == rushsim.PlayType.PASS and (mask & eligible).any():
                options = [each for each in sorted({*donors, call}) if allowed[plan[PASSER], each]]
                choices = list(product(options, repeat=(mask & eligible).sum()))
                splits.append(np.tile(plan, (len(choices), 1)))
                splits[-1][:, mask & eligible] = choices
        every = [*(plan for plan, _ in moves), *rng.permutation(np.concatenate(splits))[:most]]
        lists.append(list(islice(dict.fromkeys(tuple(plan.tolist()) for plan in every), most)))
    longest = max(map(len, lists))
    return np.array([each + each[:1] * (longest - len(each)) for each in lists])
