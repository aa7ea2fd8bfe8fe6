"""What must hold after every play. `python -m tests.engine.invariants N` checks N games."""

import sys

import numpy as np

from rushsim.engine.model.codes import Ending, PlayType, Stage
from rushsim.engine.model.units import ROSTER
from tests.field import BOOK, play_games


def implies(condition, consequence):
    return np.all(consequence | ~condition)


def check_plays(rows, rules):
    now, play = rows["situation"], rows["outcome"]
    is_down = now["stage"] == Stage.SCRIMMAGE
    assert np.all((now["yardline"] >= 1) & (now["yardline"] <= 99) & (abs(now["across"]) <= 3.5))
    assert implies(is_down, (now["down"] >= 1) & (now["down"] <= rules.downs))
    assert implies(is_down, (now["to_go"] >= 1) & (now["yardline"] + now["to_go"] <= 100))
    assert implies(now["stage"] != Stage.TRY, now["clock"] > 0)
    assert np.all(
        (now["timeouts"] >= 0) & (now["timeouts"] <= max(rules.timeouts, rules.overtime_timeouts))
    )
    assert np.all(
        (now["yardline"] + play["yards_gained"]).clip(0, 100)
        == now["yardline"] + play["yards_gained"]
    )
    assert np.all(play["points"].min(1) == 0)
    is_score = play["touchdown"] | play["safety"] | (play["ending"] == Ending.KICK_GOOD)
    assert np.array_equal(play["points"].any(1), is_score)
    endings = sum(
        play[name].astype(int) for name in ("complete_pass", "incomplete_pass", "interception")
    )
    assert implies(play["ending"] != Ending.TICK_LIMIT, endings == play["pass_attempt"])
    assert implies(
        play["complete_pass"], play["air_yards"] + play["yards_after_catch"] == play["yards_gained"]
    )
    assert implies(play["incomplete_pass"] | play["interception"], play["yards_gained"] == 0)
    assert implies(play["sack"], (play["yards_gained"] <= 0) & ~play["pass_attempt"])
    assert implies(play["sack"], play["sacker"] // ROSTER == 1 - now["offense"])
    assert implies(play["qb_scramble"], play["yards_gained"] > 0)
    assert implies(play["ending"] == Ending.TACKLE, play["tackler"] >= 0)
    carriers = now["offense"] ^ play["ball_side"]
    assert implies(play["tackler"] >= 0, play["tackler"] // ROSTER != carriers)
    assert implies(play["safety"], play["scorer"] // ROSTER == 1 - carriers)
    assert implies(play["pass_attempt"], now["yardline"] + play["air_yards"] <= 100)
    is_kicked = np.isin(play["play_type"], (PlayType.PUNT, PlayType.KICKOFF)) & ~play["fumble"]
    is_kicked &= ~play["blocked"]
    assert implies(play["blocked"], (play["kicker"] >= 0) & (play["ending"] != Ending.KICK_GOOD))
    is_kicked &= (play["play_type"] == PlayType.PUNT) | (play["ending"] != Ending.OUT_OF_BOUNDS)
    assert implies(
        is_kicked, now["yardline"] + play["kick_distance"] - play["return_yards"] == play["spot"]
    )
    assert implies(play["fumble_lost"], play["fumble"])
    is_taken = play["interception"] | play["fumble_lost"] | (play["kicker"] >= 0)
    assert implies(play["ball_side"] == 1, is_taken)
    assert implies(play["touchdown"], play["scorer"] // ROSTER == carriers)
    assert implies(now["stage"] == Stage.KICKOFF, play["play_type"] == PlayType.KICKOFF)
    assert rules.kicks or np.all(play["kicker"] < 0)


def check_games(rows, finals, rules):
    """`rows` are all the plays of games 0, 1, 2 and so on."""
    rows = rows[np.lexsort((rows["situation"]["play_id"], rows["game_id"]))]
    check_plays(rows, rules)
    now, play = rows["situation"], rows["outcome"]
    is_last = np.r_[np.diff(rows["game_id"]) != 0, True]
    then = np.roll(now, -1)
    then[is_last] = finals
    points = np.where(now["offense"][:, None] == 0, play["points"], play["points"][:, ::-1])
    assert np.array_equal(then["score"], now["score"] + points)
    assert np.array_equal(then["play_id"], now["play_id"] + 1)
    assert np.all(np.isin(then["quarter"] - now["quarter"], (0, 1)))
    assert implies(then["quarter"] == now["quarter"], then["clock"] <= now["clock"])
    is_same_half = (then["quarter"] == now["quarter"]) | (then["quarter"] % 2 == 0)
    taken = np.where(is_last, 0, np.roll(rows["calls"]["timed_out"].sum(1), -1))
    assert implies(is_same_half, (now["timeouts"] - then["timeouts"]).sum(1) == taken)
    is_idle = (now["stage"] == Stage.TRY) & (now["quarter"] >= 4) & (now["clock"] == 0)
    assert implies(is_idle, abs(now["score"][:, 0] - now["score"][:, 1]) <= 2)
    assert implies(play["touchdown"] & (now["stage"] != Stage.TRY), then["stage"] == Stage.TRY)
    goes_on = ~is_last & is_same_half
    is_plain = (
        goes_on
        & (now["stage"] == Stage.SCRIMMAGE)
        & ~play["points"].any(1)
        & (play["ending"] != Ending.TOUCHBACK)
    )
    is_kept = then["offense"] == now["offense"]
    assert implies(
        is_plain, then["yardline"] == np.where(is_kept, play["spot"], 100 - play["spot"])
    )
    assert implies(is_plain & ~is_kept, (play["ball_side"] == 1) | play["turnover_on_downs"])
    assert implies(play["turnover_on_downs"], now["down"] == rules.downs)
    assert implies(
        is_plain & is_kept & (then["down"] > 1),
        then["yardline"] + then["to_go"] == now["yardline"] + now["to_go"],
    )
    assert implies(is_plain & is_kept, (then["down"] == 1) | (then["down"] == now["down"] + 1))
    assert implies(finals["quarter"] < 5, (finals["quarter"] == 4) & (finals["clock"] == 0))
    assert implies(finals["score"][:, 0] == finals["score"][:, 1], finals["clock"] == 0)
    first_overtime = then[(then["quarter"] == 5) & (now["quarter"] == 4)]
    assert np.array_equal(*first_overtime["score"].T)


if __name__ == "__main__":
    plays = limits = 0
    for seed in range(int(sys.argv[1]) // 1000):
        rows, finals = play_games(1000, seed=seed)
        check_games(rows, finals, BOOK().rules)
        plays, limits = (
            plays + len(rows),
            limits + np.sum(rows["outcome"]["ending"] == Ending.TICK_LIMIT),
        )
    print(f"{plays:,} plays broke no invariant; {limits} reached the tick limit.")
