"""The human as a coach: whom he steers, and what he has asked for as the next tick's orders."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from rushsim.coach.orders import Orders
from rushsim.coach.views import Views
from rushsim.engine.model.codes import Action, BallState, PlayType, Unit
from rushsim.engine.model.units import DEFENSE, NOBODY, OFFENSE, PASSER, SIDE
from rushsim.render.style import Point
from rushsim.window.ui.inputs import Controls
from rushsim.window.ui.keys import NUMBERED, Command
from rushsim.window.ui.screen import Actions, UiAction, run_first

THROWING = (Action.THROW, Action.THROW_AWAY)
# These are left to the plan, since a held key would only spoil or delay them.
UNSTEERED = (Action.HAND_OFF, Action.FAKE, Action.PITCH, Action.KICK, Action.KNEEL, *THROWING)
EARLY_SECONDS = 0.4  # for which a press that can do nothing yet is kept
BULLET_SECONDS, LOB_SECONDS = 0.18, 0.5  # for which a receiver's key is held
FRESH_SECONDS = 0.15  # a push from longer before the key was meant for the passer's legs
LEAD_YARDS = 1.0  # on a flat pass, and twice that on a lob, which he has time to run under
MOVES = {
    "stiff-arm": Orders.stiff_arm,
    "tackle": Orders.tackle,
    "swat": Orders.swat,
    "dive": Orders.dive,
}


@dataclass
class Pass:
    """A throw that is being aimed. It goes when its key is let go, or it is a full lob."""

    slot: int
    key: Command | None  # None for the mouse
    seconds: float = 0.0
    way: Point = (0.0, 0.0)
    is_released: bool = False

    @property
    def loft(self) -> float:
        return min(max(self.seconds - BULLET_SECONDS, 0) / (LOB_SECONDS - BULLET_SECONDS), 1.0)

    @property
    def lead(self) -> Point:
        yards = LEAD_YARDS * (1 + self.loft)
        return yards * self.way[0], yards * self.way[1]


class HumanController:
    """For one play. Whoever is not being steered follows his plan.

    If `is_watched`, his opponent sees the same screen, and a run must look like a pass.
    """

    def __init__(self, views: Views, controls: Controls, is_watched: bool = False) -> None:
        self.controls, self.is_watched = controls, is_watched
        self.side = int(views.side[0])
        self.first = self.side * SIDE
        self.slot = PASSER
        self.can_steer = False
        self.is_chasing = self.side == DEFENSE  # without the ball, he may pick any player
        self.views = views
        self.aimed: Pass | None = None
        self.asked = Orders(views)  # switches and kicks
        self._move: str | None = None
        self._early: tuple[list[Command], float] = [], 0.0
        self._pushes, self._since_push = controls.pushes, np.inf
        self._pushes_at_throw = controls.pushes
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
        is_thrown = self.views.actions[0, self.passer] in THROWING
        return self.kind == PlayType.PASS and bool(self.views.can_throw[0]) and not is_thrown

    @property
    def shows_receivers(self) -> bool:
        """Whether their keys are on the field."""
        views = self.views
        if self.side != OFFENSE or views.unit[0] != Unit.SCRIMMAGE:
            return False
        if self.kind == PlayType.PASS:
            return self.is_passing or bool(views.ball_state[0] == BallState.SNAPPED)
        return self.is_watched and not self.is_chasing and not views.records["ball"]["running"][0]

    @property
    def is_receiving(self) -> bool:
        is_passed = self.views.ball_state[0] == BallState.PASSED
        return bool(is_passed and self.views.ball_target[0] == self.player)

    @property
    def is_steering(self) -> bool:
        """Whether the stick moves his man just now."""
        if self.aimed:
            return self.can_steer and not (any(self.aimed.lead) or self.aimed.is_released)
        if self.is_receiving:  # a key that is still down from the pocket would spoil the catch
            return self.controls.pushes != self._pushes_at_throw
        return self.can_steer

    @property
    def open_receivers(self) -> set[int]:
        """Those to whom the passer would throw by himself."""
        holds = self.views.open_options[0, self.passer]
        return set(self.views.option_targets[0, self.passer][holds].tolist())

    def see(self, views: Views) -> None:
        """A tick has passed. Control follows the ball while his side has it."""
        switches, self.views, self.asked = self.asked.records["switch"], views, Orders(views)
        self.asked.records["switch"] = switches  # asked for while that tick was being worked out
        ball, was_chasing = views.records["ball"][0], self.is_chasing
        self.is_chasing = bool(ball["side"] != self.side or ball["state"] == BallState.LOOSE)
        if self.aimed and (not self.is_passing or self.aimed.slot == self.passer):
            self.aimed = None
        if self.is_chasing:
            self.can_steer = True
            if not was_chasing:
                self.take_nearest()
            return
        holder, target = int(views.holder[0]), int(views.ball_target[0])
        taking = np.flatnonzero(views.actions[0] == Action.TAKE)
        if holder != NOBODY or target != NOBODY:
            self.slot = (holder if holder != NOBODY else target) % SIDE
        if holder != NOBODY:
            self._pushes_at_throw = self.controls.pushes
        self.can_steer = holder != NOBODY and views.actions[0, self.slot] not in UNSTEERED
        is_run = self.side == OFFENSE and self.kind == PlayType.RUN
        if is_run and not ball["running"] and len(taking):
            self.slot, self.can_steer = self.slot if self.is_watched else int(taking[0]), False

    @property
    def steering(self) -> str:
        """What the stick would do, for the bar."""
        if self.aimed:
            return "Lead him"
        return "Go for the ball" if self.is_receiving else "Run" * self.can_steer

    def actions(self) -> Actions:
        """What the buttons do while the ball is live."""

        def move(label: str, name: str) -> UiAction:
            return UiAction(label, partial(setattr, self, "_move", name))

        if self.is_passing:
            roles = self.views.view(0).roles
            throws = {
                key: UiAction(roles[slot], partial(self.aim_at, slot, key))
                for key, slot in self.targets.items()
            }
            return throws | {Command.THROW_AWAY: move("Throw away", "away")}
        if self.is_chasing:
            is_passed = self.views.ball_state[0] == BallState.PASSED
            return {
                Command.CONFIRM: UiAction("Nearest man", self.take_nearest),
                Command.JUKE: move("Swat", "swat") if is_passed else move("Tackle", "tackle"),
                Command.DIVE: move("Dive", "dive"),
            }
        if self.has_ball and self.can_steer:
            return {
                Command.JUKE: move("Juke", "juke"),
                Command.CHANGE: move("Stiff-arm", "stiff-arm"),
                Command.DIVE: move("Dive", "dive"),
            }
        return {}

    def keep_for_later(self, commands: list[Command]) -> None:
        """A press that came a moment too soon. A dive is not kept, since it ends the run."""
        self._early = [each for each in commands if each != Command.DIVE], EARLY_SECONDS

    def aim_at(self, slot: int, key: Command | None) -> None:
        self.aimed = self.aimed or Pass(slot, key)

    def update(self, seconds: float, way: Point, is_mouse_down: bool) -> None:
        """Real seconds have passed. `way` is the stick, in the engine's axes."""
        commands, left = self._early
        if left > 0:
            self._early = commands, 0 if run_first(commands, self.actions()) else left - seconds
        if self._pushes != self.controls.pushes:
            self._pushes, self._since_push = self.controls.pushes, 0.0
        if (aimed := self.aimed) and not aimed.is_released:
            if any(way) and self._since_push <= aimed.seconds + FRESH_SECONDS:
                aimed.way = way
            is_held = self.controls.is_held(aimed.key) if aimed.key else is_mouse_down
            aimed.seconds += seconds * is_held
            aimed.is_released = not is_held or aimed.seconds >= LOB_SECONDS
        self._since_push += seconds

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
        orders, self.asked = self.asked, Orders(self.views)
        move, self._move = self._move, None
        if not steers:
            return orders
        if self.is_steering and any(way):
            orders.steer(self.slot, *way)
        if self.is_passing:
            orders.hold(self.passer)
            if move == "away":
                orders.throw("away")
            elif (aimed := self.aimed) and aimed.is_released:
                orders.throw(aimed.slot, aimed.lead, aimed.loft)
                self.aimed = None
        elif move == "juke":
            orders.juke(self.slot, np.sign(round(way[1], 1)))
        elif move in MOVES:
            MOVES[move](orders, self.slot)
        return orders
