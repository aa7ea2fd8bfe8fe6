"""The first page of a league: the coming game or the champion, the table and the last results."""

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect, Surface

from rushsim.errors import RushsimError
from rushsim.plain_text import counted
from rushsim.render.style import EDGE, GOLD, write, write_plain
from rushsim.reports.situation import ordinal
from rushsim.season.describe import score_line
from rushsim.season.leaders import best_of, performances
from rushsim.season.league import Fixture
from rushsim.season.scouting import about_team, file_text, strengths_of
from rushsim.season.standings import PLAYOFF_TEAMS, standings_of
from rushsim.window.game.celebrations import draw_confetti, team_confetti
from rushsim.window.game.levels import coach_titles
from rushsim.window.season.draft import open_draft
from rushsim.window.season.drawing import (
    Column,
    paint_banner,
    paint_bar,
    paint_cells,
    paint_notes,
    paint_panel,
    rows_in,
)
from rushsim.window.season.games import difficulty_of
from rushsim.window.season.page import HEIGHT, TOP, LeaguePage
from rushsim.window.ui.dialogs import Dialog
from rushsim.window.ui.keys import Command
from rushsim.window.ui.screen import UiAction
from rushsim.window.ui.widgets import Button, Chooser

if TYPE_CHECKING:
    from rushsim.window.season.hub import SeasonScreen

GAME_CHOICES = "Play", "Coach", "Simulate"
TABLE = Column("", 26), Column("", 54), Column("", 212), Column("", 60, True), Column("", 60, True)
RESULT = Column("", 52), Column("", 36), Column("", 52), Column("", 30), Column("", 30)


class WeekPage(LeaguePage):
    name = "This week"

    def __init__(self, hub: "SeasonScreen") -> None:
        super().__init__(hub)
        league = self.league
        self.lines = standings_of(league)
        played = [game for game in league.fixtures if game.score]
        self.results = [game for game in played if game.week == played[-1].week]
        self.results.sort(key=lambda game: league.user not in game.teams)
        self.fixture = league.users_game or next(iter(league.due), league.fixtures[-1])
        self.teams = hub.season.teams(self.fixture)
        self.strengths = [strengths_of(league, team) for team in self.fixture.teams]
        self.notes: list[str] = []

    def layout(self) -> None:
        hub, add, game = self.hub, self.hub.add, self.hub.game
        if not self.league.week:
            self.notes = self._about_the_title()
            add(Button(self.box(76, 596, 668, 56), "On to the draft", partial(open_draft, hub)))
            return
        save, choices = None, {"Simulate the week": hub.simulate_week}
        with suppress(RushsimError):  # he is told when he goes on with it
            save = game and game.save()
        if game and not (save and save.is_over):
            labels = ("Play on", "Coach on", "Simulate the rest") if save else GAME_CHOICES
            play, coach = (partial(hub.take_the_field, game, steers) for steers in (True, False))
            choices = dict(zip(labels, (play, coach, hub.simulate_week), strict=True))
        self.notes = [f"Under way: {save.summary}."] if save else self._about_the_game()
        width = 676 / len(choices)
        for k, (label, action) in enumerate(choices.items()):
            add(Button(self.box(76 + width * k, 552, width - 8, 54), label, action))
        levels = coach_titles(in_season=True)
        place, chosen = self.box(76, 614, 668, 40), difficulty_of(self.league)
        add(Chooser.of(place, "Difficulty", levels, chosen, self._set_difficulty))

    def actions(self) -> dict[Command, UiAction]:
        skip = UiAction("Skip to the end", self._ask_to_skip)
        return {Command.FINISH: skip} if self.league.week else {}

    def _set_difficulty(self, name: str) -> None:
        self.hub.change(lambda league: league.model_copy(update={"difficulty": name}))

    def _ask_to_skip(self) -> None:
        text = "Every game that is left will be simulated, yours and the playoffs too."
        choices = {"Not now": None, "Simulate them": partial(self.hub.simulate_week, True)}
        self.hub.app.push(Dialog(self.hub.app, "Skip to the end of the season?", text, choices))

    def _about_the_game(self) -> list[str]:
        league, game, user = self.league, self.fixture, self.league.user
        tie = "" if game.stage == "regular" else "A tie goes to the home team, the higher seed."
        if user is None or user not in game.teams:
            is_over = game.stage != "regular" and all(
                user not in g.teams for g in self._this_week()
            )
            return ["Your season is over." if is_over else "You have no game left this week.", tie]
        other = game.opponent_of(user)
        star = best_of((each for each in performances(league) if each.team == other), league)
        met = [each for each in league.fixtures if each.score and {*each.teams} == {user, other}]
        return [
            about_team(league, other),
            file_text(league, other, self.hub.season.playbook),
            f"Watch out for {star}." if star else "",
            f"Last time: {score_line(league, met[-1])}." if met else "",
            tie,
        ]

    def _this_week(self) -> list[Fixture]:
        return [game for game in self.league.fixtures if game.week == self.fixture.week]

    def _about_the_title(self) -> list[str]:
        league, title = self.league, self.league.titles[-1]
        notes = [f"The final: {score_line(league, self.fixture)}."]
        notes += [f"Most valuable: {title.most_valuable}."] * bool(title.most_valuable)
        if (user := league.user) is not None and user != title.champion:
            place = ordinal(title.order.index(user) + 1)
            ending = "" if title.order.index(user) >= PLAYOFF_TEAMS else ", and lost a semifinal"
            ending = ", and lost the final" if user == title.runner_up else ending
            notes.append(f"You finished {place} at {title.marks[user]}{ending}.")
        news = [line for game in league.fixtures for line in game.news]
        return notes + news[::-1]

    def draw(self, surface: Surface) -> None:
        paint_panel(surface, self.box(60, TOP, 700, HEIGHT), "", self.u)
        if self.league.week:
            self._draw_matchup(surface)
        else:
            self._draw_champion(surface)
        self._draw_table(surface)
        self._draw_results(surface)
        user = self.league.user
        if not self.league.week and self.league.titles[-1].champion == user:
            colors = team_confetti(self.teams, self.fixture.teams.index(user))
            draw_confetti(surface, colors, self.seconds)

    def _draw_matchup(self, surface: Surface) -> None:
        u, marks = self.u, {line.team: line.mark for line in self.lines}
        sides = (1, 0) if self.fixture.teams[1] == self.league.user else (0, 1)
        for k, side in enumerate(sides):
            caption = f"{marks[self.fixture.teams[side]]}  ·  {('Home', 'Away')[side]}"
            paint_banner(
                surface, self.box(60 + 352 * k, TOP, 348, 150), self.teams[side], caption, u
            )
        for row, unit in enumerate(self.strengths[0]):
            y = 320 + 24 * row
            write_plain(surface, unit, 14 * u, center=self.box(410, y, 0, 0).center)
            for k, side in enumerate(sides):
                bar = self.box(76 + 388 * k, y - 4, 280, 9)
                paint_bar(surface, bar, self.strengths[side][unit], from_right=not k)
        paint_notes(surface, self.box(76, 414, 668, 132), self.notes, u)

    def _draw_champion(self, surface: Surface) -> None:
        u, title = self.u, self.league.titles[-1]
        count = sum(each.champion == title.champion for each in self.league.titles)
        team = self.teams[self.fixture.teams.index(title.champion)]
        caption = f"Champions of season {title.year}  ·  {counted(count, 'title')}"
        paint_banner(surface, self.box(60, TOP, 700, 220), team, caption, u, "cheer")
        is_his = title.champion == self.league.user
        heading = "The title is yours!" if is_his else "The season is over"
        write(surface, heading, 24 * u, GOLD, "BoldItalic", topleft=self.box(76, 378, 0, 0).topleft)
        paint_notes(surface, self.box(76, 420, 668, 168), self.notes, u)

    def _draw_table(self, surface: Surface) -> None:
        inside = paint_panel(surface, self.box(772, TOP, 448, 284), "Standings", self.u)
        rows = rows_in(inside, len(self.lines), 30 * self.u)
        for place, (row, line) in enumerate(zip(rows, self.lines, strict=True), 1):
            team = self.franchises[line.team]
            cells = place, team, team.name, line.mark, f"{line.margin:+}"
            paint_cells(surface, row, TABLE, cells, self.u, self.color_of(line.team))
            if place == PLAYOFF_TEAMS:
                surface.fill(EDGE, (row.x, row.bottom, row.width, max(self.u, 1)))

    def _draw_results(self, surface: Surface) -> None:
        u, panel, league = self.u, self.box(772, 442, 448, 226), self.league
        if not self.results:
            title = "Your off-season" if league.moves else "The road to the title"
            weeks = counted(league.fixtures[-1].week, "week")
            road = [
                f"{weeks}, and then the top {PLAYOFF_TEAMS} play off.",
                "Every coach remembers what you have called against him, even next year.",
                "Each play is saved as it ends, so leave whenever you like.",
            ]
            paint_notes(
                surface, paint_panel(surface, panel, title, u), league.moves[::-1] or road, u
            )
            return
        inside = paint_panel(surface, panel, league.week_name(self.results[0].week), u)
        count = -(-len(self.results) // 2)
        rows = rows_in(inside, count, 25 * u)
        for k, game in enumerate(self.results):
            first = game.teams[0] if game.winner is None else game.winner
            teams = self.franchises[first], self.franchises[game.opponent_of(first)]
            points, color = game.score_for(first), self.color_of(*game.teams)
            row = rows[k % count].move(k // count * 222 * u, 0)
            cells = teams[0], points[0], teams[1], points[1], "OT" * game.overtime
            paint_cells(surface, row, RESULT, cells, u, color)
        top, star = rows[-1].bottom + 8 * u, self.results[0].star
        notes = [f"Player of the game: {star}." if star else ""]
        notes += [line for game in self.results for line in game.news]
        paint_notes(surface, Rect(inside.x, top, inside.width, inside.bottom - top), notes, u)
