"""A coach against the baseline on the same dice, in single plays and in whole games."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

import rushsim
from rushsim_ai.studies.measures import difference, percent
from rushsim_ai.toolkit.pairs import Array

FORMS = {"change": "+.2f", "percent": "+.1f", "turnovers": ".2%", "completed": ".1%"}


def spec(coach: str, **options: object) -> str:
    """A coach's name with its options, as on the command line."""
    listed = ",".join(f"{name}={value}" for name, value in options.items())
    return f"{coach}[{listed}]" if listed else coach


@dataclass(frozen=True)
class MatchupTrial:
    """Every matchup `reps` times, with the coach's team on one side."""

    study: rushsim.Study
    side: str
    reps: int
    against: Sequence[str] | None = None  # by default, all the opponent's plays

    @cached_property
    def plays(self) -> tuple[Sequence[str], Sequence[str]]:
        """The offense's and the defense's."""
        scout, other = self.study.scout, "defense" if self.side == "offense" else "offense"
        ours, theirs = scout.plays(self.side), self.against or scout.opponent_plays(other)
        return (ours, theirs) if self.side == "offense" else (theirs, ours)

    def play(self, coach: rushsim.CoachSpec) -> rushsim.Results:
        scout, stream = self.study.scout, self.study.stream("plays")
        scout.progress(f"Playing {coach or 'baseline'}", 0, 1)
        trials = scout.run_plays(*self.plays, self.reps, side=self.side, stream=stream, coach=coach)
        scout.progress(f"Playing {coach or 'baseline'}", 1, 1)
        return trials.results

    @cached_property
    def baseline(self) -> rushsim.Results:
        return self.play(None)

    def change(self, results: rushsim.Results, other: rushsim.Results | None = None) -> Any:
        """In yards a play. Whole repetitions are paired, as a coach's own dice link their plays."""
        return difference(*(r.yards.mean(axis=(0, 1)) for r in (results, other or self.baseline)))

    def row(self, name: str, results: rushsim.Results) -> dict[str, Any]:
        sums = [each.yards.sum(axis=(0, 1)) for each in (results, self.baseline)]
        is_coached = results is not self.baseline
        return {
            "coach": name,
            "yards": float(results.yards.mean()),
            "change": self.change(results) if is_coached else None,
            "percent": percent(*sums) if is_coached else None,
            "turnovers": float(results.turnover.mean()),
            "completed": float(results.complete_pass.sum() / max(results.pass_attempt.sum(), 1)),
        }

    def rows(self, played: dict[str, rushsim.Results]) -> list[dict[str, Any]]:
        return [self.row(*each) for each in ({"baseline": self.baseline} | played).items()]


def margins(
    study: rushsim.Study,
    games: int,
    coach: rushsim.CoachSpec,
    opponent: rushsim.CoachSpec = None,
    stream: str = "games",
) -> Array:
    """The points by which he wins each game."""
    scores, _ = study.scout.run_games(games, coach, opponent, study.stream(stream))
    return np.subtract(scores[:, 0], scores[:, 1])


def game_rows(study: rushsim.Study, games: int, coaches: Sequence[str]) -> list[dict[str, Any]]:
    """What each coach adds to the baseline's margin, against the baseline."""
    ready = [study.scout.prepare(coach, 0, ("offense", "defense")) for coach in [None, *coaches]]
    plain, *coached = study.scout.each("Playing games", ready, lambda c: margins(study, games, c))
    return [
        {"coach": coach, "points_a_game": difference(own, plain), "won": float(np.mean(own > 0))}
        for coach, own in zip(coaches, coached, strict=True)
    ]


GAME_FORMS = {"points_a_game": "+.1f", "won": ".0%"}
