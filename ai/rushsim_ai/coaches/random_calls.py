"""The coach to beat first."""

import numpy as np

import rushsim


class RandomCalls(rushsim.BatchCoach):
    """Calls scrimmage plays uniformly. Kicks, tries and last downs are left to the call sheet."""

    def load(self, arrays: rushsim.Model, book: rushsim.CompiledBook, team: int) -> object:
        return np.array([not play.special for play in book.plays])

    def call_play(self, views: rushsim.Views, orders: rushsim.Orders) -> None:
        usual = views.legal_calls & self.model
        may_kick = views.on_offense & (views.down == views.book.rules.downs)
        is_scrimmage = (views.stage == rushsim.Stage.SCRIMMAGE) & (
            views.unit == rushsim.Unit.SCRIMMAGE
        )
        rows = np.flatnonzero(is_scrimmage & ~may_kick & usual.any(axis=1))
        orders[rows].call(views.rng[rows].choice(usual[rows]))
