"""A coach who looks ahead with the engine itself."""

from rushsim_ai.coaches.planner.coach import Planner

__all__ = ["Planner"]
