"""A game with a human on one side: he calls the plays, and either steers or orders switches."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Event, Rect, Surface

from rushsim.coach.orders import Orders
from rushsim.coach.views import Views
from rushsim.engine.model.codes import Phase, PlayType, Unit
from rushsim.engine.model.units import HOME, OFFENSE, TICKS_PER_SECOND
from rushsim.playbook import Play
from rushsim.render import Clip, style
from rushsim.render.hud import draw_scoreboard
from rushsim.render.motion import Moment
from rushsim.render.scene import BOTH, Steered
from rushsim.render.style import GOLD, Point
from rushsim.reports.situation import ordinal
from rushsim.window.game.badges import draw_badges
from rushsim.window.game.calling import CardScreen, call_pages
from rushsim.window.game.controller import HumanController
from rushsim.window.game.kick_meter import WIDEST, KickMeter
from rushsim.window.game.session import Session, Stop
from rushsim.window.game.statistics import StatisticsScreen
from rushsim.window.replay.viewer import Viewer
from rushsim.window.ui.dialogs import Dialog
from rushsim.window.ui.field import FieldScreen
from rushsim.window.ui.inputs import NUMBERED, Command
from rushsim.window.ui.screen import BAR, UiAction
from rushsim.window.ui.tasks import SAVING_SECONDS, Task

if TYPE_CHECKING:
    from rushsim.window.app import App

LEAD = 0.35  # ticks before it is needed at which the next one is asked for
RESULT_SECONDS = 2.6
DEAF_SECONDS = 0.5  # after the whistle, so that a late press does not skip the result
SLOW_TICKS = range(3, 9)  # in which a coach has time to order a switch
SLOW_PACE = 0.2
SWITCHES = {"backs": "Switch QB, RB and FB", "team": "Switch everyone"}
Actions = dict[Command, UiAction]


class GameScreen(FieldScreen):
    leaving = "Save and leave"

    def __init__(
        self, app: "App", session: Session, stop: Stop, steers: bool = True, speed: float = 1.0
    ) -> None:
        self.team = session.human or HOME
        super().__init__(app, self.team)
        self.session, self.stop, self.steers, self.speed = session, stop, steers, speed
        self.controller: HumanController | None = None  # while a play is on
        self.meter: KickMeter | None = None
        self.is_snapped = False
        self.last_play: Clip | None = None
        self._is_busy, self._has_arrived = False, False
        self._since_whistle = 0.0
        self._quarter = stop.down.quarter
        self._task: Task[Stop] | None = None
        self._badges: dict[int, Rect] = {}

    @property
    def views(self) -> Views:
        assert self.stop.views
        return self.stop.views

    def go_on(self, orders: Orders | None = None) -> None:
        self._is_busy, self._has_arrived = True, False
        self._task = self.app.start(lambda _: self.session.advance(orders), self._reach, self._fail)

    def close(self) -> None:
        if self._task:
            self._task.cancel()
            self._task.wait(SAVING_SECONDS)
        self.session.close()

    def _fail(self, error: Exception) -> None:
        self.app.remove(self)
        self.app.complain(error)

    def _reach(self, stop: Stop) -> None:
        self.stop, self._is_busy = stop, False
        if stop.trouble:
            self.app.push(Dialog(self.app, "Something went wrong", stop.trouble))

    def _arrive(self) -> None:
        """Take up a new stop, once this screen is on top."""
        stop, self._has_arrived = self.stop, True
        if stop.finished:
            self.clip = self.last_play = stop.finished
            self.controller, self._since_whistle = None, 0.0
        elif stop.live and self.controller:
            self.clip = stop.live
            self.controller.see(self.views)
        elif stop.live:
            self.clip, self.time, self.is_snapped = stop.live, stop.live.first_tick, False
            self.controller = HumanController(self.views)
            self._ready_kick()
        else:
            self._between_plays()

    def _ready_kick(self) -> None:
        kind = self.controller.kind if self.controller and self.steers else PlayType.RUN
        self.meter = KickMeter(kind) if kind in WIDEST else None

    def _between_plays(self) -> None:
        stop, side = self.stop, int(self.views.side[0])
        if stop.phase == Phase.OVER:
            self.finish()
            return
        if stop.down.quarter != self._quarter:
            ended, self._quarter = self._quarter, stop.down.quarter
            self.app.toast(
                {2: "Half-time", 4: "Overtime"}.get(ended, f"End of the {ordinal(ended)} quarter")
            )
        if stop.phase != Phase.OFFENSE_CALL + side:
            self.go_on()
            return
        self.clip = None
        title = "Call your play" if side == OFFENSE else "Call your defense"
        if (unit := Unit(self.views.unit[0])) != Unit.SCRIMMAGE:
            title = f"{unit.name.capitalize().replace('_', ' ')} coming"
        self.app.push(
            CardScreen(self.app, title, call_pages(self.views), self._call, self._sideline)
        )

    def finish(self) -> None:
        self.app.remove(self)
        self.app.push(
            StatisticsScreen(self.app, self.session.rows, self.session.book.teams, is_final=True)
        )

    def _call(self, play: Play) -> None:
        orders = Orders(self.views)
        orders.call(play.id)
        self.go_on(orders)

    def _set_tempo(self, tempo: str) -> None:
        orders = Orders(self.views)
        orders.tempo(tempo)
        self.go_on(orders)
        self.app.toast("Time-out" if tempo == "time-out" else "Hurry up")

    def _offer_switch(self, controller: HumanController, group: str) -> None:
        playbook, formation = self.session.book.playbooks[self.team], self.views.view(0).formation
        plays = [play for play in playbook.plays.values() if play.formation == formation]
        title = SWITCHES[group] if self.is_snapped else "Audible"

        def switch(play: Play) -> None:
            controller.orders.switch(play.id, group)
            if not self.is_snapped:
                self.stop = self.session.order(controller.orders)
                self.clip, self.controller = self.stop.live, HumanController(self.views)
                self._ready_kick()

        self.app.push(CardScreen(self.app, title, {"": plays}, switch))

    def _snap(self, controller: HumanController) -> None:
        if self.meter:
            self.meter.stop()
            if not self.meter.is_set:
                return
            controller.orders.kick(self.meter.power, self.meter.aim)
        self.is_snapped, self.meter = True, None

    def pause(self) -> None:
        choices: dict[str, Callable[[], object] | None] = {"Resume": None}
        choices |= {
            action.label: action.run
            for key, action in self._sideline().items()
            if key != Command.PAUSE
        }
        self.app.push(Dialog(self.app, "Paused", choices=choices | {self.leaving: self.leave}))

    def leave(self) -> None:
        while self in self.app.screens:
            self.app.pop()

    def _sideline(self) -> Actions:
        """What can be looked at between plays."""
        app, actions = self.app, Actions()
        if clip := self.last_play:
            actions[Command.REPLAY] = UiAction(
                "Replay", lambda: app.push(Viewer(app, [clip], self.team))
            )
        if self.stop.down.quarter:
            show = partial(StatisticsScreen, app, self.session.rows, self.session.book.teams)
            actions[Command.STATISTICS] = UiAction("Box score", lambda: app.push(show()))
        return actions | {Command.PAUSE: UiAction("Pause", self.pause)}

    def actions(self) -> Actions:
        controller, actions = self.controller, Actions()
        self.steering = ""
        if controller and not self.is_snapped:
            actions = self._before_snap(controller)
        elif controller and self.steers:
            actions, self.steering = controller.actions() if self.time >= 0 else {}, "Run"
        elif controller and self._is_slowed:
            for key, (group, label) in zip(NUMBERED, SWITCHES.items(), strict=False):
                if group == "team" or controller.side == OFFENSE:
                    actions[key] = UiAction(label, partial(self._offer_switch, controller, group))
        elif self.is_whistled and self._since_whistle > DEAF_SECONDS and self._has_arrived:
            actions = self._after_whistle()
        return actions | {
            Command.INSIGHT: self.insight_action(),
            Command.PAUSE: UiAction("Pause", self.pause),
        }

    def _before_snap(self, controller: HumanController) -> Actions:
        label = "Snap" if controller.side == OFFENSE else "Ready"
        if self.meter:
            label = "Set the aim and kick" if self.meter.is_aiming else "Set the power"
        actions = {
            Command.CONFIRM: UiAction(label, partial(self._snap, controller)),
            Command.CHANGE: UiAction("Audible", partial(self._offer_switch, controller, "team")),
        }
        if controller.is_chasing and self.steers:
            self.steering = "Pick your man"
            for command in (Command.UP, Command.LEFT, Command.DOWN, Command.RIGHT):
                step = self.renderer.hand * (1 if command in (Command.DOWN, Command.RIGHT) else -1)
                actions[command] = UiAction("", partial(controller.take_next, step))
        return actions

    def _after_whistle(self) -> Actions:
        actions = {Command.CONFIRM: UiAction("Continue", self._between_plays)}
        if self.stop.phase == Phase.HUDDLE:
            if self.stop.down.timeouts[self.team]:
                actions[Command.TIME_OUT] = UiAction(
                    "Time-out", partial(self._set_tempo, "time-out")
                )
            if self.stop.down.offense == self.team:
                actions[Command.HURRY] = UiAction("Hurry up", partial(self._set_tempo, "hurry"))
        return actions | self._sideline()

    @property
    def _is_slowed(self) -> bool:
        """A coach gets one switch a play, and the play slows for it."""
        if self.steers or not (self.clip and self.controller):
            return False
        has_switched = any(s.tick and s.side == self.controller.side for s in self.clip.switches)
        is_ordered = (self.controller.orders.records["switch"] >= 0).any()
        is_time = self.views.unit[0] == Unit.SCRIMMAGE and int(self.time) in SLOW_TICKS
        return is_time and not has_switched and not is_ordered

    def handle(self, event: Event) -> bool:
        controller = self.controller
        is_away = event.type in (pygame.CONTROLLERDEVICEREMOVED, pygame.WINDOWFOCUSLOST)
        if is_away and controller and self.is_snapped:
            self.pause()
        buttons = pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT
        if event.type != pygame.MOUSEBUTTONDOWN or event.button not in buttons:
            return False
        if event.button == pygame.BUTTON_RIGHT:
            return self.obey([Command.THROW_AWAY, Command.JUKE, Command.DIVE])
        for slot, target in self._badges.items():
            if controller and target.collidepoint(event.pos):
                if controller.is_chasing:
                    controller.slot = slot
                elif controller.is_passing:
                    controller.orders.throw(slot)
                self.app.inputs.pointer = None
                return True
        return not (controller and self.is_snapped) and self.obey([Command.CONFIRM])

    @property
    def stick(self) -> Point:
        """The stick or, with the mouse held down, the way from his player to the pointer."""
        pointer = self.app.inputs.pointer
        if not pointer or not self.controller or not self.is_snapped:
            return self.app.inputs.stick
        way = (
            pygame.Vector2(self.renderer.ground_at(pointer))
            - self.views.field_positions[0, self.controller.player].tolist()
        )
        way *= self.renderer.hand / max(way.length(), 1.5)
        return way.x, way.y

    def update(self, seconds: float) -> None:
        if not self._has_arrived and not self._is_busy:
            self._arrive()
        clip, controller = self.clip, self.controller
        if self.meter:
            self.meter.update(seconds * self.speed)
        if not clip or self.app.screens[-1:] != [self]:
            return
        pace = self.speed * (SLOW_PACE if self._is_slowed else 1)
        time = self.time + seconds * pace * TICKS_PER_SECOND
        self.run_to(min(time, clip.last_tick) if controller else time, seconds)
        if self._is_busy or not self.is_snapped:  # any motion runs to tick 0, and waits there
            return
        if controller and self.time >= clip.last_tick - LEAD * pace:
            x, y = (self.renderer.hand * share for share in self.stick)
            self.go_on(controller.take_orders((x, y), self.steers))
        elif self.is_whistled:
            self._since_whistle += seconds
            if self._since_whistle > RESULT_SECONDS:
                self._between_plays()

    def draw(self, surface: Surface) -> None:
        clip, controller = self.clip, self.controller
        if not clip:
            self.renderer = self.renderer.sized(surface.size)
            self.renderer.draw_empty(surface, self.session.book.teams, self.stop.down)
            draw_scoreboard(surface, self.session.book.teams, self.stop.down, 0, self.team)
            return
        # The other side's plans and notes give its call away, so they wait for the whistle.
        sides = BOTH if self.is_whistled else (clip.down.offense ^ self.team,)
        is_chalked = self.insight or not self.steers or not (self.is_snapped or self.meter)
        steered = None
        if controller and self.steers:
            steered = Steered(controller.player, self.stick if self.is_snapped else (0, 0))
        moment = self.draw_play(surface, clip, sides if is_chalked else (), steered)
        self._badges = {}
        if controller and self.steers:
            self._badges = draw_badges(surface, self.renderer, moment, controller, self.app.inputs)
        self.draw_hud(
            surface, clip, sides if self.insight or self.is_whistled else (), self.stop.down
        )
        if self.app.screen is self:
            self._draw_prompts(surface, moment)

    def _draw_prompts(self, surface: Surface, moment: Moment) -> None:
        u, foot = self.u, (surface.width / 2, surface.height - (BAR + 34) * self.u)
        if self.meter:
            self.meter.draw_arrow(surface, self.renderer, moment.ball[:2], u)
            self.meter.draw(surface, Rect(foot[0] - 220 * u, foot[1] - 66 * u, 440 * u, 86 * u), u)
        elif self._is_slowed or not self.is_snapped:
            text = "      ".join(
                f"{self.app.inputs.name_of(key)}:  {each.label}"
                for key, each in self.actions().items()
                if key in (Command.CONFIRM, *NUMBERED)
            )
            style.tag(surface, text, 18 * u, GOLD, foot)
