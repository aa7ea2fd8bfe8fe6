"""The strongest combination of the shipped methods."""

from rushsim_ai.champion.coach import Champion

__all__ = ["Champion"]
