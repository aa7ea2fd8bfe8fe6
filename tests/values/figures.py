"""The figures of docs/values.md and docs/strong-coaches.md, on dice that nothing was trained on.

python -m tests.values.figures [--scale SHARE] [PART ...]
"""

import argparse
import os
import tempfile
import time
from functools import cache, partial
from itertools import product
from unittest import mock

import numpy as np
from sklearn.linear_model import LogisticRegression

import rushsim
from rushsim.coach.loading.discovery import installed_coaches
from rushsim.lab.solved.advice import NFL_POINTS
from rushsim.runs.execution.workers import cores
from rushsim.window.game.settings import Settings
from rushsim_ai.coaches.equilibrium import Equilibrium

SEED = 17
SIDES = "offense", "defense"
HABIT_STAGES = (20, None), (60, 6), (200, 2)  # games each, and how many habits of a side
CHAMPION_GAMES = {  # and 8 against any other coach
    "planner+counter-switch": 48,
    **dict.fromkeys(("best-switch+counter-switch", "adaptive"), 16),
    **dict.fromkeys(("planner", "counter-switch", "best-switch", "equilibrium"), 10),
}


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


class OneHabit(Equilibrium):
    """The hardest habit to punish: `equilibrium` in all else, kicks and the clock included.

    The slots of a match take the plays in turn, so that one match tries them all.
    """

    def __init__(self, plays=()):
        super().__init__()
        self.plays = plays

    def call_play(self, views, orders):
        super().call_play(views, orders)
        habits = np.array(self.plays)[views.slots % len(self.plays)]
        for side in SIDES:
            usual = self.model.plays(views.team, side)
            is_due = np.isin(orders.records["call"], usual) & np.isin(habits, usual)
            orders[is_due].call(habits[is_due])


@cache
def prepared(coach, book, team):
    return rushsim.prepare_coach(coach, book, team, workers=cores())


def scores(book, home, away, games):
    coaches = [prepared(coach, book, team) for team, coach in enumerate((home, away))]
    match = rushsim.Match(book, *coaches, min(games, 1000), log=False)
    return match.play(rushsim.game_starts(book, np.arange(games), SEED))


def margin(book, home, away, games):
    return rushsim.mean_of(np.subtract(*scores(book, home, away, games).T))


def show(book, home, away, games):
    print(f"{home} over {away}, {games} games: {margin(book, home, away, games):+.1f}", flush=True)


def wins_of(run):
    """By play: 1, 0.5 or 0 for the team on offense."""
    plays, games = run.plays.to_pandas(), run.games.to_pandas().set_index("game_id")
    home = np.sign(games.home_score - games.away_score)[plays.game_id].to_numpy()
    return plays, (1 + np.where(plays.posteam == "home", home, -home)) / 2


def logistic_chances(plays, wins):
    """From a fit to these very plays, with the lead also scaled by the time left."""
    lead, seconds = plays.posteam_score - plays.defteam_score, plays.game_seconds_remaining
    facts = np.column_stack([lead, seconds, plays.yardline_100, lead / np.sqrt(seconds + 30)])
    facts = (facts - facts.mean(axis=0)) / facts.std(axis=0)
    fit = LogisticRegression().fit(facts[wins != 0.5], wins[wins != 0.5])
    return fit.predict_proba(facts)[:, 1]


def mean_by_play(amounts, games):
    """Its interval takes each game as one trial."""
    sums, counts = (amounts.groupby(games).agg(how).to_numpy(float) for how in ("sum", "size"))
    mean = sums.sum() / counts.sum()
    return rushsim.mean_of(mean + (sums - mean * counts) / counts.mean())


def values(book, games):
    plays, wins = wins_of(rushsim.simulate_games(games=games(4000), values=True, seed=SEED))
    for decile, gaps in (plays.wp - wins).groupby((plays.wp * 10).clip(0, 9).astype(int)):
        print(f"wp less wins, decile {decile + 1}: {mean_by_play(100 * gaps, plays.game_id):+.1f}")
    plays["fitted"] = logistic_chances(plays, wins)
    own, fitted = ((chance - wins) ** 2 for chance in (plays.wp, plays.fitted))
    print(f"Brier {own.mean():.4f}, logistic {fitted.mean():.4f}", end=", ")
    print(f"difference {mean_by_play(own - fitted, plays.game_id):+.4f}")
    is_late = plays.game_seconds_remaining <= 300
    groups = {"all": plays, "quarters 1 and 3": plays[plays.qtr.isin([1, 3])]}
    for name, rows in (groups | {"last five minutes": plays[is_late & (plays.qtr == 4)]}).items():
        print(f"Mean epa, {name}: {mean_by_play(rows.epa, rows.game_id):+.4f}")
    for name, (yardline, nfl) in NFL_POINTS.items():
        where = rushsim.Situation(yardline=yardline)
        sheets, solved = (
            work_out(book).expected_points(where)[0]
            for work_out in (rushsim.learn_values, rushsim.solve)
        )
        print(f"ep, {name}: {sheets:.1f}, solved {solved:.1f}, NFL {nfl}")


def equilibrium(book, games):
    show(book, "equilibrium", "baseline", games(300))
    show(book, "equilibrium", "equilibrium[quick=true]", games(300))
    show(book, "adaptive", "equilibrium", games(600))


def exploits(book, games):
    for coach, plays, count in (("baseline", None, 200), ("equilibrium", 1_500_000, 4000)):
        found = rushsim.exploit(coach, book, plays, games(count), SEED, solved=bool(plays))
        print(f"Best response over {coach}: {found.record.margin:+.1f}", flush=True)


def rank_habits(book, plays, games, seed):
    """Print `adaptive`'s margin over the habit of each play, and return them, closest first."""
    coaches = prepared("adaptive", book, 0), rushsim.prepare_coach(OneHabit(plays), book, 1)
    numbers = np.arange(games * len(plays))
    match = rushsim.Match(book, *coaches, len(numbers), log=False)
    match.start(rushsim.game_starts(book, numbers, seed))  # `play` would shuffle the slots
    match.run()
    margins = np.subtract(*match.simulation.situations["score"].T.astype(int))
    found = dict(zip(plays, map(rushsim.mean_of, margins.reshape(games, -1).T), strict=True))
    plays = sorted(plays, key=lambda play: found[play].value)
    for play in plays:
        print(f"adaptive over {book.ids[play]}, {games} games: {found[play]:+.1f}", flush=True)
    return plays


def adaptive(book, games):
    """Every habit, and then on other dice those that came closest."""
    for side in SIDES:
        plays = rushsim.solve(book).plays(1, side).tolist()
        for stage, (count, kept) in enumerate(HABIT_STAGES):
            plays = rank_habits(book, plays[:kept], games(count), SEED + stage)


def champion(book, games):
    began = time.process_time()
    prepared("champion", book, 0)
    print(f"Training, less what was cached: {time.process_time() - began:.0f} CPU seconds")
    rivals = {name: 8 for name in installed_coaches() if name != "champion"} | CHAMPION_GAMES
    for rival, count in rivals.items():
        show(book, "champion", rival, games(count))
    points = scores(book, "champion", "champion", games(70)).mean(axis=1)
    print(f"champion against itself: {rushsim.mean_of(points):.1f} points a team")


def seconds_of(work, *arguments):
    """CPU seconds with an empty model cache."""
    with (
        tempfile.TemporaryDirectory() as folder,
        mock.patch.dict(os.environ, RUSHSIM_CACHE_DIR=folder),
    ):
        began = time.process_time()
        work(*arguments)
        return time.process_time() - began


def times(book, games):
    for work, quick in product((rushsim.learn_values, rushsim.solve), (True, False)):
        print(f"{work.__name__}, {quick=}: {seconds_of(work, book, quick):.0f} s", flush=True)


def waits(book, games):
    """For each opponent in the window, before the first snap."""
    book = Settings(playbook="modern").book()
    for name in installed_coaches():
        train = partial(rushsim.prepare_coach, quick=True)
        print(f"{name}: {seconds_of(train, name, book, 1):.1f} s", flush=True)


PARTS = {
    part.__name__: part
    for part in (values, equilibrium, exploits, adaptive, champion, times, waits)
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=[*PARTS], help=" ".join(PARTS))
    parser.add_argument("--scale", type=float, default=1.0, help="of the games")
    given = parser.parse_args()
    for name in given.parts:
        PARTS[name](rushsim.compile_book(), lambda count: max(round(count * given.scale), 2))
