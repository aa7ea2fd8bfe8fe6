"""What the formation coach learns: the systems, the plays behind them and their counters."""

import numpy as np

import rushsim
from rushsim_ai.coaches.formation_coach.network import fit_network
from rushsim_ai.coaches.formation_coach.snapshots import TICKS, Snapshots, labelled_snapshots
from rushsim_ai.toolkit.pairs import Array

KINDS = 4  # of box: small or large, and shallow or deep
FURTHEST = 40  # yards to go, or to the goal, past which the distance makes no difference


def kinds_of(snapshots: Snapshots, systems: Array, usual_boxes: Array) -> Array:
    """Each box against the usual one of that system at that moment."""
    is_over = snapshots.boxes > usual_boxes[systems, snapshots.moments]
    kinds: Array = 2 * is_over[:, 0] + is_over[:, 1]
    return kinds


def learn_systems(scout: rushsim.Scout, plays: int) -> rushsim.Model:
    """A system is a defensive formation with a family of play."""
    theirs = [scout.opponent_playbook.play(key) for key in scout.opponent_plays("defense")]

    def build() -> rushsim.Model:
        labels = [f"{play.formation} {play.family}" for play in theirs]
        systems, system_of = np.unique(labels, return_inverse=True)
        scout.progress("Learning systems", 0, 2)
        snapshots, seen = labelled_snapshots(scout, plays, "formation-coach")
        scout.progress("Learning systems", 1, 2)
        network = fit_network(snapshots.grids, system_of[seen], len(systems))
        named = network.outputs(snapshots.grids).argmax(axis=1)

        usual = np.zeros((len(systems), len(TICKS), 2))
        counts = np.zeros(usual.shape[:2])
        np.add.at(usual, (named, snapshots.moments), snapshots.boxes)
        np.add.at(counts, (named, snapshots.moments), 1)
        usual /= np.maximum(counts, 1)[..., None]

        is_member = system_of == np.arange(len(systems))[:, None]
        behind = np.repeat(is_member[:, None], KINDS, axis=1).astype(float)
        np.add.at(behind, (named, kinds_of(snapshots, named, usual), seen), 1)
        scout.progress("Learning systems", 2, 2)
        return network._asdict() | {
            "systems": systems,
            "system_of": system_of,
            "usual_boxes": usual,
            "plays_by_kind": behind / behind.sum(axis=2, keepdims=True),
        }

    depends_on = [scout.plays("offense"), theirs, scout.rules]
    return scout.cached("formation systems", depends_on, build, {"plays": plays})


def learn_counters(scout: rushsim.Scout, plays: int) -> rushsim.Model:
    """By matchup: turnovers and, for each distance, the yards within it and the share past it."""
    ours, theirs = scout.plays("offense"), scout.opponent_plays("defense")
    reps = max(plays // (len(ours) * len(theirs)), 2)
    distances = np.arange(1, FURTHEST + 1)[:, None, None]

    def measure(play: str) -> tuple[Array, Array, Array]:
        results = scout.run_plays([play], theirs, reps, stream="counters").results[0]
        yards = np.minimum(
            results.yards, np.where(distances < FURTHEST, distances, rushsim.FIELD_LENGTH)
        )
        reaches = results.yards >= distances
        return yards.mean(axis=2), reaches.mean(axis=2), results.turnover.mean(axis=1)

    def build() -> rushsim.Model:
        columns = zip(*scout.each("Finding counters", ours, measure), strict=True)
        tables = [np.stack(column, axis=-2) for column in columns]
        named = dict(zip(("yards", "reaches", "turnovers"), tables, strict=True))
        return named | {"ours": np.array(ours), "theirs": np.array(theirs)}

    return scout.cached("formation counters", [ours, theirs, scout.rules], build, {"reps": reps})
