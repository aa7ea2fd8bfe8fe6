"""What a coach sees of many games: where his own players are in their plans."""

from functools import cached_property

import numpy as np

from rushsim.coach.arrays import Array, Bools, Floats, Ints, bits
from rushsim.coach.kernels import mark_looking
from rushsim.coach.views.field import FieldViews
from rushsim.engine.basics.geometry import FAR
from rushsim.engine.model.book import END, MAX_OPTIONS
from rushsim.engine.model.codes import Action, Phase
from rushsim.engine.model.units import NOBODY, SIDE


class PlanViews(FieldViews):
    def _own(self, name: str) -> Array:
        return self._of_side(self.records["intents"][name].reshape(-1, 2, SIDE), self.side)

    @cached_property
    def plays(self) -> Ints:
        """[games, 8]: the play that each of his players follows, or has been switched to."""
        coming = self._own("switch_at") > 0
        return self._in_play(np.where(coming, self._own("switch_to"), self._own("play")))

    @cached_property
    def actions(self) -> Ints:
        return self._own("action")

    @cached_property
    def goals(self) -> Floats:
        """[games, 8, 2]: the point of each of his players' present step."""
        return self._from_origin(np.stack([self._own("goal_x"), self._own("goal_y")], axis=2))

    @cached_property
    def looking(self) -> Bools:
        """[games, 8]: his receivers who look for the ball."""
        looking = np.zeros((len(self), SIDE), bool)
        mark_looking(self.records, self.team, looking, self.book.record)
        return looking

    @cached_property
    def openness(self) -> Floats:
        """[games, 8]: yards by which the passer judges each one more open than he needs.

        It is minus infinity for anyone who is no target.
        """
        yards = self.records["intents"]["openness"][:, :SIDE]
        return np.where(self.can_throw[:, None] & (yards > -FAR), yards, np.float32(-np.inf))

    @cached_property
    def reads(self) -> Ints:
        """[games, 8]: the Look that each of his defenders believes."""
        return self._own("read")

    @cached_property
    def steps(self) -> Ints:
        """[games, 8]: each one's step, numbered within its play. 0 is past the plan's end."""
        steps = self._own("step")
        return np.where(steps == END, END, steps - self.index.steps_before[self._own("play")])

    @cached_property
    def options(self) -> Ints:
        """[games, 8]: how many options each one has. 0 unless he is at a choice point."""
        counts = self.index.steps["options"][self._own("step")]
        return np.where((self.phase == Phase.LIVE.value)[:, None], counts, 0)

    @cached_property
    def option_branches(self) -> Ints:
        """[games, 8, 16]: each option's place in `book.branch_labels`."""
        first = self.index.steps["first_option"][self._own("step")]
        each = np.arange(MAX_OPTIONS)
        return np.where(each < self.options[..., None], first[..., None] + each, NOBODY)

    @cached_property
    def option_targets(self) -> Ints:
        """[games, 8, 16]: the slot to which an option throws, or -1 if it names no receiver."""
        steps, goto = self.index.steps, self.index.branches["goto"][self.option_branches]
        is_throw = (self.option_branches != NOBODY) & (steps["action"][goto] == Action.THROW.value)
        return np.where(is_throw, np.maximum(steps["man"][goto], NOBODY), NOBODY)

    @cached_property
    def open_options(self) -> Bools:
        """[games, 8, 16]: the options whose conditions hold."""
        return bits(self._own("open_options"), MAX_OPTIONS)

    @cached_property
    def choices(self) -> Ints:
        """[games, 8]: the option that each one is about to take."""
        return np.where(self.options > 0, self._own("choice"), NOBODY)
