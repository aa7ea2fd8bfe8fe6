"""A round robin, in which every pair of coaches plays each seed from both sides."""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations
from typing import Any

from rushsim.coach.loading.prepared import CoachSpec
from rushsim.engine.model.units import AWAY, HOME
from rushsim.errors import RushsimError
from rushsim.lab.entrants import prepare_entrants
from rushsim.lab.naming import distinct_names
from rushsim.lab.standings import Standing, describe_ranking, draw_ranking, rank
from rushsim.runs.execution.chunks import ChunkFailure
from rushsim.runs.execution.runner import Runner
from rushsim.runs.requests.changes import apply_changes, book_of, setup_of
from rushsim.runs.requests.options import split_keywords
from rushsim.runs.requests.request import MOST_REPS, GamesRequest, whole_number
from rushsim.runs.run import Run
from rushsim.runs.summary_text import describe_speed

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


def _records(runner: Runner, pairs: list[tuple[str, str]]) -> dict[str, Counter[str]]:
    records: dict[str, Counter[str]] = {name: Counter() for pair in pairs for name in pair}
    for pair, totals in zip(pairs, runner.totals, strict=True):
        counts = totals.counts
        for name, own, other in zip(pair, ("home", "away"), ("away", "home"), strict=True):
            records[name].update(
                wins=counts[f"{own}_wins"],
                losses=counts[f"{other}_wins"],
                ties=counts["ties"],
                margins=counts[f"{own}_points"] - counts[f"{other}_points"],
                squared_margins=counts["squared_margins"],
            )
    return records


def tournament(
    coaches: Sequence[CoachSpec],
    games: int = DEFAULT_GAMES,
    *,
    time_limit: float | None = TIME_LIMIT,
    **options: Any,
) -> Tournament:
    """Every pair plays `games` games, rounded up to an even number. Options are `simulate_games`'s.

    A coach forfeits if he fails, or takes more than `time_limit` seconds over one batch of
    decisions, or ten times as long over a step of his training. With no limit, coaches need not
    run in processes of their own.
    """
    if isinstance(coaches, str) or not 2 <= len(coaches) <= MOST_COACHES:
        raise RushsimError(f"A tournament takes from 2 to {MOST_COACHES} coaches.")
    if time_limit is not None and not time_limit > 0:
        raise RushsimError(f"The time limit is a number of seconds above 0, not {time_limit}.")
    settings, run_options = split_keywords(options)
    seeds = (whole_number("games", games, 1, MOST_REPS) + 1) // 2
    request = apply_changes(GamesRequest(games=seeds, **settings))
    specs = dict(zip(distinct_names(coaches), coaches, strict=True))
    with Runner("tournament", **run_options) as runner:
        runner.settings |= {"coaches": list(specs), "games": 2 * seeds, "seed": request.seed}
        book = book_of(setup_of(request))
        entrants, forfeits = prepare_entrants(
            specs, book, time_limit, runner.threads, runner.progress
        )
        if len(entrants) < 2:
            reasons = (f"{name} forfeits. {why}" for name, why in forfeits.items())
            raise RushsimError("\n\n".join(["Fewer than two coaches can play.", *reasons]))
        pairs = list(permutations(entrants, 2))
        for home, away in pairs:
            runner.add(
                request.but(home=specs[home], away=specs[away]),
                {"home_coach": home, "away_coach": away},
                (entrants[home][HOME], entrants[away][AWAY]),
            )
        for outcome in runner.outcomes(limit=time_limit):
            if isinstance(outcome, ChunkFailure):
                loser = pairs[outcome.chunk.batch][outcome.team]
                forfeits[loser] = str(outcome.error)
                for place in (place for place, pair in enumerate(pairs) if loser in pair):
                    runner.drop(place)
        ranking = rank(list(specs), _records(runner, pairs), forfeits)
        runner.write_records("ranking.csv", [standing.record for standing in ranking])
        if runner.folder:
            with runner.folder.new_file("ranking.png") as path:
                draw_ranking(ranking, path)
        result = runner.finish(Tournament)
    result.ranking, result.forfeits = ranking, forfeits
    return result
