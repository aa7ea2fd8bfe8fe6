"""A round robin, in which every pair of coaches plays each seed from both sides."""

import math
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from itertools import permutations
from typing import Any

import numpy as np

from rushsim.coach.loading.prepared import CoachSpec
from rushsim.engine.model.units import AWAY, HOME
from rushsim.errors import RushsimError
from rushsim.lab.entrants import prepare_entrants
from rushsim.lab.naming import distinct_names
from rushsim.lab.standings import Standing, describe_ranking, draw_ranking, rank
from rushsim.reports.intervals import GameRecord
from rushsim.runs.execution.chunks import ChunkFailure
from rushsim.runs.execution.runner import Runner
from rushsim.runs.requests.changes import apply_changes, book_of, setup_of
from rushsim.runs.requests.options import split_keywords
from rushsim.runs.requests.request import MOST_REPS, GamesRequest, is_named, whole_number
from rushsim.runs.run import Run
from rushsim.runs.summary_text import describe_speed
from rushsim.runs.tables.columns import Array

DEFAULT_GAMES = 100
TIME_LIMIT = 120.0
MOST_COACHES = 64


class Tournament(Run):
    """The games of the coaches who did not forfeit. `forfeits` says why the others did."""

    ranking: list[Standing]
    forfeits: dict[str, str]

    @property
    def summary(self) -> dict[str, Any]:
        ranking = [standing.record for standing in self.ranking]
        return super().summary | {"ranking": ranking, "forfeits": self.forfeits}

    def __str__(self) -> str:
        parts = [describe_speed(self.totals, self._timing), describe_ranking(self.ranking)]
        return "\n\n".join(parts + [f"{n} forfeits. {why}" for n, why in self.forfeits.items()])


Margins = Mapping[tuple[str, str], Mapping[int, Array]]  # by home and away, and a chunk's start


def _records(margins: Margins, forfeits: Collection[str], series: int) -> dict[str, GameRecord]:
    """Every pair plays on the same seeds, and the games of a series depend on each other. So all
    a coach's games on the seeds of one series are taken together."""
    own = defaultdict(list)
    for (home, away), chunks in margins.items():
        if home not in forfeits and away not in forfeits:
            points = np.concatenate([chunks[start] for start in sorted(chunks)])
            own[home].append(points.reshape(-1, series).T)
            own[away].append(-points.reshape(-1, series).T)
    records: dict[str, GameRecord] = defaultdict(GameRecord)
    for name, games in own.items():
        records[name].add(np.concatenate(games))
    return records


def _too_few(problem: str, forfeits: Mapping[str, str]) -> RushsimError:
    reasons = (f"{name} forfeits. {why}" for name, why in forfeits.items())
    return RushsimError("\n\n".join([problem, *reasons]))


def tournament(
    coaches: Sequence[CoachSpec],
    games: int = DEFAULT_GAMES,
    *,
    time_limit: float | None = TIME_LIMIT,
    series: int | None = None,
    **options: Any,
) -> Tournament:
    """Every pair plays `games` games, rounded up to an even number. Options are `simulate_games`'s.

    With `series`, they play series of that many games, as many from one side as from the other,
    and keep what they learn through each.

    A coach forfeits if he fails, or takes more than `time_limit` seconds over one batch of
    decisions, or ten times as long over a step of his training. With no limit and no scheduler,
    coaches that are given as objects need not run in processes of their own.
    """
    if isinstance(coaches, str) or not 2 <= len(coaches) <= MOST_COACHES:
        raise RushsimError(f"A tournament takes from 2 to {MOST_COACHES} coaches.")
    if time_limit is not None and not time_limit > 0:
        raise RushsimError(f"The time limit is a number of seconds above 0, not {time_limit}.")
    settings, run_options = split_keywords(options)
    length = GamesRequest(series=series).series or 1
    seeds = length * math.ceil(whole_number("games", games, 1, MOST_REPS) / (2 * length))
    request = apply_changes(GamesRequest(games=seeds, series=series, **settings))
    specs = dict(zip(distinct_names(coaches), coaches, strict=True))
    is_apart = run_options.get("scheduler") is not None or all(map(is_named, coaches))
    limit = time_limit or (math.inf if is_apart else None)
    with Runner("tournament", **run_options) as runner:
        runner.settings |= {"coaches": list(specs), "games": 2 * seeds, "seed": request.seed}
        book = book_of(setup_of(request))
        entrants, forfeits = prepare_entrants(specs, book, limit, runner.threads, runner.progress)
        if len(entrants) < 2:
            raise _too_few("Fewer than two coaches can play.", forfeits)
        pairs = list(permutations(entrants, 2))
        for home, away in pairs:
            runner.add(
                request.but(home=specs[home], away=specs[away]),
                {"home_coach": home, "away_coach": away},
                (entrants[home][HOME], entrants[away][AWAY]),
            )
        margins: dict[tuple[str, str], dict[int, Array]] = defaultdict(dict)
        for outcome in runner.outcomes(limit=limit):
            playing = pairs[outcome.chunk.batch]
            if isinstance(outcome, ChunkFailure):
                loser = playing[outcome.team]
                forfeits[loser] = str(outcome.error)
                for place in (place for place, pair in enumerate(pairs) if loser in pair):
                    runner.drop(place)
            else:
                margins[playing][outcome.chunk.start] = outcome.by_game.home_margin
        records = _records(margins, forfeits, length)
        if not records and runner.folder and runner.folder.is_replacing:
            raise _too_few("No game counts, so the earlier run is kept.", forfeits)
        ranking = rank(list(specs), records, forfeits)
        runner.write_records("ranking.csv", [standing.record for standing in ranking])
        if runner.folder:
            with runner.folder.new_file("ranking.png") as path:
                draw_ranking(ranking, path)
        result = runner.finish(Tournament)
    result.ranking, result.forfeits = ranking, forfeits
    return result
