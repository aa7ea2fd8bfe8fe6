"""The coach who plays the solved game."""

import rushsim


class Equilibrium(rushsim.BatchCoach):
    """Mixes his calls so that no other mix gains on him, and makes the kicks, tries and time-outs
    that win most often."""

    def __init__(self, quick: bool = False) -> None:
        self.quick = quick

    def train(self, scout: rushsim.Scout) -> rushsim.Model:
        return rushsim.solve(scout, self.quick or scout.quick).arrays

    def load(self, arrays: rushsim.Model, book: rushsim.CompiledBook, team: int) -> object:
        return rushsim.Solution(arrays, book)

    def call_play(self, views: rushsim.Views, orders: rushsim.Orders) -> None:
        self.model.call_play(views, orders)

    def manage_clock(self, views: rushsim.Views, orders: rushsim.Orders) -> None:
        self.model.manage_clock(views, orders)
