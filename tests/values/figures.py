"""The figures of docs/values.md, on dice that nothing was trained on.

python -m tests.values.figures [--scale SHARE] [PART ...]
"""

import argparse

import numpy as np
from sklearn.linear_model import LogisticRegression

import rushsim
from rushsim.lab.solved.advice import NFL_POINTS
from rushsim.runs.execution.workers import cores
from rushsim_ai.coaches.adaptive import Adaptive
from rushsim_ai.coaches.equilibrium import Equilibrium

SEED = 17
RIVALS = "planner+counter-switch", "best-switch+counter-switch", Adaptive, Equilibrium


class OneCall(rushsim.BatchCoach):
    """One play on each side, wherever the call sheet would run or pass."""

    def __init__(self, offense=None, defense=None):
        self.calls = offense, defense

    def call_play(self, views, orders):
        is_usual = (views.down > 0) & (views.unit == rushsim.Unit.SCRIMMAGE)
        orders[is_usual & ~views.on_offense].call(self.calls[1])
        rows = np.flatnonzero(is_usual & views.on_offense)
        if len(rows):
            futures = views[rows].imagine()
            futures.step()
            is_special = np.array([play.special for play in views.book.plays])
            orders[rows[~is_special[futures.views.called]]].call(self.calls[0])


def scores(book, home, away, games):
    coaches = [
        rushsim.prepare_coach(coach, book, team, workers=cores())
        for team, coach in enumerate((home, away))
    ]
    match = rushsim.Match(book, *coaches, min(games, 500), log=False)
    return match.play(rushsim.game_starts(book, np.arange(games), SEED))


def margin(book, home, away, games):
    return rushsim.mean_of(np.subtract(*scores(book, home, away, games).T))


def wins_of(run):
    """By play: 1, 0.5 or 0 for the team on offense."""
    plays, games = run.plays.to_pandas(), run.games.to_pandas().set_index("game_id")
    home = np.sign(games.home_score - games.away_score)[plays.game_id].to_numpy()
    return plays, (1 + np.where(plays.posteam == "home", home, -home)) / 2


def logistic_brier(plays, wins):
    """Of a fit to these very plays, with the lead also scaled by the time left."""
    lead, seconds = plays.posteam_score - plays.defteam_score, plays.game_seconds_remaining
    facts = np.column_stack([lead, seconds, plays.yardline_100, lead / np.sqrt(seconds + 30)])
    facts = (facts - facts.mean(axis=0)) / facts.std(axis=0)
    fit = LogisticRegression().fit(facts[wins != 0.5], wins[wins != 0.5])
    return np.mean((fit.predict_proba(facts)[:, 1] - wins) ** 2)


def values(book, games):
    plays, wins = wins_of(rushsim.simulate_games(games=games(3000), values=True, seed=SEED))
    gaps = (plays.wp - wins).groupby((plays.wp * 10).clip(0, 9).astype(int)).mean()
    is_down = plays.play_type.isin(["run", "pass"]) & (plays.two_point_attempt == 0)
    print(f"wp, largest gap in a decile: {100 * gaps.abs().max():.1f} points")
    print(
        f"Brier: {np.mean((plays.wp - wins) ** 2):.4f}, logistic {logistic_brier(plays, wins):.4f}"
    )
    print(f"Mean epa: {plays.epa.mean():+.3f}, of runs and passes {plays.epa[is_down].mean():+.3f}")
    for name, (yardline, nfl) in NFL_POINTS.items():
        ep = rushsim.learn_values(book).expected_points(rushsim.Situation(yardline=yardline))[0]
        print(f"ep, {name}: {ep:.1f} (NFL {nfl})")


def best_habit(solution):
    """The two calls that lose least to the equilibrium."""
    from rushsim.lab.solved.findings import call_ratings

    return [min(call_ratings(solution, side), key=lambda each: each.cost).play for side in (0, 1)]


def equilibrium(book, games):
    print(f"equilibrium over baseline: {margin(book, Equilibrium, None, games(500)):+.1f}")
    habit = best_habit(rushsim.solve(book))
    print(
        f"{habit} over equilibrium: {margin(book, OneCall(*habit), Equilibrium, games(1000)):+.1f}"
    )
    print(f"adaptive over equilibrium: {margin(book, Adaptive, Equilibrium, games(1000)):+.1f}")


def exploits(book, games):
    for coach, count in ((None, 500), (Equilibrium, 2000)):
        found = rushsim.exploit(coach, book, games=games(count), seed=SEED)
        print(f"Best response over {found.coach}: {found.record.margin:+.1f}")


def adaptive(book, games):
    offense, defense = best_habit(rushsim.solve(book))
    for habit in ((offense, defense), (offense, None), (None, defense)):
        print(f"adaptive over {habit}: {margin(book, Adaptive, OneCall(*habit), games(200)):+.1f}")


def champion(book, games):
    for rival in RIVALS:
        name = getattr(rival, "__name__", rival)
        print(f"champion over {name}: {margin(book, 'champion', rival, games(40)):+.1f}")
    points = scores(book, "champion", "champion", games(40)).mean(axis=1)
    print(f"champion against itself: {rushsim.mean_of(points):.1f} points a team")


PARTS = {part.__name__: part for part in (values, equilibrium, exploits, adaptive, champion)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=[*PARTS], help=" ".join(PARTS))
    parser.add_argument("--scale", type=float, default=1.0, help="of the games")
    given = parser.parse_args()
    for name in given.parts:
        PARTS[name](rushsim.compile_book(), lambda count: max(round(count * given.scale), 2))
