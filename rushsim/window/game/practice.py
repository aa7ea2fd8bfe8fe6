"""Any play against any play, again and again."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pygame import Surface

from rushsim.engine.model.codes import Unit
from rushsim.engine.model.units import DEFENSE, OFFENSE
from rushsim.playbook import (
    CompiledBook,
    Play,
    Playbook,
    compile_book,
    load_playbook,
    shipped_playbooks,
)
from rushsim.render import style
from rushsim.render.hud import draw_corner_tag
from rushsim.render.style import MUTED, write
from rushsim.sim.starts import Situation, Starts, play_starts
from rushsim.window.game.calling import Card, CardScreen, by_formation
from rushsim.window.game.levels import coach_titles
from rushsim.window.game.screen import GameScreen
from rushsim.window.game.session import Session, Stop
from rushsim.window.game.settings import (
    HUMAN,
    PLAYING_RULES,
    get_ready,
    new_seed,
    rule_titles,
)
from rushsim.window.places import playbook_title
from rushsim.window.replay.clips import repetitions
from rushsim.window.replay.viewer import Viewer
from rushsim.window.ui.screen import Screen
from rushsim.window.ui.tasks import Report
from rushsim.window.ui.widgets import Button, Chooser

if TYPE_CHECKING:
    from rushsim.window.app import App

ROLES = {OFFENSE: "Play offense", DEFENSE: "Play defense", None: "Watch"}
YARDLINES = {25: "Own 25", 50: "Midfield", 75: "Their 25", 95: "Their 5", 2: "Own 2"}


class PracticeScreen(Screen):
    title = "Practice"

    def __init__(
        self, app: "App", playbook: Playbook, offense: str | None = None, defense: str | None = None
    ) -> None:
        super().__init__(app)
        self._given = playbook
        self._open(playbook, offense, defense)
        self.role: int | None = OFFENSE
        self.coach, self.situation, self.seed = "baseline", Situation(), new_seed()
        self.rules = PLAYING_RULES

    def _open(self, playbook: Playbook, offense: str | None, defense: str | None) -> None:
        self.playbook = playbook
        self.plays = [
            playbook.play(named or playbook.select("*", side)[0])
            for side, named in enumerate((offense, defense))
        ]
        self._choose(self.plays[OFFENSE])

    def _change_playbook(self, name: str) -> None:
        def show(playbook: Playbook) -> None:
            self._open(playbook, *(p.id if p.id in playbook.plays else None for p in self.plays))
            self.app.relayout()

        chosen = self._given if name == self._given.name else name
        self.app.wait_for("Reading the playbook", lambda _: load_playbook(chosen), show)

    def _callable(self, side: int) -> list[Play]:
        plays, unit = (
            [p for p in self.playbook.plays.values() if p.side == side],
            self.plays[OFFENSE].unit,
        )
        units = {unit} if unit == Unit.KICKOFF else {unit, Unit.SCRIMMAGE}
        return plays if side == OFFENSE else [play for play in plays if play.unit in units]

    def _choose(self, play: Play) -> None:
        self.plays[play.side] = play
        answers = self._callable(DEFENSE)
        if answers and self.plays[DEFENSE] not in answers:
            self.plays[DEFENSE] = answers[0]

    def _pick(self, side: int) -> None:
        def chosen(play: Play) -> None:
            self._choose(play)
            self.app.relayout()

        self.app.push(
            CardScreen(self.app, "Pick a play", by_formation(self._callable(side)), chosen)
        )

    def layout(self) -> None:
        def place(yardline: int) -> None:
            self.situation = replace(self.situation, yardline=yardline)

        self.add(Button(self.box(848, 540, 372, 52), "Start", self._start))
        for side, play in enumerate(self.plays):
            self.add(
                Card(self.box(60 + 592 * side, 124, 568, 340), play, partial(self._pick, side))
            )
        role, coach, rules = (partial(setattr, self, name) for name in ("role", "coach", "rules"))
        self.add(Chooser.of(self.box(60, 478, 420, 52), "You", ROLES, self.role, role))
        box = self.box(60, 540, 420, 52)
        self.add(Chooser.of(box, "Their coach", coach_titles(), self.coach, coach))
        self.add(Chooser.of(self.box(502, 540, 324, 52), "Rules", rule_titles(), self.rules, rules))
        box = self.box(848, 478, 372, 52)
        self.add(Chooser.of(box, "Ball on", YARDLINES, self.situation.yardline, place))
        names = list(dict.fromkeys([self._given.name, *shipped_playbooks()]))
        box, name = self.box(502, 478, 324, 52), self.playbook.name
        self.add(Chooser(box, "Playbook", names, name, self._change_playbook, playbook_title))

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        for side, name in enumerate(("OFFENSE", "DEFENSE")):
            write(
                surface,
                name,
                14 * self.u,
                MUTED,
                midleft=self.box(60 + 592 * side, 96, 0, 24).midleft,
            )
        about = "Select a card to change its play."
        if isinstance(card := self.focus.current, Card):
            about = card.play.description
        style.write_block(surface, about, 16 * self.u, self.box(60, 612, 1160, 50))

    def starts(self, book: CompiledBook, repetition: int) -> Starts:
        offense, defense = (play.id for play in self.plays)
        return play_starts(book, offense, defense, repetition, self.seed, self.situation)

    def _start(self) -> None:
        def work(report: Report) -> Screen:
            book = compile_book(self.playbook, rules=self.rules)
            home, away = (HUMAN if side == self.role else self.coach for side in (OFFENSE, DEFENSE))
            offense, defense = (play.id for play in self.plays)
            coaches = get_ready(book, (home, away), report, True, (offense, defense))
            if self.role is None:
                return Viewer(
                    self.app,
                    repetitions(book, coaches, offense, defense, self.seed, self.situation),
                )
            session = Session(book, coaches, self.starts(book, 0), self.role)
            return PracticeGame(self, session, session.advance())

        self.seed += 1
        self.app.wait_for("Lining up", work, self.app.push)


class PracticeGame(GameScreen):
    """After each whistle the same two plays line up again."""

    leaving = "Change the plays"

    def __init__(self, practice: PracticeScreen, session: Session, stop: Stop) -> None:
        super().__init__(practice.app, session, stop)
        self.practice = practice

    def finish(self) -> None:
        self.session.restart(self.practice.starts(self.session.book, len(self.session.rows)))
        self.go_on()

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        gains = [row["yards_gained"] for row in self.session.rows]
        if gains and not self.is_snapped:
            tally = f"Try {len(gains) + 1}  ·  {sum(gains) / len(gains):.1f} yards a play"
            draw_corner_tag(surface, tally, style.WHITE)
