"""What an offense may choose, and how likely each outcome then is."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

import numpy as np

from rushsim.coach.arrays import Array, Bools, Floats, Ints, copied
from rushsim.engine.model.codes import Stage, Unit
from rushsim.engine.model.records import Records
from rushsim.engine.model.units import OFFENSE
from rushsim.playbook import CompiledBook, Play
from rushsim.values.grid import FINE, Grid, grid_of


class Choice(IntEnum):
    PLAY = 0  # a run or a pass
    PUNT = 1
    FIELD_GOAL = 2
    KNEEL = 3
    KICKOFF = 4
    ONSIDE = 5


_STAGES = np.zeros((len(Stage), len(Choice)), bool)
_STAGES[Stage.SCRIMMAGE, : Choice.KICKOFF] = _STAGES[Stage.KICKOFF, Choice.KICKOFF :] = True
_STAGES[Stage.TRY, [Choice.PLAY, Choice.FIELD_GOAL]] = True
_SPECIALS = {
    (Unit.PUNT, "punt"): Choice.PUNT,
    (Unit.FIELD_GOAL, "field-goal"): Choice.FIELD_GOAL,
    (Unit.SCRIMMAGE, "kneel"): Choice.KNEEL,
    (Unit.KICKOFF, "onside"): Choice.ONSIDE,
}


def choice_of(play: Play) -> Choice | None:
    """None for a defense, a spike or a fake kick."""
    if play.side != OFFENSE:
        return None
    if not play.special:
        return Choice.PLAY
    found = (
        choice
        for (unit, tag), choice in _SPECIALS.items()
        if unit == play.unit and tag in play.tags
    )
    return next(found, Choice.KICKOFF if play.unit == Unit.KICKOFF else None)


def plays_by_choice(book: CompiledBook) -> Bools:
    """[team, choice, play of the book]: the plays that carry out each choice under its rules."""
    plays = np.zeros((2, len(Choice), len(book.ids)), bool)
    for team, playbook in enumerate(book.playbooks):
        for play in playbook.plays.values():
            choice = choice_of(play)
            if choice is not None and (book.rules.kicks or play.unit == Unit.SCRIMMAGE):
                plays[team, choice, book.number(play.id, team)] = True
    return plays


def lined_up(situations: Records, choices: Ints | int, book: CompiledBook) -> Records:
    """A try is kicked from a line of its own."""
    moved = copied(situations)
    is_kicked = (choices == Choice.FIELD_GOAL.value) & (moved["stage"] == Stage.TRY.value)
    moved["yardline"][is_kicked] = book.rules.extra_point_line
    return moved


@dataclass(frozen=True, eq=False)
class Odds:
    """Arrays by `page`: the team on offense, or only one if the teams and playbooks are alike."""

    book: CompiledBook
    plays: Floats  # [page, state of the fine grid, code]
    specials: Floats  # [page, choice, yardline, code]
    ticks: Floats  # [choice, code]: how long such a play takes

    @property
    def pages(self) -> int:
        return len(self.plays)

    @cached_property
    def grid(self) -> Grid:
        return grid_of(self.book.rules, FINE)

    @cached_property
    def calls(self) -> Bools:
        return plays_by_choice(self.book)

    def legal(self, situations: Records) -> Bools:
        """[situations, choice]"""
        legal: Bools = (
            _STAGES[situations["stage"]] & np.asarray(self.calls.any(axis=2))[situations["offense"]]
        )
        return legal

    def page(self, situations: Records) -> Ints:
        page: Ints = situations["offense"] % self.pages
        return page

    def of(self, situations: Records, choices: Ints | int) -> Array:
        """[situations, code], once they are `lined_up`."""
        page, is_play = self.page(situations), np.reshape(choices, (-1, 1)) == Choice.PLAY.value
        plays = self.plays[page, self.grid.nearest(situations)]
        return np.where(is_play, plays, self.specials[page, choices, situations["yardline"]])
