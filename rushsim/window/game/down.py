"""A down with one human or two, from the line-up to the whistle: their input and the picture."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Event, Rect, Surface

from rushsim.coach.orders import Orders
from rushsim.coach.views import Views
from rushsim.engine.model.codes import Unit
from rushsim.engine.model.units import DEFENSE, OFFENSE, PASSER, TICKS_PER_SECOND
from rushsim.playbook import Play
from rushsim.render import Clip, style
from rushsim.render.hud import HEAD, draw_corner_tag, draw_scoreboard
from rushsim.render.motion import Moment
from rushsim.render.scene import BOTH, Steered
from rushsim.reports.play_by_play import shirt_label
from rushsim.window.game.badges import draw_badges
from rushsim.window.game.calling import CardScreen, HiddenCardScreen, Pages
from rushsim.window.game.controller import HumanController
from rushsim.window.game.kick_meter import WIDEST, KickMeter, kick_length
from rushsim.window.game.seat import Seat
from rushsim.window.game.session import Session, Stop
from rushsim.window.ui.dialogs import Dialog
from rushsim.window.ui.field import FieldScreen
from rushsim.window.ui.keys import ARROWS, NUMBERED, Command
from rushsim.window.ui.screen import BAR, Actions, Hint, UiAction, hints_of, run_first
from rushsim.window.ui.tasks import SAVING_SECONDS, Task

if TYPE_CHECKING:
    from rushsim.window.app import App

LEAD = 0.35  # ticks before it is needed at which the next one is asked for
PICKING_SECONDS = 1.5  # that a second player on defense has, at least, to pick his man
SLOW_TICKS = range(3, 9)  # in which a coach has time to order a switch
SLOW_PACE = 0.2
SWITCHES = {"backs": "Switch QB, RB and FB", "team": "Switch everyone"}
MOUSE_BUTTONS = {
    pygame.BUTTON_RIGHT: [Command.THROW_AWAY, Command.JUKE],
    pygame.BUTTON_MIDDLE: [Command.CHANGE, Command.DIVE],
}


class DownScreen(FieldScreen, ABC):
    has_audibles = True
    shows_calls = True  # after the whistle, even without the overlay

    def __init__(
        self, app: "App", session: Session, stop: Stop, steers: bool = True, speed: float = 1.0
    ) -> None:
        self.team = min(session.humans)  # which attacks to the right
        super().__init__(app, self.team)
        self.session, self.stop, self.steers, self.speed = session, stop, steers, speed
        self.is_shared = len(session.humans) > 1
        self.seats = [Seat(team, app.inputs, self.is_shared) for team in session.humans]
        self.meter: KickMeter | None = None
        self.is_snapped = False
        self._is_busy, self._has_arrived = False, False
        self._wants_snap = False
        self._since_whistle, self._since_line_up = 0.0, 0.0
        self._task: Task[Stop] | None = None
        self._badges: dict[int, Rect] = {}

    @property
    def views(self) -> Views:
        return self.stop.views[self.team]

    @property
    def controller(self) -> HumanController | None:
        """The first human's, while a play is on."""
        return self.seats[0].controller

    @property
    def _playing(self) -> list[tuple[Seat, HumanController]]:
        return [(seat, seat.controller) for seat in self.seats if seat.controller]

    @property
    def hand(self) -> int:
        """1 while the offense attacks to the right, and -1 to the left."""
        return 1 if self.stop.down.offense == self.team else -1

    @property
    def knows_call(self) -> bool:
        return self.is_whistled or (self.hand > 0 and not self.is_shared)

    def go_on(self, *orders: Orders) -> None:
        self._run(partial(self.session.advance, *orders))

    def _run(self, step: Callable[[], Stop]) -> None:
        self._is_busy, self._has_arrived = True, False
        self._task = self.app.start(lambda _: step(), self._reach, self._fail)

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
            self.take_result(stop.finished)
        elif stop.live and self.controller:
            self.clip = stop.live
            for seat, controller in self._playing:
                controller.see(stop.views[seat.team])
        elif stop.live:
            self.time, self.is_snapped, self._since_line_up = stop.live.first_tick, False, 0.0
            self._line_up(*self.seats)
        else:
            self._between_plays()

    def take_result(self, clip: Clip) -> None:
        """The whistle has blown."""
        self.clip, self._since_whistle = clip, 0.0
        for seat in self.seats:
            seat.controller = None

    @abstractmethod
    def _between_plays(self) -> None:
        """Go on from a stop at which no play is on."""

    @abstractmethod
    def _after_whistle(self, seat: Seat) -> Actions: ...

    @abstractmethod
    def pause(self) -> None: ...

    def _line_up(self, *seats: Seat) -> None:
        """At the start of a down, or after their audible."""
        self.clip, self._wants_snap = self.stop.live, False
        for seat in seats:
            seat.line_up(self.stop.views[seat.team])
        self.meter = None
        for _, controller in self._playing:
            if self.steers and controller.side == OFFENSE and controller.kind in WIDEST:
                play = self.session.book.plays[int(controller.views.plays[0, PASSER])]
                self.meter = KickMeter(controller.kind, self._kick_length(play))

    def _kick_length(self, play: Play) -> str:
        return kick_length(play, self.stop.down, self.session.book.rules)

    def _show_cards(
        self,
        seat: Seat,
        title: str,
        pages: Pages,
        chosen: Callable[[Play], object],
        more: Callable[[], Actions] | None = None,
    ) -> None:
        rest = pages, chosen, more, self._kick_length
        if self.is_shared:
            title = f"Player {seat.team + 1}: {title.removeprefix('Call ').lower()}"
            self.app.push(HiddenCardScreen(seat.controls, seat.color, self.app, title, *rest))
        else:
            self.app.push(CardScreen(self.app, title, *rest))

    def _offer_switch(self, seat: Seat, controller: HumanController, group: str) -> None:
        playbook, view = self.session.book.playbooks[seat.team], controller.views.view(0)
        plays = [play for play in playbook.plays.values() if play.formation == view.formation]

        def switch(play: Play) -> None:
            controller.asked.switch(play.id, group)
            if not self.is_snapped:
                self.stop = self.session.order(controller.asked)
                self._line_up(seat)

        self._show_cards(
            seat, SWITCHES[group] if self.is_snapped else "Audible", {"": plays}, switch
        )

    def _snap(self, controller: HumanController) -> None:
        if self.meter:
            self.meter.stop()
            if not self.meter.is_set:
                return
            controller.asked.kick(self.meter.power, self.meter.aim)
        self._wants_snap, self.meter = True, None
        self._snap_if_set()

    def _snap_if_set(self) -> None:
        if self._wants_snap and (not self.is_shared or self._since_line_up >= PICKING_SECONDS):
            self.is_snapped, self._wants_snap = True, False
            self.app.inputs.settle()

    def _actions_of(self, seat: Seat) -> tuple[str, Actions]:
        """What his stick does, and his buttons."""
        controller, actions = seat.controller, Actions()
        if controller and not self.is_snapped:
            return self._before_snap(seat, controller)
        if controller and self.steers and self.time >= 0:
            return controller.steering, controller.actions()
        if controller and self._is_slowed:
            for key, (group, label) in zip(NUMBERED, SWITCHES.items(), strict=False):
                if group == "team" or controller.side == OFFENSE:
                    actions[key] = UiAction(
                        label, partial(self._offer_switch, seat, controller, group)
                    )
        elif not controller:
            actions = self._after_whistle(seat)
        return "", actions

    def _before_snap(self, seat: Seat, controller: HumanController) -> tuple[str, Actions]:
        label, actions = "Snap" if controller.side == OFFENSE else "Ready", Actions()
        if self.meter:
            label = "Set the aim and kick" if self.meter.is_aiming else "Set the power"
        if not (self.is_shared and controller.side == DEFENSE):
            actions[Command.CONFIRM] = UiAction(label, partial(self._snap, controller))
        if self.has_audibles and not self._wants_snap:
            audible = partial(self._offer_switch, seat, controller, "team")
            actions[Command.CHANGE] = UiAction("Audible", audible)
        if not (controller.is_chasing and self.steers):
            return "", actions
        for command, way in ARROWS.items():
            actions[command] = UiAction("", partial(controller.take_next, self.hand * sum(way)))
        return "Pick your man", actions

    def actions(self) -> Actions:
        """With two players, only what both may press."""
        self.steering, actions = ("", {}) if self.is_shared else self._actions_of(self.seats[0])
        if not self.is_shared:
            actions[Command.INSIGHT] = self.insight_action()
        return actions | {Command.PAUSE: UiAction("Pause", self.pause)}

    def hints(self) -> list[Hint]:
        hints = []
        for seat in self.seats if self.is_shared else ():
            steering, actions = self._actions_of(seat)
            controller = seat.controller
            if controller and self.is_snapped and controller.shows_receivers:
                keys = " ".join(map(seat.controls.name_of, controller.targets))
                away = seat.controls.name_of(Command.THROW_AWAY)
                own = [Hint(keys, "Throw"), Hint(away, "Throw away")]  # on a run too, to hide it
            else:
                own = [Hint(seat.controls.stick_name, steering)] * bool(steering)
                own += hints_of(actions, seat.controls)
            hints += [hint._replace(color=seat.color) for hint in own]
        return hints + super().hints()

    @property
    def _is_slowed(self) -> bool:
        """A coach gets one switch a play, and the play slows for it."""
        if self.steers or not (self.clip and self.controller):
            return False
        has_switched = any(s.tick and s.side == self.controller.side for s in self.clip.switches)
        is_ordered = (self.controller.asked.records["switch"] >= 0).any()
        is_time = self.views.unit[0] == Unit.SCRIMMAGE and int(self.time) in SLOW_TICKS
        return is_time and not has_switched and not is_ordered

    def handle(self, event: Event) -> bool:
        is_live = self.controller is not None and self.is_snapped
        if is_live and event.type in (pygame.CONTROLLERDEVICEREMOVED, pygame.WINDOWFOCUSLOST):
            self.pause()
        for seat in self.seats:
            pressed = seat.controls.pressed
            if pressed and run_first(pressed, self._actions_of(seat)[1]):
                return True
            if is_live and seat.controller and not ARROWS.keys() >= {*pressed}:
                seat.controller.keep_for_later(pressed)
        if self.is_shared:
            return self.app.inputs.is_players_key(event)
        if event.type != pygame.MOUSEBUTTONDOWN:
            return False
        if event.button != pygame.BUTTON_LEFT:
            return is_live and self.obey(MOUSE_BUTTONS.get(event.button, []))
        return self._pick(event.pos) or (not is_live and self.obey([Command.CONFIRM]))

    def _pick(self, pixel: style.Point) -> bool:
        """A click on a receiver or a defender."""
        seat, controller = self.seats[0], self.controller
        under = [slot for slot, target in self._badges.items() if target.collidepoint(pixel)]
        if not controller or not under:
            return False
        slot = min(under, key=lambda slot: math.dist(self._badges[slot].center, pixel))
        if controller.is_chasing:
            controller.slot, self.app.inputs.pointer = slot, None
        elif controller.is_passing:
            seat.clicked = pixel
            controller.aim_at(slot, None)
        return True

    def update(self, seconds: float) -> None:
        if not self._has_arrived and not self._is_busy:
            self._arrive()
        clip, is_live = self.clip, self.controller is not None
        if self.meter:
            self.meter.update(seconds * self.speed)
        if not clip or self.app.screens[-1:] != [self]:
            return
        self._since_line_up += seconds
        self._snap_if_set()
        pace = self.speed * (SLOW_PACE if self._is_slowed else 1)
        time = self.time + seconds * pace * TICKS_PER_SECOND
        self.run_to(min(time, clip.last_tick) if is_live else time, seconds)
        if not self.is_snapped:  # any motion runs to tick 0, and waits there
            return
        for seat, controller in self._playing if self.steers else ():
            controller.update(seconds, seat.way(self.renderer, self.hand), bool(seat.pointer))
        if self._is_busy:
            return
        if is_live and self.time >= clip.last_tick - LEAD * pace:
            self.go_on(
                *(
                    controller.take_orders(
                        seat.way(self.renderer, self.hand, take=True), self.steers
                    )
                    for seat, controller in self._playing
                )
            )
        elif self.is_whistled:
            self._since_whistle += seconds

    def _steered(self, seat: Seat, controller: HumanController) -> Steered:
        x, y = seat.way(self.renderer, self.hand)
        shown = self.hand * (self.is_snapped and controller.is_steering)
        return Steered(
            controller.player, (x * shown, y * shown), seat.color, controller.shows_receivers
        )

    def draw(self, surface: Surface) -> None:
        clip = self.clip
        if not clip:
            self.renderer = self.renderer.sized(surface.size)
            self.renderer.draw_empty(surface, self.session.book.teams, self.stop.down)
            draw_scoreboard(surface, self.session.book.teams, self.stop.down, 0, self.team)
            return
        # The other side's plans and notes give its call away, so they wait for the whistle.
        own = () if self.is_shared else (clip.down.offense ^ self.team,)
        sides = BOTH if self.is_whistled else own
        is_chalked = self.insight or not self.steers or not (self.is_snapped or self.meter)
        playing = self._playing if self.steers else []
        steered = [self._steered(*each) for each in playing]
        moment = self.draw_play(surface, clip, sides if is_chalked else (), steered)
        self._badges = {}
        for _, controller in playing:
            self._badges |= draw_badges(surface, self.renderer, moment, controller)
        has_notes = self.insight or (self.is_whistled and self.shows_calls)
        self.draw_hud(surface, clip, sides if has_notes else (), self.stop.down)
        for seat, controller in playing:
            name = shirt_label(clip.shirts[controller.player], clip.teams[seat.team])
            draw_corner_tag(surface, name, seat.color, is_left=seat.team == self.team)
        if self.app.screen is self:
            self._draw_prompts(surface, moment)

    def place_prompt(self, name: str, size: tuple[float, float], first: int = 0) -> Rect:
        """At an edge of the picture, clear of the players. A `first` of 1 keeps it to corners."""
        u, window = self.u, self.app.surface.get_rect()
        area = Rect(
            16 * u, (HEAD + 4) * u, window.width - 32 * u, window.height - (HEAD + BAR + 16) * u
        )
        corners = ("midbottom", "bottomleft", "bottomright", "topleft", "topright")
        choices = [Rect((0, 0), size).move_to(**{each: getattr(area, each)}) for each in corners]
        return self.renderer.placer.place(name, choices[first:])

    def _draw_prompts(self, surface: Surface, moment: Moment) -> None:
        u = self.u
        if self.meter:
            self.meter.draw_arrow(surface, self.renderer, moment.ball[:2], u)
            self.meter.draw(surface, self.place_prompt("meter", (440 * u, 106 * u)), u)
        for seat in self.seats if self._is_slowed or not self.is_snapped else ():
            if text := "      ".join(
                f"{seat.controls.name_of(key)}:  {each.label}"
                for key, each in self._actions_of(seat)[1].items()
                if key in (Command.CONFIRM, *NUMBERED)
            ):
                place = self.place_prompt("prompt", style.tag_rect(text, 18 * u, (0, 0)).size)
                style.tag(surface, text, 18 * u, seat.color, place.center)
