import numpy as np
import pytest

import rushsim
from rushsim.coach.book_index import index_of
from rushsim.engine.model.codes import Ending

WATCHED_TICKS = 25
CASES = [
    (side, group)
    for side, groups in (
        ("offense", ("team", "backs", "line", "receivers")),
        ("defense", ("team", "line", "linebackers", "secondary")),
    )
    for group in groups
]


@pytest.mark.parametrize("tick", [3, 15])
@pytest.mark.parametrize(("side", "group"), CASES)
def test_every_mix_of_two_plays_plays_out_with_nobody_frozen(book, side, group, tick):
    scout = rushsim.Scout(book)
    families = [scout.plays(side, formation) for formation in scout.formations(side)]
    called, targets = np.array([(a, b) for ids in families for a in ids for b in ids if a != b]).T
    against = np.resize(
        scout.opponent_plays("defense" if side == "offense" else "offense"), len(called)
    )
    calls = (called, against) if side == "offense" else (against, called)
    script = {"switch_to": targets, "players": group, "tick": tick}
    trials = scout.run_rows(*calls, 0, side=side, trail=tick + WATCHED_TICKS, **script)
    assert not (trials.results.ending == Ending.TICK_LIMIT).any()

    index = index_of(book)
    formations = index.plays["formation"][index.numbers(targets, 0)]
    own = trials.trail[:, tick:, :8] if side == "offense" else trials.trail[:, tick:, 8:]
    covered = np.linalg.norm(np.diff(own, axis=1), axis=-1).sum(axis=1)
    lasted = trials.results.ticks >= tick + WATCHED_TICKS
    others = trials.trail[:, tick, 8:] if side == "offense" else trials.trail[:, tick, :8]
    is_free = np.linalg.norm(own[:, 0, :, None] - others[:, None], axis=-1).min(axis=2) > 1.2
    frozen = (covered < 0.1) & is_free & index.players(group, formations) & lasted[:, None]
    assert lasted.any()
    assert not [(called[k], targets[k], slot) for k, slot in np.argwhere(frozen)]
