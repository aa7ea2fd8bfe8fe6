"""Each drill's plays, lesson and scoring, and the user's best scores."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import BaseModel

from rushsim.engine.model.codes import Happening, Pose
from rushsim.engine.model.units import DEFENSE, OFFENSE
from rushsim.render import Clip
from rushsim.reports.rows import Row
from rushsim.window.places import user_dir
from rushsim.window.ui.inputs import Controls
from rushsim.window.ui.keys import Command

TURNOVER, BONUS = -10, 10  # points


class Try(NamedTuple):
    offense: str
    defense: str
    yardline: int = 30


class TryResult(NamedTuple):
    row: Row
    clip: Clip
    player: int  # the one whom he was steering at the end


class Drill(NamedTuple):
    title: str
    lesson: str  # a command's name in braces stands for its key
    scoring: str
    side: int
    tries: tuple[Try, ...]
    points: Callable[[TryResult], int]

    def lesson_for(self, controls: Controls) -> str:
        keys = {command.name.lower(): controls.name_of(command) for command in Command}
        return self.lesson.format(stick=controls.stick_name, **keys)


def _yards(result: TryResult) -> int:
    row = result.row
    return TURNOVER if row["interception"] or row["fumble_lost"] else int(row["yards_gained"])


def _yards_and_misses(result: TryResult) -> int:
    misses = sum(event.happening == Happening.TACKLE_BROKEN for event in result.clip.events)
    return _yards(result) + BONUS * misses


def _air_yards(result: TryResult) -> int:
    row = result.row
    return int(TURNOVER if row["interception"] else row["complete_pass"] and row["air_yards"])


def _tackles(result: TryResult) -> int:
    is_his = result.clip.frames["pose"][-1, result.player] == Pose.TACKLING
    return max(BONUS - int(result.row["yards_gained"]), 0) + BONUS * bool(is_his)


def _stops(result: TryResult) -> int:
    row = result.row
    return BONUS * int((row["yards_gained"] <= 0) + row["interception"])


def _kicks(result: TryResult) -> int:
    return int(result.row["kick_distance"]) if result.row["posteam_points"] else 0


def _against(defenses: str, *offenses: str) -> tuple[Try, ...]:
    return tuple(map(Try, offenses, defenses.split()))


ZONES = "2222/cover-2 23/cover-3 31/quarters 2231/cover-3 2222/cover-4"
MEN = "23/cover-1 2231/cover-1 31/cover-1 2231/press 31/press"
INSIDE = "pro/lead power/iso-right split/inside-zone power/dive pro/lead"
DRILLS = {  # by the name under which the best score is kept
    "holes": Drill(
        "Hit the hole",
        "Steer with {stick} once the back has the ball. Follow your blockers, and cut to daylight.",
        "A point a yard",
        OFFENSE,
        _against(ZONES, *INSIDE.split()),
        _yards,
    ),
    "moves": Drill(
        "Make them miss",
        "Juke with {juke} as a man closes in ahead, and push up or down for the side. "
        "Stiff-arm with {change} when he is beside you. Each needs a second's rest.",
        f"A point a yard, and {BONUS} for each broken tackle",
        OFFENSE,
        _against(ZONES, *["pro/sweep-right", "power/toss-right"] * 2, "split/sweep-right"),
        _yards_and_misses,
    ),
    "reads": Drill(
        "Find the open man",
        "Tap the key over a receiver to throw. It lights up while he is open. "
        "If nobody is, throw the ball away with {throw_away}.",
        "A point a yard",
        OFFENSE,
        _against(
            ZONES, "pro/curls", "split/smash", "pro/flood-right", "split/levels", "pro/slants"
        ),
        _yards,
    ),
    "lobs": Drill(
        "Over the top",
        "Hold a receiver's key to lob the ball, and push {stick} meanwhile to lead him. "
        "He runs under it by himself, unless you steer him.",
        "A point for each yard that a caught pass has flown",
        OFFENSE,
        _against(MEN, *["pro/post-go", "split/verticals"] * 2, "trips/four-verticals"),
        _air_yards,
    ),
    "tackles": Drill(
        "Bring him down",
        "Take the man nearest the ball with {confirm}, and cut the runner off. "
        "Lunge with {juke} when he is a step away: too soon, and you stumble.",
        f"A point for each yard under {BONUS}, and {BONUS} if your own man tackles",
        DEFENSE,
        _against(
            ZONES, "pro/sweep-right", "pro/lead", "power/toss-right", "pro/draw", "power/dive"
        ),
        _tackles,
    ),
    "swats": Drill(
        "Break it up",
        "Once the pass is thrown, take the man nearest its ring with {confirm}. "
        "Swat with {juke} just before the ball arrives.",
        f"{BONUS} points for a stop, and {2 * BONUS} for an interception",
        DEFENSE,
        _against(MEN, "pro/curls", "split/smash", "pro/post-go", "split/levels", "split/verticals"),
        _stops,
    ),
    "kicks": Drill(
        "Split the uprights",
        "Stop the power with {confirm}, and then the aim. Two needles in the marks never miss.",
        "A point a yard for each good kick",
        OFFENSE,
        tuple(Try("field-goal/kick", "field-goal-block/rush", at) for at in (92, 84, 77, 71, 66)),
        _kicks,
    ),
}


class BestScores(BaseModel):
    version: Literal[1] = 1
    best: dict[str, int] = {}


def scores_file() -> Path:
    return user_dir() / "drills.json"
