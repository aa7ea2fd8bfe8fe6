"""From one year to the next: players grow, fade and retire, and each team drafts one."""

import numpy as np
from numpy.typing import ArrayLike

from rushsim.playbook.model.teams import RATINGS
from rushsim.season.league import Franchise, League, RosterPlayer
from rushsim.season.schedule import round_robin
from rushsim.season.surnames import new_surname

ROOKIE_AGE, PRIME, OLDEST = 22, range(26, 30), 35
FIRST_AGES = 22, 32  # of a new league's players
RETIRING_AGE = 31  # from here the chance of retiring rises evenly, to certainty at OLDEST
GROWTH = 2.0  # rating points gained in a year before his prime, and lost in one after it
LUCK = 1.5  # the standard deviation of a year's change
SHARES = (0.5, 1.0, 1.0, 1.0)  # of a change, by rating: speed is the hardest to teach
ROOKIE_LAG, ROOKIE_LUCK = 7.0, 3.0  # behind the first man in his place; and the deviation
PROSPECT_LEADS = -2.0, 8.0  # the least and most by which one is ahead of his position's mean
SPARE_PROSPECTS = 4  # so that the last team still has a choice


def _moved(ratings: ArrayLike, change: ArrayLike) -> dict[str, int]:
    moved = np.clip(np.rint(np.add(ratings, np.multiply(SHARES, change))), 0, 100)
    return dict(zip(RATINGS, map(int, moved), strict=True))


def replaced_by(prospect: RosterPlayer, franchise: Franchise) -> RosterPlayer | None:
    """The weakest man of his position, if the team has any."""
    rivals = (each for each in franchise.players if each.position == prospect.position)
    return min(rivals, key=lambda each: each.rating, default=None)


def gain_from(prospect: RosterPlayer, franchise: Franchise) -> float:
    old = replaced_by(prospect, franchise)
    return prospect.rating - old.rating if old else 0.0


class Offseason:
    """A finished year, aged and drafted up to the user's turn. It follows from the league's seed,
    so nothing need be saved until `finish`."""

    def __init__(self, finished: League) -> None:
        self.league = league = finished.copy_to_change()
        self._rng = np.random.default_rng(league.seed_for("off-season"))
        self._names = {each.name for team in league.franchises for each in team.players}
        league.moves = []
        for team, franchise in enumerate(league.franchises):
            franchise.players = [self._aged(player, team) for player in franchise.players]
        count = len(league.franchises) + SPARE_PROSPECTS
        self.prospects = [self._prospect() for _ in range(count)]
        title = league.titles[-1]
        finalists = [title.runner_up, title.champion]
        self.order = [team for team in title.order[::-1] if team not in finalists] + finalists
        self.picks: list[tuple[int, RosterPlayer | None]] = []
        for team in self.order:
            if team == league.user:
                break
            self._draft(team, self.best_for(team))

    def _newcomer(self, like: RosterPlayer, ratings: dict[str, int]) -> RosterPlayer:
        self._names.add(name := new_surname(self._rng, self._names))
        fresh = {"name": name, "age": ROOKIE_AGE, "season": {}, "career": {}}
        return like.model_copy(update=fresh | ratings)

    def _aged(self, player: RosterPlayer, team: int) -> RosterPlayer:
        age, rng = player.age + 1, self._rng
        if rng.random() < (age - RETIRING_AGE + 1) / (OLDEST - RETIRING_AGE + 1):
            ratings = _moved(player.usual, rng.normal(-ROOKIE_LAG, ROOKIE_LUCK))
            rookie = self._newcomer(player, ratings)
            self._note(team, f"{player.label} retires at {age}. {rookie.name} takes his place.")
            return rookie
        change = rng.normal(GROWTH * ((age < PRIME.start) - (age >= PRIME.stop)), LUCK)
        ratings = _moved([getattr(player, name) for name in RATINGS], change)
        return player.model_copy(update={"age": age, "season": {}} | ratings)

    def _prospect(self) -> RosterPlayer:
        everybody = [each for team in self.league.franchises for each in team.players]
        like = everybody[self._rng.integers(len(everybody))]
        peers = [each.usual for each in everybody if each.position == like.position]
        lead = self._rng.uniform(*PROSPECT_LEADS) + self._rng.normal(0, ROOKIE_LUCK, len(RATINGS))
        return self._newcomer(like, _moved(np.mean(peers, axis=0), lead))

    def _note(self, team: int, text: str) -> None:
        if team == self.league.user:
            self.league.moves.append(text)

    def best_for(self, team: int) -> RosterPlayer | None:
        """The prospect who would add most to that team, if any adds anything."""
        franchise = self.league.franchises[team]
        best = max(self.prospects, key=lambda each: gain_from(each, franchise))
        return best if gain_from(best, franchise) > 0 else None

    def _draft(self, team: int, prospect: RosterPlayer | None) -> None:
        self.picks.append((team, prospect))
        franchise = self.league.franchises[team]
        if prospect and (old := replaced_by(prospect, franchise)):
            self.prospects.remove(prospect)
            signed = prospect.model_copy(update={"number": old.number, "usual": old.usual})
            franchise.players[franchise.players.index(old)] = signed
            self._note(team, f"{signed.label} is drafted, in place of {old.name or old.label}.")

    def finish(self, pick: RosterPlayer | None) -> League:
        """The next year, with that pick for the user's team."""
        league = self.league
        for team in self.order[len(self.picks) :]:
            self._draft(team, pick if team == league.user else self.best_for(team))
        for franchise in league.franchises:
            _sort_depth_chart(franchise)
        league.year += 1
        league.fixtures = round_robin(
            len(league.franchises),
            league.settings.rounds,
            league.seed_for("schedule"),
            league.fixtures[-1].id + 1,
        )
        return league


def _sort_depth_chart(franchise: Franchise) -> None:
    """The best of each position starts. A man from another position keeps his place on a chart."""
    players = {player.number: player for player in franchise.players}
    for position, chart in franchise.depth_chart.items():
        own = [number for number in chart if players[number].position == position]
        best_first = iter(sorted(own, key=lambda number: -players[number].rating))
        chart[:] = [next(best_first) if number in own else number for number in chart]
