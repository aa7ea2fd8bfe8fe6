"""The defense answers back."""

from rushsim_ai.coaches.best_switch import BestSwitch


class CounterSwitch(BestSwitch):
    """Recognizes the offensive play just after the snap, and switches the defenders to the call
    that did best against it in simulation on that kind of down."""

    sides = ("defense",)
    groups = ("team",), ("linebackers", "secondary"), ("linebackers",), ("secondary",)
