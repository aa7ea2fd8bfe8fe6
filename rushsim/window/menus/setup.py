"""Choosing the teams, the coaches, the playbook and the length of a game."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache, partial
from itertools import count
from typing import TYPE_CHECKING, Any

from pygame import Surface

from rushsim.engine.model.units import AWAY, HOME
from rushsim.playbook import load_team, shipped_playbooks, shipped_teams
from rushsim.render import style
from rushsim.render.figures import draw_portrait
from rushsim.render.style import (
    NIGHT,
    PANEL,
    mix,
    write,
    write_plain,
    write_title,
)
from rushsim.window.game.levels import LEVELS, coach_title, coach_titles
from rushsim.window.game.settings import (
    HUMAN,
    Settings,
    rule_titles,
)
from rushsim.window.menus.launch import start_game
from rushsim.window.places import playbook_title
from rushsim.window.ui.keys import NUMBERED, Command
from rushsim.window.ui.screen import Screen
from rushsim.window.ui.widgets import Button, Chooser

if TYPE_CHECKING:
    from rushsim.window.app import App

SPEEDS = {0.6: "Slow", 0.8: "Relaxed", 1.0: "Real time", 1.25: "Fast"}
SHARING = {False: "Only you call them", True: "Both teams call them"}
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
        self.add(Button(self.box(60, 484, 540, 58), "Kick off", self._start))
        places = (self.box(60, 112 + 46 * row, 540, 41) for row in count())

        def offer(
            label: str, name: str, titles: Mapping[Any, str], team: int | None = None
        ) -> None:
            value = getattr(settings, name) if team is None else getattr(settings, name)[team]
            self.add(Chooser.of(next(places), label, titles, value, partial(self._set, name, team)))

        labels = ("Home team", "Away team") if is_watched else ("Your team", "Opponent")
        for team, label in enumerate(
            ("Player 1", "Player 2") if settings.is_two_player else labels
        ):
            offer(label, "teams", {name: self._team(name).name for name in shipped_teams()}, team)
        for team, label in enumerate(("Home coach", "Away coach" if is_watched else "Difficulty")):
            if settings.coaches[team] != HUMAN:
                offer(label, "coaches", coach_titles(), team)
        offer("Playbook", "playbook", {place: playbook_title(place) for place in self._playbooks})
        if self._playbooks[0] not in shipped_playbooks() and settings.coaches.count(HUMAN) == 1:
            offer("Your own plays", "shares_plays", SHARING)
        offer("Rules", "rules", rule_titles())
        if not is_watched:
            offer("Game speed", "speed", SPEEDS)
        offer(
            "Quarters", "quarter_seconds", {60 * n: f"{n} minute{'s' * (n > 1)}" for n in MINUTES}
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
                "Throw with the key over a receiver. It lights up when he is open.",
            ]
        if self.settings.is_two_player:
            tips = [
                "Call a play by the key on its card, so that your opponent cannot see which.",
                "The first player attacks to the right. The bar shows each one's keys.",
                "A gamepad is the second player's. With two, each has one.",
            ]
        surface.fill(PANEL, self.box(60, 554, 540, 106))
        style.write_block(
            surface, "\n".join(tips), 14 * self.u, self.box(76, 607 - 9.5 * len(tips), 516, 90)
        )

    def _about(self, team: int) -> tuple[str, str]:
        """Who coaches it, and a line about him."""
        coach = self.settings.coaches[team]
        if self.settings.is_two_player:
            controls = self.app.inputs.pair[team]
            keys = [controls.name_of(key) for key in (Command.CONFIRM, NUMBERED[0], NUMBERED[-1])]
            about = "Steers with {}, snaps with {}, and throws with {} to {}."
            return f"Player {team + 1}", about.format(controls.stick_name, *keys)
        if coach != HUMAN:
            return coach_title(coach), LEVELS[coach].about if coach in LEVELS else "A plug-in."
        if self.settings.steers:
            return "You", "Call the plays and run them."
        return "You", "Call the plays, and order switches as they unfold."

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        if self.settings.human is not None:
            self._draw_tips(surface)
        u, teams = self.u, [self._team(name) for name in self.settings.teams]
        for side, kit in zip((HOME, AWAY), style.kits(teams), strict=True):
            team, color, left = teams[side], style.team_color(teams, side), 640 + 296 * side
            surface.fill(PANEL, self.box(left, 112, 284, 548))
            backdrop = self.box(left, 112, 284, 300)
            surface.fill(mix(style.lightened(color), NIGHT, 0.5), backdrop)
            surface.fill(color, self.box(left, 406, 284, 6))
            feet = backdrop.centerx, backdrop.bottom - 46 * u
            draw_portrait(
                surface, kit, "carry", 1 + 6 * side, team.players[1].number, feet, 104 * u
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
            title, (who, about) = self.box(left + 18, 548, 248, 24), self._about(side)
            write(surface, who, 17 * u, room=title.width, midleft=title.midleft)
            style.write_block(surface, about, 14 * u, self.box(left + 18, 576, 248, 78))
