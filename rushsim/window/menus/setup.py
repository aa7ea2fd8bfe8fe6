"""Choosing the teams, the coaches, the playbook and the length of a game."""

from dataclasses import replace
from functools import cache, partial
from typing import TYPE_CHECKING, Any

from pygame import Surface

from rushsim.engine.model.units import AWAY, HOME
from rushsim.playbook import load_team, shipped_playbooks, shipped_teams
from rushsim.render import style
from rushsim.render.figures import figure
from rushsim.render.style import (
    NIGHT,
    PANEL,
    mix,
    rgb,
    write,
    write_plain,
    write_title,
)
from rushsim.window.game.settings import HUMAN, LADDER, Settings, coach_names, coach_title
from rushsim.window.menus.launch import start_game
from rushsim.window.places import playbook_title
from rushsim.window.ui.inputs import Command
from rushsim.window.ui.screen import Screen
from rushsim.window.ui.widgets import Button, Chooser

if TYPE_CHECKING:
    from rushsim.window.app import App

SPEEDS = {0.6: "Slow", 0.8: "Relaxed", 1.0: "Real time", 1.25: "Fast"}
MINUTES = (1, 2, 3, 4, 6, 10, 15)


class SetupScreen(Screen):
    def __init__(self, app: "App", title: str, settings: Settings) -> None:
        super().__init__(app)
        self.title, self.settings = title, settings
        self._team = cache(load_team)
        self._playbooks = list(
            dict.fromkeys([settings.playbook or "shipped", *shipped_playbooks()])
        )

    def _set(self, name: str, team: int | None, value: Any) -> None:
        if team is not None:
            value = tuple(
                value if k == team else old for k, old in enumerate(getattr(self.settings, name))
            )
        self.settings = replace(self.settings, **{name: value})

    def layout(self) -> None:
        settings, is_watched = self.settings, self.settings.human is None
        self.add(Button(self.box(60, 448, 540, 64), "Kick off", self._start))
        places = (self.box(60, 112 + 55 * row, 540, 48) for row in range(6))
        for team, label in enumerate(
            ("Home team", "Away team") if is_watched else ("Your team", "Opponent")
        ):
            changed = partial(self._set, "teams", team)
            self.add(
                Chooser(
                    next(places),
                    label,
                    shipped_teams(),
                    settings.teams[team],
                    changed,
                    lambda name: self._team(name).name,
                )
            )
        for team, label in enumerate(("Home coach", "Away coach" if is_watched else "Their coach")):
            if settings.coaches[team] != HUMAN:
                changed = partial(self._set, "coaches", team)
                self.add(
                    Chooser(
                        next(places),
                        label,
                        coach_names(),
                        settings.coaches[team],
                        changed,
                        coach_title,
                    )
                )
        playbook, changed = settings.playbook or "shipped", partial(self._set, "playbook", None)
        self.add(
            Chooser(next(places), "Playbook", self._playbooks, playbook, changed, playbook_title)
        )
        if not is_watched:
            changed = partial(self._set, "speed", None)
            self.add(
                Chooser(
                    next(places),
                    "Game speed",
                    list(SPEEDS),
                    settings.speed,
                    changed,
                    SPEEDS.__getitem__,
                )
            )
        lengths, changed = (
            [60 * minutes for minutes in MINUTES],
            partial(self._set, "quarter_seconds", None),
        )
        self.add(
            Chooser(
                next(places),
                "Quarters",
                lengths,
                settings.quarter_seconds or 0,
                changed,
                lambda seconds: f"{seconds // 60} minute{'s' * (seconds > 60)}",
            )
        )

    def _start(self) -> None:
        self.app.pop()
        start_game(self.app, self.settings)

    def _draw_tips(self, surface: Surface) -> None:
        key = self.app.inputs.name_of
        tips = [
            f"Pick a card, and snap the ball with {key(Command.CONFIRM)}.",
            "The play slows after the snap. Read the other side, and switch if you like.",
            "After the whistle you see their call, and what their coach made of yours.",
        ]
        if self.settings.steers:
            tips[1:2] = [
                "Steer the ringed player. Let go, and he runs the play by himself.",
                "Throw with the key over a receiver. It turns green when he is open.",
            ]
        surface.fill(PANEL, self.box(60, 526, 540, 134))
        style.write_block(
            surface, "\n".join(tips), 15 * self.u, self.box(78, 594 - 10 * len(tips), 510, 106)
        )

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        if self.settings.human is not None:
            self._draw_tips(surface)
        u, teams = self.u, [self._team(name) for name in self.settings.teams]
        for side, kit in zip((HOME, AWAY), style.kits(teams), strict=True):
            team, coach, left = teams[side], self.settings.coaches[side], 640 + 296 * side
            surface.fill(PANEL, self.box(left, 112, 284, 548))
            backdrop = self.box(left, 112, 284, 300)
            surface.fill(mix(rgb(team.colors.primary), NIGHT, 0.5), backdrop)
            surface.fill(rgb(team.colors.primary), self.box(left, 406, 284, 6))
            x, y = backdrop.centerx, backdrop.bottom - 46 * u
            style.stamp(
                surface, style.oval(round(150 * u), round(36 * u), NIGHT, 110), (x, y - 4 * u)
            )
            player = figure(kit, "carry", 1 + 6 * side, 2, 0, round(104 * u))
            surface.blit(player.image, (x + player.corner[0], y + player.corner[1]))
            write(
                surface,
                str(team.players[1].number),
                44 * u,
                kit.numbers,
                center=(x + player.chest[0], y + player.chest[1] - 10 * u),
            )
            name = self.box(left + 18, 426, 248, 32)
            write_title(surface, team.name, 24 * u, name)
            for k, rating in enumerate(("speed", "power", "skill")):
                mean = sum(getattr(each, rating) for each in team.players) / len(team.players)
                bar = self.box(left + 80, 474 + 22 * k, 186, 8)
                write_plain(surface, rating.title(), 13 * u, midleft=(name.x, bar.centery))
                surface.fill(style.RAISED, bar)
                surface.fill(
                    style.GOLD, (*bar.topleft, bar.width * max(mean - 40, 0) / 60, bar.height)
                )
            title = self.box(left + 18, 548, 248, 24)
            write(
                surface,
                "You" if coach == HUMAN else coach_title(coach),
                17 * u,
                room=title.width,
                midleft=title.midleft,
            )
            about = LADDER[coach][1] if coach in LADDER else "A plug-in."
            if coach == HUMAN:
                about = (
                    "Call the plays and run them."
                    if self.settings.steers
                    else "Call the plays, and order switches as they unfold."
                )
            style.write_block(surface, about, 14 * u, self.box(left + 18, 576, 248, 78))
