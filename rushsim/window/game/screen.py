"""A game with one human or two: the calls and breaks between its downs, and its end."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import Surface

from rushsim.coach.orders import Orders
from rushsim.coach.views import Views
from rushsim.engine.model.codes import Phase, Stage, Unit
from rushsim.engine.model.units import OFFENSE
from rushsim.engine.rules.periods import HALFTIME, LAST_QUARTER
from rushsim.playbook import Play
from rushsim.render import Clip
from rushsim.render.clip import Scoreboard
from rushsim.render.hud import draw_caption
from rushsim.reports.situation import ordinal
from rushsim.window.game.calling import call_pages
from rushsim.window.game.celebrations import InstantReplay, draw_banner
from rushsim.window.game.down import DownScreen
from rushsim.window.game.highlights import BigPlay, big_play, is_worth_a_replay
from rushsim.window.game.seat import Seat
from rushsim.window.game.session import Session, Stop
from rushsim.window.game.statistics import StatisticsScreen
from rushsim.window.game.summary import SummaryScreen
from rushsim.window.menus.options import OptionsScreen
from rushsim.window.replay.viewer import Viewer
from rushsim.window.ui.dialogs import Choices, Dialog
from rushsim.window.ui.keys import Command
from rushsim.window.ui.screen import Actions, UiAction

if TYPE_CHECKING:
    from rushsim.window.app import App

RESULT_SECONDS, BIG_PLAY_SECONDS = 2.6, 3.6
DEAF_SECONDS = 0.5  # after the whistle, so that a late press does not skip the result


def _call_title(views: Views, down: Scoreboard) -> str:
    unit, is_try = Unit(views.unit[0]), down.stage == Stage.TRY
    if views.side[0] == OFFENSE:
        return "Kick, or go for two" if is_try else "Call your play"
    if unit == Unit.SCRIMMAGE:
        return "They go for two" if is_try else "Call your defense"
    return f"{'Extra point' if is_try else unit.name.capitalize().replace('_', ' ')} coming"


class GameScreen(DownScreen):
    leaving = "Save and leave"

    def __init__(
        self, app: "App", session: Session, stop: Stop, steers: bool = True, speed: float = 1.0
    ) -> None:
        super().__init__(app, session, stop, steers, speed)
        self.last_play: Clip | None = None
        self.endings: Choices = {"Continue": None}  # at the final score
        self._big_play: BigPlay | None = None
        self._owes_replay = False
        self._quarter = stop.down.quarter

    def take_result(self, clip: Clip) -> None:
        super().take_result(clip)
        row, self.last_play = self.session.rows[-1], clip
        self._big_play = big = big_play(row, clip.teams)
        self.shows_calls = big is None
        is_game = clip.down.quarter > 0
        self._owes_replay = is_game and self.app.options.replays and is_worth_a_replay(row)
        if big and row["touchdown"] and big.team in self.session.humans:
            self.app.sounds.play("fanfare")

    def update(self, seconds: float) -> None:
        super().update(seconds)
        shown = BIG_PLAY_SECONDS if self._big_play else RESULT_SECONDS
        if (
            self._is_after_whistle
            and self._since_whistle > shown
            and self.app.screens[-1:] == [self]
        ):
            self._between_plays()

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

    def _offer_call(self, seat: Seat) -> None:
        views, self.clip = self.stop.views[seat.team], None

        def call(play: Play) -> None:
            orders = Orders(views)
            orders.call(play.id)
            self.go_on(orders)

        def more() -> Actions:
            time_out = self._time_out(seat) if self.stop.run_off else {}
            return time_out | self._sideline(time_out)

        self._show_cards(seat, _call_title(views, self.stop.down), call_pages(views), call, more)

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

    def _after_whistle(self, seat: Seat) -> Actions:
        if not self._is_after_whistle:
            return {}
        actions = {Command.CONFIRM: UiAction("Continue", self._between_plays)}
        if self.stop.phase == Phase.HUDDLE:
            actions |= self._time_out(seat)
            if self.stop.down.offense == seat.team:
                actions[Command.HURRY] = UiAction(
                    "Hurry up", partial(self._set_tempo, seat, "hurry")
                )
        return actions

    def actions(self) -> Actions:
        actions = super().actions()
        if self._is_after_whistle:
            del actions[Command.PAUSE]  # so that it stays last
            actions |= self._sideline()
        return actions

    def draw_result(self, surface: Surface, clip: Clip, bottom: float) -> None:
        if not self._big_play:
            super().draw_result(surface, clip, bottom)
            return
        placer = self.renderer.placer
        draw_banner(surface, self._big_play, clip.teams, self._since_whistle, bottom, placer)
        draw_caption(surface, clip.text, bottom)
