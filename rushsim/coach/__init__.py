"""The plug-in interface: coaches, what they see and say, and the simulations that ask them."""

from rushsim.coach.answers import (
    Answer,
    Choose,
    Commit,
    Dive,
    Hold,
    Juke,
    Kick,
    Note,
    Steer,
    Switch,
    Tempo,
    Throw,
)
from rushsim.coach.arrays import Model
from rushsim.coach.base import BatchCoach, Coach
from rushsim.coach.directory import GROUPS
from rushsim.coach.discovery import installed_coaches
from rushsim.coach.errors import CoachError, OrderError
from rushsim.coach.futures import Futures
from rushsim.coach.kernels import is_compiled, warm_up
from rushsim.coach.match import Match
from rushsim.coach.notes import NoteLine, Notes
from rushsim.coach.orders import Orders
from rushsim.coach.prepared import CoachSpec, PreparedCoach
from rushsim.coach.results import Result, Results
from rushsim.coach.simulation import EVERY_TICK, WATCHER, Log, Simulation
from rushsim.coach.starts import Situation, Starts, game_starts, play_starts
from rushsim.coach.view import ChoicePoint, View
from rushsim.coach.views import Views
from rushsim.engine.units import AWAY, HOME

__all__ = [
    "AWAY",
    "EVERY_TICK",
    "GROUPS",
    "HOME",
    "WATCHER",
    "Answer",
    "BatchCoach",
    "ChoicePoint",
    "Choose",
    "Coach",
    "CoachError",
    "CoachSpec",
    "Commit",
    "Dive",
    "Futures",
    "Hold",
    "Juke",
    "Kick",
    "Log",
    "Match",
    "Model",
    "Note",
    "NoteLine",
    "Notes",
    "OrderError",
    "Orders",
    "PreparedCoach",
    "Result",
    "Results",
    "Simulation",
    "Situation",
    "Starts",
    "Steer",
    "Switch",
    "Tempo",
    "Throw",
    "View",
    "Views",
    "game_starts",
    "installed_coaches",
    "is_compiled",
    "play_starts",
    "warm_up",
]
