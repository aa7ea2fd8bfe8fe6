"""Memory over a game: rushsim sim games --home tendencies.py."""

import rushsim


class Tendencies(rushsim.Coach):
    """Calls a run stop against an offense that has mostly run on this down."""

    sides = ("defense",)
    keeps_history = True

    def call_play(self, view: rushsim.View) -> rushsim.Answer:
        alike = [past for past in view.history if not past.on_offense and past.down == view.down]
        runs = sum(past.result is not None and past.result.play_type == "run" for past in alike)
        if view.unit != "scrimmage" or 2 * runs <= len(alike):
            return None
        stops = [call for call in view.legal_calls if view.playbook.play(call).family == "run-stop"]
        return stops[view.rng.integers(len(stops))] if stops else None
