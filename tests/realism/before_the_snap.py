"""Motion, press and what a coverage gives away, from whole games with the `modern` book."""

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.model_selection import GroupKFold, cross_val_score
from threadpoolctl import threadpool_limits

from rushsim.engine.model.codes import Action, PlayType, Stage
from rushsim.engine.model.units import DEFENSE, SIDE
from tests.field import Film, percent
from tests.realism.passing import is_dropback, positions

# name: (NFL, lowest, highest)
BANDS = {
    "Plays on which a back or receiver moves 3+ yards before the snap (%)": (26, 15, 40),
    "Wide receivers with a corner within 3 yards at the snap (%)": (26, 15, 35),
    "Man or zone told right at the snap (%)": (82, 70, 88),
    "Man or zone told right at 0.3 s (%)": (84, 75, 92),
}
DROPBACKS, SAMPLES = 480, 3


def is_man(book, number):
    """Whether more defenders have a man than a zone."""
    steps, actions = book.record["steps"][0], []
    for step in steps[book.record["plays"][0]["first_step"][number]]:
        while step["action"] in (Action.GO, Action.FIT):
            step = steps[step["next"]]
        actions.append(step["action"])
    return actions.count(Action.COVER) > actions.count(Action.ZONE)


def _told_right(places, labels, games):
    """By an untuned classifier that sees each side from left to right, with whole games held out."""
    sides = places.reshape(-1, 2, SIDE)
    sides = np.take_along_axis(sides, sides.imag.argsort(), 2).reshape(len(places), -1)
    features, model = np.hstack([sides.real, sides.imag]), HistGradientBoostingClassifier()
    with threadpool_limits(1):
        scores = [
            cross_val_score(model, features[k], labels[k], groups=games[k], cv=GroupKFold(3))
            for k in np.arange(SAMPLES * DROPBACKS).reshape(SAMPLES, -1)
        ]
    return 100 * np.mean(scores)


def from_the_film(book, log):
    film, rows = Film(log), log.plays
    at, stances = rows["situation"], film.place[film.snaps]
    is_down = (at["stage"] == Stage.SCRIMMAGE) & (rows["outcome"]["play_type"] <= PlayType.PASS)
    moved = abs(stances - rows["from_x"] - 1j * rows["from_y"])[:, :SIDE].max(axis=1)
    position = positions(rows["numbers"])
    gaps = abs(stances[:, :SIDE, None] - stances[:, None, SIDE:])
    is_pressed = ((gaps < 3) & (position[:, None, SIDE:] == "CB")).any(axis=2)

    throws = np.flatnonzero(is_dropback(rows))
    throws = throws[np.argsort(rows["game_id"][throws], kind="stable")]
    labels = np.array([is_man(book, call) for call in rows["calls"]["called"][throws, DEFENSE]])
    ball = (at["yardline"] + 1j * at["across"])[throws, None]
    return [
        percent(((rows["lead_in"] > 0) & (moved >= 3))[is_down]),
        percent(is_pressed[(position[:, :SIDE] == "WR") & is_down[:, None]]),
        *(
            _told_right(film.place[film.snaps[throws] + t] - ball, labels, rows["game_id"][throws])
            for t in (0, 3)
        ),
    ]
