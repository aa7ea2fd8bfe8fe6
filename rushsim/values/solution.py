"""The mix of calls that cannot be exploited, and the coach's methods that play it."""

from collections.abc import Callable

import numpy as np

from rushsim.coach.arrays import Floats, Ints, Model
from rushsim.coach.book_index import side_number
from rushsim.coach.orders import Orders
from rushsim.coach.views import Views
from rushsim.engine.model.codes import Stage, Unit
from rushsim.engine.model.records import Records
from rushsim.engine.model.units import DEFENSE, OFFENSE
from rushsim.errors import RushsimError
from rushsim.playbook import CompiledBook
from rushsim.playbook.model.formations import SIDE_NAMES
from rushsim.training.dependencies import usual_plays
from rushsim.values.matrix_games import expected_payoffs, solve_matrices
from rushsim.values.sampling import contexts
from rushsim.values.values import Measure, Values, Where

# Given a coach's views and his payoffs as [games, his call, theirs], the game that he should play.
Tilt = Callable[[Views, Floats], Floats]


def usual_numbers(book: CompiledBook, team: int, side: int) -> Ints:
    plays = usual_plays(book.playbooks[team], side, None)
    return np.array([book.number(play.id, team) for play in plays])


class Solution(Values):
    """The values of a game in which both teams call their plays as well as can be.

    The situations of one call must all have the same team on offense.
    """

    def __init__(self, arrays: Model, book: CompiledBook) -> None:
        super().__init__(arrays, book)
        self._contexts = contexts(self.odds.grid)
        self._plays = [[usual_numbers(book, team, side) for side in (0, 1)] for team in (0, 1)]

    def plays(self, team: int, side: str) -> Ints:
        """The numbers in the book of that team's calls, in the order of mixes and payoffs."""
        return self._plays[team][side_number(side)]

    def _team(self, situations: Records) -> int:
        if len(teams := np.unique(situations["offense"])) != 1:
            raise RushsimError("The same team must be on offense in all the situations.")
        return int(teams[0])

    def payoffs(self, where: Where, measure: Measure | None = None) -> Floats:
        """[games, the offense's call, the defense's]. By default it is the offense's lead at the
        end of the half."""
        situations = self.situations(where)
        worth = self.by_outcome(situations, measure or self.final_lead)
        team, states = self._team(situations), self.odds.grid.nearest(situations)
        odds = self.arrays[f"matchups {team % self.odds.pages}"]
        payoffs = expected_payoffs(odds, self._contexts[states], worth)
        return payoffs.reshape(len(situations), len(self._plays[team][OFFENSE]), -1)

    def usual_mix(self, where: Where, side: str) -> Floats:
        """[games, call]: that side's shares until the score and the clock come to matter."""
        situations, name = self.situations(where), SIDE_NAMES[side_number(side)]
        mixes = self.arrays[f"{name} mixes {self._team(situations) % self.odds.pages}"]
        mix: Floats = mixes[self.odds.grid.nearest(situations)]
        return mix

    def call_play(self, views: Views, orders: Orders, tilt: Tilt | None = None) -> None:
        """As a batch coach's method. The answer to a kick is left to the call sheet."""
        is_kickoff = views.stage == Stage.KICKOFF.value
        if len(rows := np.flatnonzero(is_kickoff & views.on_offense)):
            orders[rows].call(self.special_calls(views[rows]))
        is_play = ~is_kickoff & (views.unit == Unit.SCRIMMAGE.value)
        situations = self.situations(views)
        is_fresh = self.has_choice(situations) if tilt else self.is_endgame(situations)
        for side in (OFFENSE, DEFENSE):
            for is_at_stake in (False, True):
                is_due = is_play & (views.side == side) & (is_fresh == is_at_stake)
                if len(rows := np.flatnonzero(is_due)):
                    orders[rows].call(self._calls(views[rows], side, is_at_stake, tilt))

    def _calls(self, views: Views, side: int, is_at_stake: bool, tilt: Tilt | None) -> Ints:
        """Where the game `is_at_stake` the payoffs are chances to win, and elsewhere points."""
        situations, value = self.situations(views), None
        if is_at_stake or tilt:
            payoffs = self.payoffs(situations, self.utility if is_at_stake else None)
            payoffs = payoffs if side == OFFENSE else -payoffs.swapaxes(1, 2)
            mix, _, value = solve_matrices(tilt(views, payoffs) if tilt else payoffs)
        else:
            mix = self.usual_mix(situations, SIDE_NAMES[side])
        calls = self._plays[views.team][side][views.rng.choice(mix)]
        specials = self.special_calls(views, value) if side == OFFENSE else -1
        return np.where(specials >= 0, specials, calls)
