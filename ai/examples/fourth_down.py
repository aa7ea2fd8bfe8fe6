"""Play calls, an option and the clock: rushsim sim games --home "fourth_down.py[within=4]"."""

import rushsim


class FourthDown(rushsim.Coach):
    """Goes for it on fourth and short, and hurries when behind in the last quarter."""

    sides = ("offense",)

    def __init__(self, within: int = 2) -> None:
        self.within = within

    def call_play(self, view: rushsim.View) -> rushsim.Answer:
        if view.down != 4 or view.to_go > self.within:
            return None
        usual = [call for call in view.legal_calls if not view.playbook.play(call).special]
        return [usual[view.rng.integers(len(usual))], rushsim.Note("We go for it")]

    def manage_clock(self, view: rushsim.View) -> rushsim.Answer:
        return "hurry" if view.quarter == 4 and view.lead < 0 else None
