"""The human as a coach: whom he steers, and what he has asked for as the next tick's orders."""

from functools import partial

import numpy as np

from rushsim.coach.orders import Orders
from rushsim.coach.views import Views
from rushsim.engine.model.codes import Action, BallState, PlayType
from rushsim.engine.model.units import DEFENSE, NOBODY, OFFENSE, PASSER, SIDE
from rushsim.render.style import Point
from rushsim.window.ui.inputs import NUMBERED, Command
from rushsim.window.ui.screen import UiAction

GIVING = (Action.HAND_OFF, Action.FAKE, Action.PITCH)


class HumanController:
    """For one play. Whoever is not being steered follows his plan."""

    def __init__(self, views: Views) -> None:
        self.side = int(views.side[0])
        self.first = self.side * SIDE
        self.slot = PASSER
        self.can_steer = False
        self.is_chasing = self.side == DEFENSE  # without the ball, he may pick any player
        self.views, self.orders = views, Orders(views)
        if self.side == DEFENSE:
            self.slot = self._nearest((4, 0))  # a linebacker, as a rule
        across = views.positions[0, :SIDE, 1]
        eligible = np.flatnonzero(views.eligible[0]).tolist()
        self.receivers: list[int] = sorted(eligible, key=lambda slot: across[slot])[: len(NUMBERED)]
        self.see(views)

    @property
    def player(self) -> int:
        return self.first + self.slot

    @property
    def has_ball(self) -> bool:
        return bool(self.views.holder[0] == self.player)

    @property
    def kind(self) -> PlayType:
        """Of the play that his passer is running."""
        return self.views.book.plays[int(self.views.plays[0, PASSER])].kind

    @property
    def passer(self) -> int:
        """Whoever may throw now, or else the man who takes the snap."""
        return int(self.views.holder[0]) if self.views.can_throw[0] else PASSER

    @property
    def targets(self) -> dict[Command, int]:
        """Each receiver keeps his key while another of them has the ball."""
        keys = zip(NUMBERED, self.receivers, strict=False)
        return {key: slot for key, slot in keys if slot != self.passer}

    @property
    def is_passing(self) -> bool:
        is_thrown = self.views.actions[0, self.passer] in (Action.THROW, Action.THROW_AWAY)
        return self.kind == PlayType.PASS and bool(self.views.can_throw[0]) and not is_thrown

    @property
    def open_receivers(self) -> set[int]:
        """Those to whom the passer would throw by himself."""
        holds = self.views.open_options[0, self.passer]
        return set(self.views.option_targets[0, self.passer][holds].tolist())

    def see(self, views: Views) -> None:
        """A tick has passed. Control follows the ball while his side has it."""
        asked, self.views, self.orders = self.orders.records, views, Orders(views)
        for name in ("throw", "move", "switch"):  # asked for while that tick was being worked out
            self.orders.records[name] = asked[name]
        ball, was_chasing = views.records["ball"][0], self.is_chasing
        self.is_chasing = bool(ball["side"] != self.side or ball["state"] == BallState.LOOSE)
        if self.is_chasing:
            self.can_steer = True
            if not was_chasing:
                self.take_nearest()
            return
        holder, target = int(views.holder[0]), int(views.ball_target[0])
        taking = np.flatnonzero(views.actions[0] == Action.TAKE)
        if holder != NOBODY or target != NOBODY:
            self.slot = (holder if holder != NOBODY else target) % SIDE
        # An exchange or a catch is left to the plan: a held key would only spoil it.
        action = views.actions[0, self.slot]
        self.can_steer = holder != NOBODY and action not in (*GIVING, Action.KICK, Action.KNEEL)
        if (
            self.side == OFFENSE
            and self.kind == PlayType.RUN
            and not ball["running"]
            and len(taking)
        ):
            self.slot, self.can_steer = int(taking[0]), False

    def actions(self) -> dict[Command, UiAction]:
        """What the buttons do while the ball is live."""
        if self.is_passing:
            roles, throw = self.views.view(0).roles, self.orders.throw
            throws = {k: UiAction(roles[r], partial(throw, r)) for k, r in self.targets.items()}
            return throws | {Command.THROW_AWAY: UiAction("Throw away", partial(throw, "away"))}
        dive = {Command.DIVE: UiAction("Dive", lambda: self.orders.dive(self.slot))}
        if self.is_chasing:
            return {Command.CONFIRM: UiAction("Nearest man", self.take_nearest)} | dive
        if self.has_ball and self.can_steer:
            return {Command.JUKE: UiAction("Juke", lambda: self.orders.juke(self.slot))} | dive
        return {}

    def _nearest(self, point: Point) -> int:
        own = self.views.positions[0, self.first : self.first + SIDE]
        return int(np.argmin(np.hypot(*(own - point).T)))

    def take_nearest(self) -> None:
        """Steer whoever is nearest to the ball, or to where it will come down."""
        is_flying = self.views.ball_state[0] in (BallState.PASSED, BallState.KICKED)
        x, y = (self.views.ball_landing if is_flying else self.views.ball)[0, :2]
        self.slot = self._nearest((x, y))

    def take_next(self, step: int) -> None:
        """Steer the next man across the field."""
        order = np.argsort(self.views.positions[0, self.first : self.first + SIDE, 1]).tolist()
        self.slot = order[(order.index(self.slot) + step) % SIDE]

    def take_orders(self, way: Point, steers: bool) -> Orders:
        """All that he has asked for. `way` is the stick, in the engine's axes."""
        orders, self.orders = self.orders, Orders(self.views)
        if not steers:
            return orders
        if self.can_steer and any(way):
            orders.steer(self.slot, *way)
        if self.is_passing:
            orders.hold(self.passer)
        if not self.is_passing or orders.records["throw"][0] == self.passer:
            orders.throw(NOBODY)
        return orders
