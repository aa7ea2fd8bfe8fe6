"""A stored play with something changed: the calls, a coach or one player."""

from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from pygame import Surface

from rushsim.coach.loading.discovery import installed_coaches
from rushsim.coach.measures import FIELD_LENGTH
from rushsim.engine.model.codes import Unit
from rushsim.engine.model.units import DEFENSE, OFFENSE, SIDE, TICKS_PER_SECOND
from rushsim.playbook import Play
from rushsim.playbook.model.teams import RATINGS
from rushsim.render.style import GOLD, MUTED, PANEL, WHITE, write, write_plain
from rushsim.reports.intervals import mean_of
from rushsim.reports.play_by_play import describe_play
from rushsim.runs.replay import Replay
from rushsim.runs.run import Run
from rushsim.runs.tables.columns import Array, values_of
from rushsim.runs.tables.lineups import SIDES, TEAMS
from rushsim.window.game.calling import Card, CardScreen, by_formation
from rushsim.window.replay.clips import RunClips
from rushsim.window.replay.viewer import Viewer
from rushsim.window.ui.keys import Command
from rushsim.window.ui.screen import Screen, UiAction
from rushsim.window.ui.tasks import Report, progress_to
from rushsim.window.ui.widgets import Button, Chooser

if TYPE_CHECKING:
    from rushsim.window.app import App

REPS = (200, 1000, 20)
POINTS = (10, 20, 40, -40, -20, -10)  # of a rating
YARDS = (2, 4, 8, -8, -4, -2)
WAYS = {"depth": ("downfield", "upfield"), "width": ("right", "left")}  # as the offense sees it
AS_IT_WAS = "As it was"


class RunViewer(Viewer):
    """The plays of a run, any of which can be played again."""

    clips: RunClips

    def actions(self) -> dict[Command, UiAction]:
        more = {Command.CHANGE: UiAction("What if", self._ask)} if self.clip else {}
        return more | super().actions()

    def _ask(self) -> None:
        assert self.clip
        tick = round(self.time) if self.is_paused and 0 < self.time < self.clip.last_tick - 1 else 0
        ask_what_if(self.app, self.clips, self.index, tick)


def ask_what_if(app: "App", clips: RunClips, index: int, tick: int = 0) -> None:
    """A play that cannot be repeated is refused at once."""

    def work(report: Report) -> Replay:
        replay = clips.replay(index)
        replay.what_if(tracking=False, progress=progress_to(report))
        return replay

    app.wait_for("Finding the play", work, lambda replay: app.push(WhatIfScreen(app, replay, tick)))


class WhatIfAnswer(NamedTuple):
    same_dice: Run
    other_dice: Run
    lines: list[tuple[str, str]]


class _Results:
    """Of many plays. A punt or a kickoff counts its net yards."""

    def __init__(self, run: Run) -> None:
        self.plays = run.plays
        self.is_kick = np.isin(self.plays["play_type"].to_pylist(), ["punt", "kickoff"])
        net = self._column("kick_distance") - self._column("return_yards")
        self.yards = np.where(self.is_kick, net, self._column("yards_gained"))

    def _column(self, name: str) -> Array:
        return values_of(self.plays[name].fill_null(0))

    def _share(self, *names: str) -> float:
        return float(np.any([self._column(name) for name in names], axis=0).mean())

    def __str__(self) -> str:
        lost = f"{self._share('interception', 'fumble_lost'):.1%} turnovers"
        if self.is_kick.all():
            return f"{self.yards.mean():.1f} net yards a kick, {lost}"
        gains = f"{self.yards.mean():.1f} yards, {self._share('first_down'):.0%} first downs"
        return f"{gains}, {self._share('posteam_points'):.0%} scores, {lost}"


class WhatIfScreen(Screen):
    title = "What if"

    def __init__(self, app: "App", replay: Replay, tick: int) -> None:
        super().__init__(app)
        self.replay, row = replay, replay.row
        offense, books = TEAMS.index(row["posteam"]), replay.run.playbooks(row["game_id"])
        self.playbooks = [books[offense ^ side] for side in (OFFENSE, DEFENSE)]
        self.called = [self.playbooks[k].play(row[f"{SIDES[k]}_play"]) for k in range(len(SIDES))]
        self.plays, self.tick, self.reps = list(self.called), tick, REPS[0]
        self.offense_ai = self.defense_ai = AS_IT_WAS
        self.player: int | None = None  # his place among the 16
        self.trait, self.amount = RATINGS[0], POINTS[0]
        self.answer: WhatIfAnswer | None = None

    def _set(self, name: str, value: object) -> None:
        was_a_way = self.trait in WAYS
        setattr(self, name, value)
        if was_a_way != (self.trait in WAYS):
            self.amount = POINTS[0] if was_a_way else YARDS[0]
        self._changed()

    def _changed(self) -> None:
        for side, (play, called) in enumerate(zip(self.plays, self.called, strict=True)):
            if self.tick and play.formation != called.formation:
                self.plays[side] = called
        if self.player not in self._players():
            self.player = None
        self.answer = None
        self.app.relayout()

    def _players(self) -> list[int | None]:
        """Those of a side that lines up as it did."""
        pairs = zip(self.plays, self.called, strict=True)
        stays = [play.formation == called.formation for play, called in pairs]
        return [None, *(i for i in range(len(self.replay.roles)) if stays[i // SIDE])]

    def _pick(self, side: int) -> None:
        def chosen(play: Play) -> None:
            self.plays[side] = play
            self._changed()

        called, is_kickoff = self.called[side], self.called[OFFENSE].unit == Unit.KICKOFF
        plays = [
            play
            for play in self.playbooks[side].plays.values()
            if (play.side, play.unit == Unit.KICKOFF) == (side, is_kickoff)
            and (not self.tick or play.formation == called.formation)
        ]
        title = "Switch to" if self.tick else "Call instead"
        self.app.push(CardScreen(self.app, title, by_formation(plays), chosen))

    def _player_name(self, i: int | None) -> str:
        if i is None:
            return "Nobody"
        return f"{self.replay.roles[i]} #{self.replay.shirts[i]}, {SIDES[i // SIDE]}"

    def _amount_name(self, amount: int) -> str:
        if self.trait in WAYS:
            return f"{abs(amount)} yards {WAYS[self.trait][amount < 0]}"
        return f"{amount:+} points"

    def layout(self) -> None:
        self.add(Button(self.box(900, 434, 320, 44), "Play it again", self._run))
        for side, play in enumerate(self.plays):
            self.add(
                Card(self.box(60 + 356 * side, 124, 344, 354), play, partial(self._pick, side))
            )
        coaches, ticks = [AS_IT_WAS, *installed_coaches()], range(self.replay.row["ticks"])
        choosers: list[tuple[str, str, Any, Any]] = [
            ("From", "tick", ticks, lambda t: f"{t / TICKS_PER_SECOND:.1f} s" if t else "The snap"),
            ("Offense's coach", "offense_ai", coaches, str),
            ("Defense's coach", "defense_ai", coaches, str),
            ("Other dice", "reps", REPS, "{:,} plays".format),
            ("Change a player", "player", self._players(), self._player_name),
        ]
        if self.player is not None:
            choosers += [
                ("His", "trait", (*RATINGS, *WAYS), str.capitalize),
                ("By", "amount", YARDS if self.trait in WAYS else POINTS, self._amount_name),
            ]
        for k, (label, name, values, text) in enumerate(choosers):
            place, value = self.box(780, 124 + 43 * k, 440, 39), getattr(self, name)
            self.add(Chooser(place, label, values, value, partial(self._set, name), text))
        if self.answer:
            runs = {"Watch it": self.answer.same_dice, "Watch these": self.answer.other_dice}
            for k, (label, run) in enumerate(runs.items()):
                self.add(
                    Button(self.box(1058, 516 + 74 * k, 150, 40), label, partial(self._watch, run))
                )

    def _watch(self, run: Run) -> None:
        self.app.push(Viewer(self.app, RunClips(run)))

    def _changes(self) -> dict[str, Any]:
        """As keywords of `what_if`."""
        pairs = zip(SIDES, self.plays, self.called, strict=True)
        changes: dict[str, Any] = {side: play.id for side, play, was in pairs if play is not was}
        for name in ("offense_ai", "defense_ai"):
            changes |= {name: getattr(self, name)} if getattr(self, name) != AS_IT_WAS else {}
        if (i := self.player) is None:
            return changes
        who, row = self.replay.player_ids[i], self.replay.row
        if self.trait not in WAYS:
            return changes | {"ratings": {who: {self.trait: self.amount}}}
        frame = self.replay.frames[self.tick]
        spot = frame["y"][i] - row["across"], frame["x"][i] - (FIELD_LENGTH - row["yardline_100"])
        if i < SIDE and not self.tick:  # his place in the formation, before any motion
            spot = self.called[OFFENSE].lineup.spots[i]
        moved = np.add(spot, (0, self.amount) if self.trait == "depth" else (self.amount, 0))
        return changes | {"stances": {who: moved.tolist()}}

    def _run(self) -> None:
        replay, changes, reps = self.replay, self._changes(), self.reps

        def work(report: Report) -> WhatIfAnswer:
            ask = partial(replay.what_if, tick=self.tick, progress=progress_to(report))
            same, others = ask(**changes), ask(reps=reps, **changes)
            after, text = _Results(others), describe_play(same.plays.to_pylist()[0], replay.teams)
            lines = [("Same dice", text), ("Other dice", str(after))]
            if changes:
                before = _Results(ask(reps=reps, tracking=False))
                lines.append(("Unchanged", str(before)))
                if (before.is_kick == after.is_kick).all():
                    gain = mean_of(after.yards - before.yards)
                    lines.append(("Difference", f"{gain:+.1f} yards, with its 95% interval"))
            return WhatIfAnswer(same, others, lines)

        def show(answer: WhatIfAnswer) -> None:
            self.answer = answer
            self.app.relayout()

        self.app.wait_for("What if", work, show)

    def _change_text(self, side: int) -> str:
        if self.plays[side] is not self.called[side]:
            return f", in place of {self.called[side].id}"
        is_other_unit = self.plays[OFFENSE].unit != self.called[OFFENSE].unit
        return ", which will make another call" if is_other_unit else ""

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        u, replay = self.u, self.replay
        for side, name in enumerate(SIDES):
            change, place = self._change_text(side), self.box(60 + 356 * side, 96, 344, 24)
            text, color = name.upper() + change, GOLD if change else MUTED
            write(surface, text, 14 * u, color, room=place.width, midleft=place.midleft)
        surface.fill(PANEL, self.box(60, 492, 1160, 170))
        lines = [("As played", describe_play(replay.row, replay.teams))]
        hint = "Select a card to change a call, or choose a coach or a player. Then play it again."
        for k, (label, text) in enumerate(
            lines + (self.answer.lines if self.answer else [("", hint)])
        ):
            line = self.box(76, 500 + 27 * k + 14 * (k > 1), 970, 27)
            write(surface, label, 15 * u, GOLD, midleft=line.midleft)
            start = (line.x + 110 * u, line.centery)
            write_plain(
                surface,
                text,
                15 * u,
                WHITE if label else MUTED,
                line.width - 110 * u,
                midleft=start,
            )
