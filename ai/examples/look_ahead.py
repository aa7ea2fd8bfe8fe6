"""Imagined futures: rushsim sim plays --offense-ai look_ahead.py --reps 2."""

import rushsim


class LookAhead(rushsim.Coach):
    """At the line, imagines each play of the formation and changes to the best."""

    sides = ("offense",)
    wake_at = (0,)

    def __init__(self, rollouts: int = 8) -> None:
        self.rollouts = rollouts

    def adjust(self, view: rushsim.View) -> rushsim.Answer:
        if view.called is None or view.playbook.play(view.called).special:
            return None
        audibles = [rushsim.Switch(play) for play in view.playbook.select(f"{view.formation}/*")]
        results = view.imagine(rollouts=self.rollouts, candidates=audibles)
        worth = (results.yards - 40 * results.turnover).mean(axis=1)
        return audibles[int(worth.argmax())]
