"""The defense answers back."""

import numpy as np

from rushsim_ai.coaches.best_switch import BestSwitch, SwitchGroups

GROUPS = (("team",), ("linebackers", "secondary"), ("linebackers",), ("secondary",))


class CounterSwitch(BestSwitch):
    """Recognizes the offensive play just after the snap, and switches the defenders to the call
    that did best against it in simulation on that kind of down."""

    sides = ("defense",)
    squad = SwitchGroups("defense", GROUPS, np.array([40, 30, 4, 4]))
