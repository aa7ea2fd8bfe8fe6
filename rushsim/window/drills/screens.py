"""The list of drills, and a drill under way."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Surface

from rushsim.errors import RushsimError
from rushsim.playbook import CompiledBook, Playbook, compile_book, load_playbook
from rushsim.render import Clip, draw_diagram, style
from rushsim.render.hud import draw_corner_tag
from rushsim.render.style import GOLD, MUTED, PANEL, WHITE, write
from rushsim.sim.starts import Situation, Starts, play_starts
from rushsim.window.drills.catalog import DRILLS, BestScores, Try, TryResult, scores_file
from rushsim.window.game.screen import GameScreen
from rushsim.window.game.session import Session, Stop
from rushsim.window.game.settings import HUMAN, PLAYING_RULES, get_ready, new_seed
from rushsim.window.playbooks import USUAL
from rushsim.window.stored import read_stored, write_stored
from rushsim.window.ui.dialogs import Dialog
from rushsim.window.ui.screen import Screen
from rushsim.window.ui.tasks import Report
from rushsim.window.ui.widgets import Button

if TYPE_CHECKING:
    from rushsim.window.app import App


def _starts(book: CompiledBook, each: Try) -> Starts:
    situation = Situation(yardline=each.yardline)
    return play_starts(book, each.offense, each.defense, 0, new_seed(), situation)


def start_drill(app: "App", name: str) -> None:
    def work(report: Report) -> tuple[Session, Stop]:
        book, drill = compile_book(USUAL, rules=PLAYING_RULES), DRILLS[name]
        coaches = get_ready(book, (HUMAN, HUMAN), report)
        session = Session(book, coaches, _starts(book, drill.tries[0]), drill.side)
        return session, session.advance()

    app.wait_for("Lining up", work, lambda opened: app.push(DrillGame(app, name, *opened)))


def open_drills(app: "App") -> None:
    app.wait_for(
        "Reading the playbook",
        lambda _: load_playbook(USUAL),
        lambda playbook: app.push(DrillsScreen(app, playbook)),
    )


class DrillsScreen(Screen):
    title = "Drills"

    def __init__(self, app: "App", playbook: Playbook) -> None:
        super().__init__(app)
        self.playbook = playbook

    def layout(self) -> None:
        try:
            self.best = read_stored(BestScores, scores_file()).best
        except RushsimError as error:
            self.best = {}
            self.app.toast(str(error))
        for k, (name, drill) in enumerate(DRILLS.items()):
            detail = f"Best: {self.best[name]}" if name in self.best else "Not tried yet"
            place = self.box(60, 108 + 79 * k, 400, 70)
            self.add(Button(place, drill.title, partial(start_drill, self.app, name), detail))

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        u, (name, drill) = self.u, list(DRILLS.items())[self.focus.index]
        surface.fill(PANEL, self.box(480, 108, 740, 544))
        style.write_title(surface, drill.title, 36 * u, self.box(512, 124, 676, 52))
        lesson = drill.lesson_for(self.app.inputs)
        style.write_block(surface, lesson, 21 * u, self.box(512, 188, 676, 120), WHITE)
        first = drill.tries[0]
        play = self.playbook.play((first.offense, first.defense)[drill.side])
        draw_diagram(surface, self.box(512, 316, 440, 304), play)
        scoring = f"{len(drill.tries)} tries. {drill.scoring}."
        style.write_block(surface, scoring, 17 * u, self.box(976, 316, 220, 150))
        write(surface, "YOUR BEST", 15 * u, MUTED, topleft=self.box(976, 506, 0, 0).topleft)
        best = str(self.best.get(name, 0))
        write(
            surface,
            best,
            76 * u,
            GOLD,
            "BoldItalic",
            220 * u,
            topleft=self.box(976, 524, 0, 0).topleft,
        )


class DrillGame(GameScreen):
    leaving = "Leave the drill"
    has_audibles = False

    def __init__(self, app: "App", name: str, session: Session, stop: Stop) -> None:
        super().__init__(app, session, stop)
        self.name, self.drill = name, DRILLS[name]
        self.points: list[int] = []

    def take_result(self, clip: Clip) -> None:
        assert self.controller
        result = TryResult(self.session.rows[-1], clip, self.controller.player)
        self.points.append(self.drill.points(result))
        super().take_result(clip)

    def finish(self) -> None:
        if len(self.points) < len(self.drill.tries):
            self.session.restart(_starts(self.session.book, self.drill.tries[len(self.points)]))
            self.go_on()
            return
        verdict = self._keep_score(total := sum(self.points))
        self.app.remove(self)
        choices = {"Again": partial(start_drill, self.app, self.name), "Other drills": None}
        self.app.push(Dialog(self.app, f"{self.drill.title}: {total}", verdict, choices))

    def _keep_score(self, total: int) -> str:
        """Returns how it compares."""
        try:
            scores = read_stored(BestScores, scores_file())
            if (best := scores.best.get(self.name)) is not None and total <= best:
                return f"Your best is {best}."
            scores.best[self.name] = total
            write_stored(scores, scores_file())
        except RushsimError as error:
            return f"The score is not kept. {error}"
        self.app.sounds.play("fanfare")
        return "That is your best so far." + ("" if best is None else f" It was {best}.")

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        u, done = self.u, len(self.points)
        tally = f"Try {done + (not self.is_whistled)} of {len(self.drill.tries)}"
        tally += f"  ·  Score {sum(self.points)}"
        tally += f"  ({self.points[-1]:+})" if self.is_whistled else ""
        draw_corner_tag(surface, tally, WHITE)
        if not self.is_snapped and self.app.screen is self:
            lesson, room = self.drill.lesson_for(self.app.inputs), round(300 * u)
            lines = len(style.wrap(lesson, round(16 * u), room))
            panel = self.place_prompt("lesson", (room + 28 * u, (22 * lines + 22) * u), 1)
            style.shade(surface, panel, radius=8 * u)
            style.write_block(surface, lesson, 16 * u, panel.inflate(-28 * u, -16 * u), WHITE)
