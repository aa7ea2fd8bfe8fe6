"""An 8-on-8 football simulator. Names load on first use, so that `--help` stays quick."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rushsim.coach import EVERY_TICK as EVERY_TICK
    from rushsim.coach import GROUPS as GROUPS
    from rushsim.coach import WATCHER as WATCHER
    from rushsim.coach import Answer as Answer
    from rushsim.coach import BatchCoach as BatchCoach
    from rushsim.coach import ChoicePoint as ChoicePoint
    from rushsim.coach import Choose as Choose
    from rushsim.coach import Coach as Coach
    from rushsim.coach import CoachError as CoachError
    from rushsim.coach import CoachSpec as CoachSpec
    from rushsim.coach import Commit as Commit
    from rushsim.coach import Dive as Dive
    from rushsim.coach import Futures as Futures
    from rushsim.coach import Hold as Hold
    from rushsim.coach import Juke as Juke
    from rushsim.coach import Kick as Kick
    from rushsim.coach import Log as Log
    from rushsim.coach import Match as Match
    from rushsim.coach import Model as Model
    from rushsim.coach import Note as Note
    from rushsim.coach import Orders as Orders
    from rushsim.coach import PreparedCoach as PreparedCoach
    from rushsim.coach import Result as Result
    from rushsim.coach import Results as Results
    from rushsim.coach import Simulation as Simulation
    from rushsim.coach import Situation as Situation
    from rushsim.coach import Steer as Steer
    from rushsim.coach import Switch as Switch
    from rushsim.coach import Tempo as Tempo
    from rushsim.coach import Throw as Throw
    from rushsim.coach import View as View
    from rushsim.coach import Views as Views
    from rushsim.coach import game_starts as game_starts
    from rushsim.coach import play_starts as play_starts
    from rushsim.engine.codes import Action as Action
    from rushsim.engine.codes import BallState as BallState
    from rushsim.engine.codes import Happening as Happening
    from rushsim.engine.codes import Look as Look
    from rushsim.engine.codes import Phase as Phase
    from rushsim.engine.codes import PlayType as PlayType
    from rushsim.engine.codes import Stage as Stage
    from rushsim.engine.codes import Unit as Unit
    from rushsim.engine.jit import entry as entry
    from rushsim.errors import RushsimError as RushsimError
    from rushsim.lab.box_score import box_score as box_score
    from rushsim.lab.comparison import Pairs as Pairs
    from rushsim.lab.comparison import compare as compare
    from rushsim.lab.intervals import Estimate as Estimate
    from rushsim.lab.intervals import around as around
    from rushsim.lab.intervals import share_of as share_of
    from rushsim.lab.narration import play_by_play as play_by_play
    from rushsim.lab.study import Study as Study
    from rushsim.lab.study import run_study as run_study
    from rushsim.lab.sweep import sweep as sweep
    from rushsim.lab.tournament import tournament as tournament
    from rushsim.playbook import CompiledBook as CompiledBook
    from rushsim.playbook import Play as Play
    from rushsim.playbook import Playbook as Playbook
    from rushsim.playbook import PlaybookError as PlaybookError
    from rushsim.playbook import Rules as Rules
    from rushsim.playbook import Team as Team
    from rushsim.playbook import compile_book as compile_book
    from rushsim.playbook import load_playbook as load_playbook
    from rushsim.playbook import load_rules as load_rules
    from rushsim.playbook import load_team as load_team
    from rushsim.runs.replay import load_replay as load_replay
    from rushsim.runs.run import Run as Run
    from rushsim.runs.run import open_run as open_run
    from rushsim.runs.scout import Scout as Scout
    from rushsim.runs.simulate import simulate_games as simulate_games
    from rushsim.runs.simulate import simulate_plays as simulate_plays
    from rushsim.runs.spreadsheet import write_records as write_records
    from rushsim.runs.training import prepare_coach as prepare_coach
    from rushsim.runs.trials import Trials as Trials

__version__ = "0.1.0"

_HOMES: dict[str, str] = {
    "simulate_plays": "rushsim.runs.simulate",
    "simulate_games": "rushsim.runs.simulate",
    "open_run": "rushsim.runs.run",
    "Run": "rushsim.runs.run",
    "load_replay": "rushsim.runs.replay",
    "compare": "rushsim.lab.comparison",
    "sweep": "rushsim.lab.sweep",
    "tournament": "rushsim.lab.tournament",
    "box_score": "rushsim.lab.box_score",
    "play_by_play": "rushsim.lab.narration",
    "EVERY_TICK": "rushsim.coach",
    "GROUPS": "rushsim.coach",
    "Answer": "rushsim.coach",
    "BatchCoach": "rushsim.coach",
    "ChoicePoint": "rushsim.coach",
    "Choose": "rushsim.coach",
    "Coach": "rushsim.coach",
    "CoachError": "rushsim.coach",
    "CoachSpec": "rushsim.coach",
    "Commit": "rushsim.coach",
    "Dive": "rushsim.coach",
    "Futures": "rushsim.coach",
    "Hold": "rushsim.coach",
    "Juke": "rushsim.coach",
    "Kick": "rushsim.coach",
    "Log": "rushsim.coach",
    "Match": "rushsim.coach",
    "Model": "rushsim.coach",
    "Note": "rushsim.coach",
    "Orders": "rushsim.coach",
    "PreparedCoach": "rushsim.coach",
    "Result": "rushsim.coach",
    "Results": "rushsim.coach",
    "Simulation": "rushsim.coach",
    "Situation": "rushsim.coach",
    "Steer": "rushsim.coach",
    "Switch": "rushsim.coach",
    "Tempo": "rushsim.coach",
    "Throw": "rushsim.coach",
    "View": "rushsim.coach",
    "Views": "rushsim.coach",
    "WATCHER": "rushsim.coach",
    "game_starts": "rushsim.coach",
    "play_starts": "rushsim.coach",
    "Action": "rushsim.engine.codes",
    "BallState": "rushsim.engine.codes",
    "Happening": "rushsim.engine.codes",
    "Look": "rushsim.engine.codes",
    "Phase": "rushsim.engine.codes",
    "PlayType": "rushsim.engine.codes",
    "Stage": "rushsim.engine.codes",
    "Unit": "rushsim.engine.codes",
    "entry": "rushsim.engine.jit",
    "Estimate": "rushsim.lab.intervals",
    "around": "rushsim.lab.intervals",
    "share_of": "rushsim.lab.intervals",
    "Pairs": "rushsim.lab.comparison",
    "Study": "rushsim.lab.study",
    "run_study": "rushsim.lab.study",
    "write_records": "rushsim.runs.spreadsheet",
    "RushsimError": "rushsim.errors",
    "CompiledBook": "rushsim.playbook",
    "Play": "rushsim.playbook",
    "compile_book": "rushsim.playbook",
    "Scout": "rushsim.runs.scout",
    "prepare_coach": "rushsim.runs.training",
    "Trials": "rushsim.runs.trials",
    "Playbook": "rushsim.playbook",
    "PlaybookError": "rushsim.playbook",
    "Rules": "rushsim.playbook",
    "Team": "rushsim.playbook",
    "load_playbook": "rushsim.playbook",
    "load_rules": "rushsim.playbook",
    "load_team": "rushsim.playbook",
}

__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'rushsim' has no attribute {name!r}")
    value = globals()[name] = getattr(import_module(_HOMES[name]), name)
    return value


def __dir__() -> list[str]:
    return sorted({*globals(), *_HOMES})
