"""Figures of the open field and of kicks, from whole games."""

from rushsim.engine.model.codes import Ending, PlayType, Stage
from tests.field import percent

# name: (NFL, lowest, highest)
BANDS = {
    "Catches that end out of bounds (%)": (21, 10, 26),
    "Designed runs that end out of bounds (%)": (6.4, 3, 9),
    "Interception return (yd)": (13.3, 9, 18),
    "Interceptions returned for a touchdown (%)": (9.2, 5, 14),
    "Punt return (yd)": (9.6, 7, 12),
    "Punt returns of 20+ (%)": (9.5, 5, 14),
    "Kickoff return (yd)": (22.9, 20, 27),
    "Kickoff returns of 40+ (%)": (5.1, 2.5, 8),
    "Field goals blocked (%)": (1.6, 0.7, 2.5),
    "Onside kicks recovered (%)": (12.5, 6, 18),
}


def from_the_log(rows, onside):
    """`onside` are the outcomes of onside kicks, of which games have too few."""
    plays = rows["outcome"][rows["situation"]["stage"] != Stage.TRY]
    kind, ending, yards = plays["play_type"], plays["ending"], plays["return_yards"]
    is_out, picks = ending == Ending.OUT_OF_BOUNDS, plays[plays["interception"]]
    is_dead = (ending == Ending.FAIR_CATCH) | (ending == Ending.TOUCHBACK) | plays["blocked"]
    is_returned = (plays["returner"] >= 0) & ~is_dead & (plays["kick_distance"] > 20)
    punts, kickoffs = (yards[is_returned & (kind == k)] for k in (PlayType.PUNT, PlayType.KICKOFF))
    return [
        percent(is_out[plays["complete_pass"]]),
        percent(is_out[(kind == PlayType.RUN) & ~plays["qb_scramble"]]),
        picks["return_yards"].mean(),
        percent(picks["points"][:, 1] == 6),
        punts.mean(),
        percent(punts >= 20),
        kickoffs.mean(),
        percent(kickoffs >= 40),
        percent(plays["blocked"][kind == PlayType.FIELD_GOAL]),
        percent(onside["ball_side"] == 0),
    ]
