"""Half-time and the final whistle: the score, the chances, the best player and the key plays."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Surface

from rushsim.coach.views import Views
from rushsim.engine.model.units import AWAY, HOME
from rushsim.engine.rules.periods import HALFTIME
from rushsim.render import style
from rushsim.render.figures import draw_portrait
from rushsim.render.hud import slanted
from rushsim.render.style import EDGE, GOLD, MUTED, NIGHT, PANEL, WHITE, mix, write, write_plain
from rushsim.reports.box_score import box_score
from rushsim.reports.play_by_play import describe_clock, describe_play, player_label
from rushsim.runs.tables.lineups import shirt_of, team_of
from rushsim.window.game.celebrations import draw_confetti, team_confetti
from rushsim.window.game.highlights import best_player, home_chances, key_plays
from rushsim.window.game.session import Session
from rushsim.window.game.statistics import StatisticsScreen
from rushsim.window.replay.viewer import Viewer
from rushsim.window.ui.dialogs import Choices
from rushsim.window.ui.keys import Command
from rushsim.window.ui.screen import Screen
from rushsim.window.ui.widgets import Button

if TYPE_CHECKING:
    from rushsim.window.app import App

DEAF_SECONDS = 0.7  # so that a press meant for the last play does not leave unseen
COMPARED = ("total_yards", "passing_yards", "rushing_yards", "first_downs", "turnovers")


class KeyPlay(Button):
    """`detail` is the swing in the chance of winning."""

    number = 0  # as on the chart

    def paint(self, surface: Surface, is_focused: bool) -> None:
        rect, u = self.rect, self.u
        swing = write(
            surface, self.detail, 14 * u, GOLD, midright=(rect.right - 12 * u, rect.centery)
        )
        style.tag(surface, str(self.number), 12 * u, GOLD, (rect.x + 22 * u, rect.centery))
        words = Rect(rect.x + 42 * u, 0, swing.x - rect.x - 54 * u, 40 * u)
        lines = min(len(style.wrap(self.label, round(13 * u), words.width)), 2)
        words.y = round(rect.centery - 9 * u * lines)
        style.write_block(surface, self.label, 13 * u, words, WHITE)


class SummaryScreen(Screen):
    """`now` is the game as it stands at half-time, and None at the end. Choices close it first."""

    def __init__(
        self,
        app: "App",
        session: Session,
        now: Views | None,
        choices: Choices,
    ) -> None:
        super().__init__(app)
        self.session, self.choices, self.is_final = session, choices, now is None
        self.rows, self.teams = list(session.rows), session.book.teams
        self.box_score = box_score(self.rows, self.teams)
        self.star = best_player(self.box_score)
        self.chances: list[float] = []  # home's, before each play and after the last
        self._key_plays: list[int] = []
        self._chart_note, self._seconds = "Working out the chances…", 0.0
        self._task = app.start(
            lambda _: home_chances(session.book, self.rows, now),
            self._show_chances,
            self._go_without,
        )
        home, away = self.box_score.score
        self.winner = int(away > home) if self.is_final and home != away else None
        app.sounds.play("fanfare" if self.winner in session.humans else "whistle")

    def close(self) -> None:
        self._task.cancel()

    def _show_chances(self, chances: list[float]) -> None:
        self.chances, self._key_plays = chances, key_plays(self.rows, chances)
        if self.app.screen is self:
            self.app.relayout()

    def _go_without(self, error: Exception) -> None:
        self._chart_note = f"There is no chart. {error}"

    def _choose(self, action: Callable[[], object] | None) -> None:
        self.leave()
        if action:
            action()

    def _show_statistics(self) -> None:
        self.app.push(StatisticsScreen(self.app, self.rows, self.teams, self.is_final))

    def _replay(self, play: int) -> None:
        attacker = min(self.session.humans, default=HOME)
        self.app.push(Viewer(self.app, [self.session.clip_at(play)], attacker))

    def layout(self) -> None:
        actions: list[tuple[str, Callable[[], object]]] = [
            (label, partial(self._choose, action)) for label, action in self.choices.items()
        ]
        actions.insert(1, ("Box score", self._show_statistics))
        pitch = 1172 / len(actions)
        for k, (label, action) in enumerate(actions):
            self.add(Button(self.box(60 + pitch * k, 616, pitch - 12, 50), label, action))
        for k, play in enumerate(self._key_plays):
            swing = self.chances[play + 1] - self.chances[play]
            row = self.rows[play]
            label = f"{describe_clock(row)} · {describe_play(row, self.teams)}"
            detail = f"{self.teams[swing < 0].abbreviation} +{abs(swing):.0%}"
            place = self.box(60, 484 + 41 * k, 770, 37)
            self.add(KeyPlay(place, label, partial(self._replay, play), detail)).number = k + 1

    def obey(self, commands: list[Command]) -> bool:
        return (Command.CONFIRM in commands and self._seconds < DEAF_SECONDS) or super().obey(
            commands
        )

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def draw(self, surface: Surface) -> None:
        surface.fill(NIGHT)
        self._draw_score(surface)
        self._draw_chart(surface, self.box(60, 152, 770, 296))
        self._draw_star(surface, self.box(842, 152, 378, 236))
        self._draw_totals(surface, self.box(842, 400, 378, 203))
        if self._key_plays:
            place = self.box(60, 456, 0, 26).midleft
            write(
                surface,
                "KEY PLAYS  ·  SELECT ONE TO SEE IT AGAIN",
                13 * self.u,
                MUTED,
                midleft=place,
            )
        if self.winner is not None and self.winner in self.session.humans:
            draw_confetti(surface, team_confetti(self.teams, self.winner), self._seconds)

    def _draw_score(self, surface: Surface) -> None:
        u = self.u
        for team, hand in ((HOME, -1), (AWAY, 1)):
            band, color = (
                self.box(60 + 690 * team, 34, 470, 100),
                style.team_color(self.teams, team),
            )
            if self.winner == 1 - team:
                color = mix(color, NIGHT, 0.6)
            slanted(surface, color, band)
            ink, points = style.ink_on(color), str(self.box_score.score[team])
            write(
                surface,
                points,
                66 * u,
                ink,
                "BoldItalic",
                center=(band.centerx - hand * 160 * u, band.centery),
            )
            name = band.centerx + hand * 56 * u, band.centery
            write(surface, self.teams[team].name, 28 * u, ink, "BoldItalic", 300 * u, center=name)
        title = self.box(640, 72, 0, 0).center
        write(
            surface,
            "FINAL" if self.is_final else "HALF-TIME",
            34 * u,
            GOLD,
            "BoldItalic",
            center=title,
        )
        write(surface, self._verdict, 17 * u, room=210 * u, center=self.box(640, 108, 0, 0).center)

    @property
    def _verdict(self) -> str:
        home, away = self.box_score.score
        leader = int(away > home)
        if home == away:
            return "A tie" if self.is_final else "All square"
        if not self.session.humans:
            return f"{self.teams[leader].abbreviation} wins"
        if len(self.session.humans) > 1:
            return f"Player {leader + 1} {'wins!' if self.is_final else 'leads'}"
        words = (("You trail", "You lead"), ("You lose", "You win!"))[self.is_final]
        return words[leader in self.session.humans]

    def _draw_chart(self, surface: Surface, panel: Rect) -> None:
        u = self.u
        surface.fill(PANEL, panel)
        write(
            surface, "WIN PROBABILITY", 13 * u, MUTED, topleft=(panel.x + 16 * u, panel.y + 10 * u)
        )
        if not self.chances:
            write_plain(
                surface, self._chart_note, 16 * u, room=0.9 * panel.width, center=panel.center
            )
            return
        plot = Rect(panel.x + 62 * u, panel.y + 42 * u, panel.width - 84 * u, panel.height - 74 * u)
        # At half-time the second half's side of the chart is still empty.
        step = plot.width / len(self.rows) / (1 if self.is_final else 2)
        points = [
            (plot.x + k * step, plot.bottom - wp * plot.height) for k, wp in enumerate(self.chances)
        ]
        for team, top in ((HOME, plot.y), (AWAY, plot.centery)):
            color = style.team_color(self.teams, team)
            surface.set_clip((plot.x, top, plot.width + 1, plot.height / 2 + 1))
            outline = [(plot.x, plot.centery), *points, (points[-1][0], plot.centery)]
            pygame.draw.polygon(surface, style.lightened(color), outline)
            surface.set_clip(None)
            edge = panel.x + 32 * u, (plot.y + 9 * u, plot.bottom - 9 * u)[team]
            style.tag(surface, self.teams[team].abbreviation, 12 * u, color, edge, 44 * u)
        write_plain(surface, "50%", 12 * u, center=(panel.x + 32 * u, plot.centery))
        for y in (plot.y, plot.centery, plot.bottom):
            surface.fill(EDGE, (plot.x, y, plot.width, max(u, 1)))
        quarters = [0, *(row["qtr"] for row in self.rows)]
        for k, (before, quarter) in enumerate(pairwise(quarters)):
            if quarter != before:
                surface.fill(EDGE, (points[k][0], plot.y, max(u, 1), plot.height))
                name = "OT" if quarter > 2 * HALFTIME else f"Q{quarter}"
                write_plain(surface, name, 12 * u, topleft=(points[k][0], plot.bottom + 6 * u))
        style.stroke(surface, WHITE, points, 2.4 * u)
        for number, play in enumerate(self._key_plays, 1):
            style.tag(surface, str(number), 12 * u, GOLD, points[play + 1])

    def _draw_star(self, surface: Surface, panel: Rect) -> None:
        u = self.u
        surface.fill(PANEL, panel)
        if not self.star:
            return
        player, lines = self.star
        team, backdrop = team_of(player), Rect(panel.topleft, (136 * u, panel.height))
        surface.fill(mix(style.lightened(style.team_color(self.teams, team)), NIGHT, 0.5), backdrop)
        feet = backdrop.centerx, backdrop.bottom - 28 * u
        draw_portrait(
            surface, style.kits(self.teams)[team], "cheer", 4, shirt_of(player), feet, 70 * u
        )
        x, room = backdrop.right + 16 * u, panel.right - backdrop.right - 28 * u
        title = "PLAYER OF THE " + ("GAME" if self.is_final else "HALF")
        write(surface, title, 13 * u, GOLD, topleft=(x, panel.y + 14 * u))
        name = player_label(player, self.teams)
        write(surface, name, 26 * u, WHITE, "BoldItalic", room, topleft=(x, panel.y + 40 * u))
        write_plain(
            surface, self.teams[team].name, 14 * u, room=room, topleft=(x, panel.y + 78 * u)
        )
        style.write_block(
            surface, "\n".join(lines), 16 * u, Rect(x, panel.y + 116 * u, room, 110 * u), WHITE
        )

    def _draw_totals(self, surface: Surface, panel: Rect) -> None:
        u = self.u
        surface.fill(PANEL, panel)
        for k, name in enumerate(COMPARED):
            y = panel.y + (20 + 38.5 * k) * u
            counts = [totals[name] for totals in self.box_score.totals]
            write_plain(
                surface, name.replace("_", " ").capitalize(), 14 * u, center=(panel.centerx, y)
            )
            for team, hand in ((HOME, -1), (AWAY, 1)):
                write(
                    surface, str(counts[team]), 16 * u, center=(panel.centerx + hand * 155 * u, y)
                )
                bar = Rect(0, y + 12 * u, 168 * u * max(counts[team], 0) / max(*counts, 1), 5 * u)
                bar.centerx = round(panel.centerx + hand * (2 * u + bar.width / 2))
                surface.fill(style.lightened(style.team_color(self.teams, team)), bar)
