"""Which players matter: the best group of each size to switch, in each formation."""

from itertools import combinations
from typing import Any

import numpy as np

import rushsim
from rushsim_ai.studies import charts
from rushsim_ai.studies.measures import ratio
from rushsim_ai.studies.report import Report
from rushsim_ai.toolkit.drills import PASSER
from rushsim_ai.toolkit.mixes import donors_of, fair_mixes, list_plans, members
from rushsim_ai.toolkit.pairs import Array, Pair
from rushsim_ai.toolkit.pooling import Tally, likeness, player_likeness
from rushsim_ai.toolkit.race import Stakes, race
from rushsim_ai.toolkit.scrimmage import Scrimmage, Signal
from rushsim_ai.toolkit.switching import TICK
from rushsim_ai.toolkit.yardage import runs_for

SIZES = (1, 2, 3, 4)
PLAYERS = range(rushsim.TEAM_SIZE)
MASKS = np.array([np.isin(PLAYERS, each) for k in SIZES for each in combinations(PLAYERS, k)])
# Plays a matchup: to rank all the groups, to train a listed one, and to test it.
RUNS, QUICK_RUNS = (300, 100, 50), (30, 10, 4)


def rate_groups(field: Scrimmage, runs: int) -> Array:
    """What each of `MASKS` should gain, if it joins the best play against each defense.

    Switches are drawn at random, and each rating borrows from those of like groups.
    """
    rng, fair = field.scout.rng("groups"), fair_mixes(field, TICK)
    defenses, gains = len(field.pair.theirs), []
    facing, by_player = np.arange(defenses).repeat(runs), player_likeness(field)
    for call, allowed in enumerate(fair):
        moves = np.where(MASKS[:, None], np.array([call, *donors_of(field)])[:, None], call)
        moves[~allowed[moves[..., PASSER, None], moves].all(axis=2)] = call
        plans, places = np.unique(moves.reshape(-1, len(PLAYERS)), axis=0, return_inverse=True)
        tried, called = rng.integers(len(plans), size=len(facing)), np.full(len(facing), call)
        tally = Tally(defenses, likeness(plans, np.full(len(plans), call), by_player))
        tally.add(facing, tried, field.run(called, facing, [Signal(TICK, plans[tried])], "groups"))
        means = tally.yards()[:, places.reshape(len(MASKS), -1)]
        gains.append((means.max(axis=2) - means[..., 0]).mean(axis=0))
    rated: Array = np.mean(gains, axis=0)
    return rated


def _rows(study: rushsim.Study, formation: str) -> list[dict[str, Any]]:
    scout = study.scout
    pair = Pair(scout.plays("offense", formation), scout.opponent_plays("defense"))
    field, lineup = Scrimmage(scout, pair), scout.playbook.plays[pair.ours[0]].lineup
    ranking, budget, reps = (runs_for(pair, n) for n in (QUICK_RUNS if study.quick else RUNS))
    reps = max(reps, 2)  # an interval needs two
    rated, sizes = rate_groups(field, ranking), MASKS.sum(axis=1)
    called, facing, dice = np.indices((*map(len, pair), reps)).reshape(3, -1)

    def yards(cues: list[Signal]) -> Array:
        results = field.run(called, facing, cues, study.stream("groups"), repetition=dice)
        sums: Array = results.yards.reshape(-1, reps).sum(axis=0)
        return sums

    def gain(mask: Array) -> Array:
        """Yards over the baseline in each repetition."""
        plans = list_plans(field, TICK, mask[None])
        ratings = race(field, plans, TICK, Stakes(), budget)
        picks = ratings.worth.argmax(axis=2)[called, facing]
        gained: Array = yards([Signal(TICK, plans[called, picks])]) - base
        return gained

    def rank(mask: Array) -> str | None:
        own, peers = rated[(mask == MASKS).all(axis=1)], rated[sizes == mask.sum()]
        return f"{1 + (peers > own).sum()} of {len(peers)}" if len(own) else None

    groups = {f"best {k}": MASKS[np.where(sizes == k, rated, -np.inf).argmax()] for k in SIZES}
    groups["backs"], groups["team"] = members(field.plays[0], [["backs"], ["team"]])
    base = yards([])
    gains = {key: gain(np.array(key)) for key in {tuple(mask) for mask in groups.values()}}
    whole = gains[tuple(groups["team"])]
    return [
        {
            "formation": formation,
            "group": name,
            "players": "all" if mask.all() else " ".join(np.array(lineup.roles)[mask]),
            "rank": rank(mask),
            "gain": rushsim.mean_of(gains[tuple(mask)] / len(pair.ours) / len(pair.theirs)),
            "kept": ratio(gains[tuple(mask)], whole) if whole.sum() > 0 else None,
        }
        for name, mask in groups.items()
    ]


def report_groups(study: rushsim.Study, report: Report) -> None:
    formations = study.scout.formations("offense")
    found = study.scout.each("Ranking groups", formations, lambda each: _rows(study, each))
    report.heading("Which players matter")
    report.say(
        f"A group is told the defense at tick {TICK}, and all of it joins one play. Every group of "
        "up to four is rated in simulation and ranked among those of its size. The listed ones "
        "are then trained alike and tested on unseen dice. Kept is the share of the team's gain."
    )
    rows = [row for each in found for row in each]
    report.table("groups", rows, {"gain": "+.2f", "kept": ".0%"}, summary=True)
    size, grid = (7.5, 0.4 + 1.9 * len(found)), (len(found), 1)
    with report.chart("groups", "Yards gained by the group that switches", size, grid) as panels:
        panels = np.ravel(panels)
        for axes, formation, own in zip(panels, formations, found, strict=True):
            axes.sharex(panels[0])
            gains = {f"{row['group']}: {row['players']}": row["gain"] for row in own}
            colors = [*[charts.BLUE] * len(SIZES), charts.ORANGE, charts.GREY]
            charts.bars(
                axes, gains, "Yards a play over the baseline" * (axes is panels[-1]), colors
            )
            axes.set_title(formation)
