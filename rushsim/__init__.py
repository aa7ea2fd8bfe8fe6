"""An 8-on-8 football simulator. Names load on first use, so that `--help` stays quick."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rushsim.coach.answers import Answer as Answer
    from rushsim.coach.answers import Choose as Choose
    from rushsim.coach.answers import Commit as Commit
    from rushsim.coach.answers import Dive as Dive
    from rushsim.coach.answers import Hold as Hold
    from rushsim.coach.answers import Juke as Juke
    from rushsim.coach.answers import Kick as Kick
    from rushsim.coach.answers import Note as Note
    from rushsim.coach.answers import Steer as Steer
    from rushsim.coach.answers import Switch as Switch
    from rushsim.coach.answers import Tempo as Tempo
    from rushsim.coach.answers import Throw as Throw
    from rushsim.coach.arrays import Model as Model
    from rushsim.coach.base import BatchCoach as BatchCoach
    from rushsim.coach.base import Coach as Coach
    from rushsim.coach.directory import GROUPS as GROUPS
    from rushsim.coach.errors import CoachError as CoachError
    from rushsim.coach.loading.prepared import CoachSpec as CoachSpec
    from rushsim.coach.loading.prepared import PreparedCoach as PreparedCoach
    from rushsim.coach.orders import Orders as Orders
    from rushsim.coach.results import Result as Result
    from rushsim.coach.results import Results as Results
    from rushsim.coach.view import ChoicePoint as ChoicePoint
    from rushsim.coach.view import View as View
    from rushsim.coach.views import Views as Views
    from rushsim.engine.jit import entry as entry
    from rushsim.engine.model.codes import Action as Action
    from rushsim.engine.model.codes import BallState as BallState
    from rushsim.engine.model.codes import Happening as Happening
    from rushsim.engine.model.codes import Look as Look
    from rushsim.engine.model.codes import Phase as Phase
    from rushsim.engine.model.codes import PlayType as PlayType
    from rushsim.engine.model.codes import Stage as Stage
    from rushsim.engine.model.codes import Unit as Unit
    from rushsim.errors import RushsimError as RushsimError
    from rushsim.lab.comparison import Pairs as Pairs
    from rushsim.lab.comparison import compare as compare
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
    from rushsim.reports.box_score import box_score as box_score
    from rushsim.reports.intervals import Estimate as Estimate
    from rushsim.reports.intervals import around as around
    from rushsim.reports.intervals import share_of as share_of
    from rushsim.reports.play_by_play import play_by_play as play_by_play
    from rushsim.runs.replay import load_replay as load_replay
    from rushsim.runs.run import Run as Run
    from rushsim.runs.run import open_run as open_run
    from rushsim.runs.simulate import simulate_games as simulate_games
    from rushsim.runs.simulate import simulate_plays as simulate_plays
    from rushsim.runs.storage.spreadsheet import write_records as write_records
    from rushsim.sim.futures import Futures as Futures
    from rushsim.sim.match import Match as Match
    from rushsim.sim.simulation import EVERY_TICK as EVERY_TICK
    from rushsim.sim.simulation import WATCHER as WATCHER
    from rushsim.sim.simulation import Log as Log
    from rushsim.sim.simulation import Simulation as Simulation
    from rushsim.sim.starts import Situation as Situation
    from rushsim.sim.starts import game_starts as game_starts
    from rushsim.sim.starts import play_starts as play_starts
    from rushsim.training.prepare import prepare_coach as prepare_coach
    from rushsim.training.scout import Scout as Scout
    from rushsim.training.trials import Trials as Trials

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
    "box_score": "rushsim.reports.box_score",
    "play_by_play": "rushsim.reports.play_by_play",
    "EVERY_TICK": "rushsim.sim.simulation",
    "GROUPS": "rushsim.coach.directory",
    "Answer": "rushsim.coach.answers",
    "BatchCoach": "rushsim.coach.base",
    "ChoicePoint": "rushsim.coach.view",
    "Choose": "rushsim.coach.answers",
    "Coach": "rushsim.coach.base",
    "CoachError": "rushsim.coach.errors",
    "CoachSpec": "rushsim.coach.loading.prepared",
    "Commit": "rushsim.coach.answers",
    "Dive": "rushsim.coach.answers",
    "Futures": "rushsim.sim.futures",
    "Hold": "rushsim.coach.answers",
    "Juke": "rushsim.coach.answers",
    "Kick": "rushsim.coach.answers",
    "Log": "rushsim.sim.simulation",
    "Match": "rushsim.sim.match",
    "Model": "rushsim.coach.arrays",
    "Note": "rushsim.coach.answers",
    "Orders": "rushsim.coach.orders",
    "PreparedCoach": "rushsim.coach.loading.prepared",
    "Result": "rushsim.coach.results",
    "Results": "rushsim.coach.results",
    "Simulation": "rushsim.sim.simulation",
    "Situation": "rushsim.sim.starts",
    "Steer": "rushsim.coach.answers",
    "Switch": "rushsim.coach.answers",
    "Tempo": "rushsim.coach.answers",
    "Throw": "rushsim.coach.answers",
    "View": "rushsim.coach.view",
    "Views": "rushsim.coach.views",
    "WATCHER": "rushsim.sim.simulation",
    "game_starts": "rushsim.sim.starts",
    "play_starts": "rushsim.sim.starts",
    "Action": "rushsim.engine.model.codes",
    "BallState": "rushsim.engine.model.codes",
    "Happening": "rushsim.engine.model.codes",
    "Look": "rushsim.engine.model.codes",
    "Phase": "rushsim.engine.model.codes",
    "PlayType": "rushsim.engine.model.codes",
    "Stage": "rushsim.engine.model.codes",
    "Unit": "rushsim.engine.model.codes",
    "entry": "rushsim.engine.jit",
    "Estimate": "rushsim.reports.intervals",
    "around": "rushsim.reports.intervals",
    "share_of": "rushsim.reports.intervals",
    "Pairs": "rushsim.lab.comparison",
    "Study": "rushsim.lab.study",
    "run_study": "rushsim.lab.study",
    "write_records": "rushsim.runs.storage.spreadsheet",
    "RushsimError": "rushsim.errors",
    "CompiledBook": "rushsim.playbook",
    "Play": "rushsim.playbook",
    "compile_book": "rushsim.playbook",
    "Scout": "rushsim.training.scout",
    "prepare_coach": "rushsim.training.prepare",
    "Trials": "rushsim.training.trials",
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
