"""Choice points: rushsim sim plays --offense-ai hot_read.py."""

import rushsim


class HotRead(rushsim.Coach):
    """When the passer is about to throw, takes the deepest receiver who is open."""

    sides = ("offense",)
    wake_at_choices = True

    def adjust(self, view: rushsim.View) -> rushsim.Answer:
        point = view.choice_points.get("QB")
        if point is None or point.choice is None:
            return None
        depths = {
            option: view.positions[view.player(role), 0]
            for option, role in enumerate(point.targets)
            if role and point.open[option]
        }
        return rushsim.Choose("QB", max(depths, key=depths.__getitem__)) if depths else None
