"""The strongest combination of the shipped methods."""

from rushsim_ai.coaches.champion.coach import Champion

__all__ = ["Champion"]
