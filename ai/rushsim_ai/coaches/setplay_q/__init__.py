"""Q-learning at the plans' choice points.

After Fabro and others, "FCP_GPR_2014 Team: Joining Setplays from FCPortugal with Reinforcement
Learning from GPR2D to Improve Decision-Making in Multi-Option Setplays".
"""

import os
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

import numpy as np
from pydantic import Field

import rushsim
from rushsim_ai.coaches.setplay_q.files import read_table, write_table
from rushsim_ai.coaches.setplay_q.states import WAIT, options_of, states_of
from rushsim_ai.toolkit.drills import affordable, draw_matchups, is_scrimmage, places_of, worth
from rushsim_ai.toolkit.pairs import Array
from rushsim_ai.toolkit.q_learning import EMPTY, Decisions, Learner, QTable, practice

REINFORCEMENT = 100.0
CAUTION = 1.0
QUICK_PLAYS = 150_000


def goes_on(results: rushsim.Results) -> Array:
    """The paper's constant reward."""
    failed = results.turnover | results.sack | (results.pass_attempt & ~results.complete_pass)
    return REINFORCEMENT * ~failed


def opposing_plays(scout: rushsim.Scout, against: str) -> list[str]:
    """The opponent's defensive plays of that family, or that match that glob."""
    book, usual = scout.opponent_playbook, scout.opponent_plays("defense")
    family = [key for key in usual if book.play(key).family == against]
    return family or [key for key in book.select(against, "defense") if key in usual] or usual


def _place(path: Path) -> Path:
    return Path(os.path.expanduser(path))  # noqa: PTH111 - Path raises on an unknown ~user


class SetplayModel(NamedTuple):
    table: QTable
    places: Array  # by number in the book: each play's place in the table, or -1


class SetplayQ(rushsim.BatchCoach):
    """Learns which of a choice point's transitions to take, or to wait for a better one."""

    sides = ("offense",)
    wake_at_choices = True

    def __init__(
        self,
        reward: Literal["field", "constant"] = "field",
        wait: bool = True,
        against: str = "*",
        plays: Annotated[int, Field(ge=100, le=2_000_000)] = 300_000,
        save: Annotated[Path | None, "output"] = None,
        table: Path | None = None,
        closed: bool = True,
    ) -> None:
        """`save` writes what he learns to a file, and `table` plays by such a file."""
        if save and table:
            raise rushsim.RushsimError("A frozen `table` learns nothing to `save`: give only one.")
        self.reward, self.wait, self.against, self.plays = reward, wait, against, plays
        self.save, self.table, self.closed = save, table, closed
        self.learner: Learner | None = None

    def train(self, scout: rushsim.Scout) -> rushsim.Model:
        if self.table:
            return read_table(_place(self.table), scout.playbook)
        usual = [scout.playbook.play(key) for key in scout.plays("offense")]
        ours = [play.id for play in usual if play.layout.branch_labels]
        theirs, named = opposing_plays(scout, self.against), {"ours": np.array(ours, str)}
        plays = affordable(scout, self.plays, QUICK_PLAYS)

        def build() -> rushsim.Model:
            if not ours:
                return EMPTY._asdict()
            pupil = SetplayQ(self.reward, self.wait, closed=self.closed)
            pupil.model = pupil.load(named | EMPTY._asdict(), scout.book, scout.team)
            pupil.learner = learner = Learner(scout.rng("setplay-q"), CAUTION)
            matchups = draw_matchups(scout, "offense", ours, theirs, plays)
            reward = worth if self.reward == "field" else goes_on
            label = "Learning setplays"
            return practice(scout, label, pupil, learner, "offense", matchups, reward)._asdict()

        options = {"reward": self.reward, "wait": self.wait, "closed": self.closed, "plays": plays}
        arrays = named | scout.cached("setplay-q", [ours, theirs, scout.rules], build, options)
        if self.save:
            write_table(_place(self.save), arrays, scout.playbook, self.against)
        return arrays

    def load(self, arrays: rushsim.Model, book: rushsim.CompiledBook, team: int) -> SetplayModel:
        return SetplayModel(QTable.of(arrays), places_of(book, arrays["ours"], team))

    def adjust(self, views: rushsim.Views, orders: rushsim.Orders) -> None:
        places = self.model.places[views.plays]
        # A passer who is wrapped up stays at his choice point, but nothing comes of his choices.
        is_on = is_scrimmage(views) & ~views.going_down
        is_choosing = (views.choices >= 0) & (places >= 0) & is_on[:, None]
        is_choosing &= views.open_options.any(axis=2)
        each = rows, players = np.nonzero(is_choosing)
        is_open = views.open_options[each]
        states = states_of(places[each], views.steps[each], views.tick[rows], is_open)
        if self.learner:
            count = views.options[each] if self.closed else is_open.sum(axis=1)
            actions = self.learner.explore(states, count + 1)
            actions[(actions == WAIT) & (not self.wait)] = 0
            paid = REINFORCEMENT * (actions != WAIT) * (self.reward == "constant")
            self.learner.remember(Decisions(views.slots[rows], players, states, actions, paid))
        else:
            actions = self.model.table.actions(states)

        taken, options = options_of(actions, is_open), np.full(places.shape, -1)
        options[each] = np.where(actions > WAIT, taken, -1)
        waits = np.zeros(places.shape, bool)
        waits[each] = actions == WAIT
        orders.choose(options >= 0, options)
        orders.hold(waits)

        told = np.flatnonzero(actions)
        book, formations = views.book, views.formation[rows[told]]
        shown = np.where(taken < 0, is_open.argmax(axis=1), taken)[told]
        branches = views[rows[told]].option_branches[np.arange(len(told)), players[told], shown]

        def reason(k: int) -> str:
            verb = "passes up" if actions[told[k]] == WAIT else "prefers"
            step = book.branch_labels[branches[k]].rpartition(": ")[2]
            return f"{book.roles[formations[k]][players[told[k]]]} {verb}: {step}"

        orders[rows[told]].note(reason)
