"""A game with one human or two: each calls the plays, and either steers or orders switches."""

import math
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Event, Rect, Surface

from rushsim.coach.orders import Orders
from rushsim.coach.views import Views
from rushsim.engine.model.codes import Phase, Unit
from rushsim.engine.model.units import DEFENSE, OFFENSE, PASSER, TICKS_PER_SECOND
from rushsim.engine.rules.periods import HALFTIME, LAST_QUARTER
from rushsim.playbook import Play
from rushsim.render import Clip, style
from rushsim.render.hud import HEAD, draw_caption, draw_scoreboard
from rushsim.render.motion import Moment
from rushsim.render.scene import BOTH, Steered
from rushsim.reports.situation import ordinal
from rushsim.window.game.badges import draw_badges
from rushsim.window.game.calling import CardScreen, HiddenCardScreen, Pages, call_pages
from rushsim.window.game.celebrations import InstantReplay, draw_banner
from rushsim.window.game.controller import HumanController
from rushsim.window.game.highlights import BigPlay, big_play, is_worth_a_replay
from rushsim.window.game.kick_meter import WIDEST, KickMeter, kick_length
from rushsim.window.game.seat import Seat
from rushsim.window.game.session import Session, Stop
from rushsim.window.game.statistics import StatisticsScreen
from rushsim.window.game.summary import SummaryScreen
from rushsim.window.menus.options import OptionsScreen
from rushsim.window.replay.viewer import Viewer
from rushsim.window.ui.dialogs import Dialog
from rushsim.window.ui.field import FieldScreen
from rushsim.window.ui.keys import ARROWS, NUMBERED, Command
from rushsim.window.ui.screen import BAR, Actions, Hint, UiAction, hints_of, run_first
from rushsim.window.ui.tasks import SAVING_SECONDS, Task

if TYPE_CHECKING:
    from rushsim.window.app import App

LEAD = 0.35  # ticks before it is needed at which the next one is asked for
RESULT_SECONDS, BIG_PLAY_SECONDS = 2.6, 3.6
DEAF_SECONDS = 0.5  # after the whistle, so that a late press does not skip the result
PICKING_SECONDS = 1.5  # that a second player on defense has, at least, to pick his man
SLOW_TICKS = range(3, 9)  # in which a coach has time to order a switch
SLOW_PACE = 0.2
SWITCHES = {"backs": "Switch QB, RB and FB", "team": "Switch everyone"}
MOUSE_BUTTONS = {
    pygame.BUTTON_RIGHT: [Command.THROW_AWAY, Command.JUKE],
    pygame.BUTTON_MIDDLE: [Command.CHANGE, Command.DIVE],
}


class GameScreen(FieldScreen):
    leaving = "Save and leave"
    has_audibles = True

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
        self.last_play: Clip | None = None
        self.endings: dict[str, Callable[[], object] | None] = {"Done": None}  # at the final score
        self._is_busy, self._has_arrived = False, False
        self._big_play: BigPlay | None = None
        self._owes_replay, self._wants_snap = False, False
        self._since_whistle, self._since_line_up = 0.0, 0.0
        self._quarter = stop.down.quarter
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
        self.clip = self.last_play = clip
        row, self._since_whistle = self.session.rows[-1], 0.0
        self._big_play = big_play(row, clip.teams)
        self._owes_replay = bool(
            self.app.options.replays and clip.down.quarter and is_worth_a_replay(row)
        )
        for seat in self.seats:
            seat.controller = None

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

    def _between_plays(self) -> None:
        """Go on from the whistle: to a replay, a break, the next call or the end."""
        stop, ended = self.stop, self._quarter
        if self._owes_replay and self.last_play:
            self._owes_replay, self._has_arrived = False, False
            self.stop = stop._replace(finished=None)
            self.app.push(InstantReplay(self.app, self.last_play, self.team))
            return
        if stop.phase == Phase.OVER:
            self.finish()
            return
        self._quarter = stop.down.quarter
        if ended == HALFTIME != self._quarter:
            self.stop, self._has_arrived = stop._replace(finished=None), False
            self.app.push(SummaryScreen(self.app, self.session, self.views, {"Second half": None}))
            return
        if ended != self._quarter:
            over = "Overtime" if ended == LAST_QUARTER else f"End of the {ordinal(ended)} quarter"
            self.app.toast(over)
        for seat in self.seats:
            if stop.phase == Phase.OFFENSE_CALL + (seat.team ^ stop.down.offense):
                self._offer_call(seat)
                return
        self.go_on()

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

    def _offer_call(self, seat: Seat) -> None:
        views, self.clip = self.stop.views[seat.team], None
        title = "Call your play" if views.side[0] == OFFENSE else "Call your defense"
        if (unit := Unit(views.unit[0])) != Unit.SCRIMMAGE:
            title = f"{unit.name.capitalize().replace('_', ' ')} coming"

        def call(play: Play) -> None:
            orders = Orders(views)
            orders.call(play.id)
            self.go_on(orders)

        def more() -> Actions:
            time_out = self._time_out(seat) if self.stop.run_off else {}
            return time_out | self._sideline(time_out)

        self._show_cards(seat, title, call_pages(views), call, more)

    def _time_out(self, seat: Seat) -> Actions:
        saves = f" (saves {self.stop.run_off} s)" * bool(self.stop.run_off)
        action = UiAction(f"Time-out{saves}", partial(self._set_tempo, seat, "time-out"))
        return {Command.TIME_OUT: action} if self.stop.down.timeouts[seat.team] else {}

    def _set_tempo(self, seat: Seat, tempo: str) -> None:
        while self.app.screen is not self:
            self.app.pop()
        self._owes_replay = False
        self._run(partial(self.session.set_tempo, seat.team, tempo))
        team = self.session.book.teams[seat.team].name
        self.app.toast(f"Time-out, {team}" if tempo == "time-out" else "Hurry up")

    def finish(self) -> None:
        self.app.remove(self)
        self.app.push(SummaryScreen(self.app, self.session, None, self.endings))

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

    def pause(self, more: Actions | None = None) -> None:
        actions = (more or {}) | self._sideline()
        choices: dict[str, Callable[[], object] | None] = {"Resume": None}
        choices |= {each.label: each.run for key, each in actions.items() if key != Command.PAUSE}
        choices["Options"] = lambda: self.app.push(OptionsScreen(self.app))
        self.app.push(Dialog(self.app, "Paused", choices=choices | {self.leaving: self.leave}))

    def leave(self) -> None:
        while self in self.app.screens:
            self.app.pop()

    def _sideline(self, more: Actions | None = None) -> Actions:
        """What can be looked at between plays. The pause menu has `more` too."""
        app, actions = self.app, Actions()
        if clip := self.last_play:
            actions[Command.REPLAY] = UiAction(
                "Replay", lambda: app.push(Viewer(app, [clip], self.team))
            )
        if self.stop.down.quarter:
            show = partial(StatisticsScreen, app, self.session.rows, self.session.book.teams)
            actions[Command.STATISTICS] = UiAction("Box score", lambda: app.push(show()))
        return actions | {Command.PAUSE: UiAction("Pause", partial(self.pause, more))}

    @property
    def _is_after_whistle(self) -> bool:
        return self.is_whistled and self._since_whistle > DEAF_SECONDS and self._has_arrived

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
        elif self._is_after_whistle:
            actions[Command.CONFIRM] = UiAction("Continue", self._between_plays)
            if self.stop.phase == Phase.HUDDLE:
                actions |= self._time_out(seat)
                if self.stop.down.offense == seat.team:
                    hurry = partial(self._set_tempo, seat, "hurry")
                    actions[Command.HURRY] = UiAction("Hurry up", hurry)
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
        if self._is_after_whistle:
            return actions | self._sideline()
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
            if self._since_whistle > (BIG_PLAY_SECONDS if self._big_play else RESULT_SECONDS):
                self._between_plays()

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
        has_notes = self.insight or (self.is_whistled and not self._big_play)
        self.draw_hud(surface, clip, sides if has_notes else (), self.stop.down)
        if self.app.screen is self:
            self._draw_prompts(surface, moment)

    def draw_result(self, surface: Surface, clip: Clip, bottom: float) -> None:
        if not self._big_play:
            super().draw_result(surface, clip, bottom)
            return
        placer = self.renderer.placer
        draw_banner(surface, self._big_play, clip.teams, self._since_whistle, bottom, placer)
        draw_caption(surface, clip.text, bottom)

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
            return
        for seat in self.seats if self._is_slowed or not self.is_snapped else ():
            if text := "      ".join(
                f"{seat.controls.name_of(key)}:  {each.label}"
                for key, each in self._actions_of(seat)[1].items()
                if key in (Command.CONFIRM, *NUMBERED)
            ):
                place = self.place_prompt("prompt", style.tag_rect(text, 18 * u, (0, 0)).size)
                style.tag(surface, text, 18 * u, seat.color, place.center)
