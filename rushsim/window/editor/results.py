"""How the play does against every opponent, worked out beside the drawing thread."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pygame import Rect, Surface

from rushsim.coach.kernels import is_compiled
from rushsim.engine.model.codes import Unit
from rushsim.engine.model.units import OFFENSE
from rushsim.lab.design.matchups import Outcomes, play_out
from rushsim.playbook import Play
from rushsim.render import style
from rushsim.render.style import EDGE, GOLD, MINT, MUTED, ORANGE, PANEL, WHITE, Color, write
from rushsim.reports.intervals import Estimate
from rushsim.window.ui.widgets import Listing

if TYPE_CHECKING:
    from rushsim.window.app import App

# Plays of each version. A round is short, so that an edit never waits long behind one.
FIRST_ROUND, ROUND, ENOUGH = 2048, 8192, 65_536
REMEMBERED = 32  # versions, so that undoing shows its figures at once
MEAN, MARGIN, LOST = 122, 88, 46  # where those columns end, in layout units from the right
HEAD = 118  # layout units above the rows


class ResultRow(NamedTuple):
    yards: Estimate
    turnovers: float
    change: Estimate | None  # from the saved version


class ResultTable(NamedTuple):
    versions: tuple[str, str]  # the fingerprints of the play and of the saved one
    plays: int
    overall: ResultRow
    lines: list[ResultRow]  # by opponent


def _line(now: Outcomes, saved: Outcomes) -> ResultRow:
    change = None if now is saved else now.change_from(saved)
    return ResultRow(now.mean_yards, now.turnover_rate.value, change)


class LiveResults:
    def __init__(self, app: "App", opponents: Sequence[Play]) -> None:
        self.app, self.opponents = app, opponents
        self.table: ResultTable | None = None
        self.is_current = False  # whether the table is of the play as it now is
        self._is_busy = False
        self._known: dict[str, Outcomes] = {}

    def update(self, play: Play | None, saved: Play) -> None:
        """Start another round if one is wanted and none is under way."""
        versions = (play.fingerprint if play else "", saved.fingerprint)
        self.is_current = bool(self.table and self.table.versions == versions)
        is_settled = self.table and self.is_current and self.table.plays >= ENOUGH
        if play and self.opponents and not self._is_busy and not is_settled:
            self._is_busy = True  # and it stays so after a failure, which is reported once
            self.app.start(lambda _: self._round(play, saved), self._show)

    def _show(self, table: ResultTable) -> None:
        self.table, self._is_busy = table, False

    def _round(self, play: Play, saved: Play) -> ResultTable:
        count, known = len(self.opponents), self._known.get(play.fingerprint)
        more = 0 if known and known.yards.size >= ENOUGH else ROUND if known else FIRST_ROUND
        reps = (known.reps if known else 0) + -(-more // count)
        now = self._up_to(play, reps)
        before = self._up_to(saved, min(reps, self._reps_of(saved) + -(-ROUND // count)))
        lines = [_line(now.against(k), before.against(k)) for k in range(count)]
        if now is before:
            lines = [line._replace(change=None) for line in lines]
        return ResultTable(
            (play.fingerprint, saved.fingerprint), now.yards.size, _line(now, before), lines
        )

    def _reps_of(self, play: Play) -> int:
        return self._known[play.fingerprint].reps if play.fingerprint in self._known else 0

    def _up_to(self, play: Play, reps: int) -> Outcomes:
        wanted, known = range(self._reps_of(play), reps), self._known.pop(play.fingerprint, None)
        if wanted:
            (later,) = play_out([play], self.opponents, wanted)
            known = known.then(later) if known else later
        assert known
        self._known = dict(list(self._known.items())[1 - REMEMBERED :]) | {play.fingerprint: known}
        return known


def _reach(estimate: Estimate) -> float:
    return (estimate.high or estimate.value) - estimate.value


class ResultsPanel:
    def __init__(
        self,
        area: Rect,
        u: float,
        results: LiveResults,
        play: Play,
        index: int,
        watch: Callable[[int], object],
    ) -> None:
        self.area, self.u, self.results, self.play = area, u, results, play
        rows = Rect(area.x, area.y + HEAD * u, area.width, area.height - HEAD * u)
        count = len(results.opponents)
        height = min(max(rows.height // max(count, 1), 15 * u), 24 * u)
        self.listing = Listing(rows, count, height, self._paint_row, watch, index)

    def _tone(self, change: Estimate) -> Color:
        """Grey unless the change is more than chance."""
        if abs(change.value) <= _reach(change) or not self.results.is_current:
            return MUTED
        return MINT if (change.value > 0) == (self.play.side == OFFENSE) else ORANGE

    def draw(self, surface: Surface, is_new: bool, has_problems: bool) -> None:
        area, u, results = self.area, self.u, self.results
        surface.fill(PANEL, area)
        left, right, table = area.x + 14 * u, area.right - 14 * u, results.table
        small = partial(write, surface, size=12 * u, color=MUTED, face="Regular")
        title = "YARDS A PLAY" if self.play.side == OFFENSE else "YARDS ALLOWED A PLAY"
        title = title if self.play.unit == Unit.SCRIMMAGE else "NET YARDS A KICK"
        write(surface, title, 12 * u, GOLD, midleft=(left, area.y + 16 * u))
        status = f"{table.plays:,} plays" if table and results.is_current else "working…"
        status = "waiting for a fix" if has_problems else status
        small(status, midright=(right, area.y + 16 * u))
        columns = {
            "Mean": right - MEAN * u,
            "95%": right - MARGIN * u,
            "Turn.": right - LOST * u,
            "Change": right,
        }
        small("Click to watch", midleft=(left, area.y + (HEAD - 11) * u))
        for heading, x in columns.items():
            small(heading, size=10.5 * u, midright=(x, area.y + (HEAD - 11) * u))
        if not table:
            if not is_compiled():
                small("Compiling the engine, this once", midleft=(left, area.y + 50 * u))
            return
        overall, color = table.overall, WHITE if results.is_current else MUTED
        mean = write(
            surface, f"{overall.yards.value:.2f}", 34 * u, color, midleft=(left, area.y + 48 * u)
        )
        small(
            f"± {_reach(overall.yards):.2f}",
            size=14 * u,
            midleft=(mean.right + 6 * u, area.y + 54 * u),
        )
        small(f"{overall.turnovers:.1%} turnovers", size=13 * u, midleft=(left, area.y + 80 * u))
        since = "the start" if is_new else "saved"
        if change := overall.change:
            write(
                surface,
                f"{change.value:+.2f}",
                24 * u,
                self._tone(change),
                midright=(right, area.y + 51 * u),
            )
            small(
                f"± {_reach(change):.2f} from {since}",
                size=13 * u,
                midright=(right, area.y + 80 * u),
            )
        else:
            small(
                "as it began" if is_new else "as saved",
                size=13 * u,
                midright=(right, area.y + 80 * u),
            )

    def _paint_row(self, surface: Surface, row: Rect, index: int) -> None:
        u, table = self.u, self.results.table
        cell = partial(write, surface, size=min(12 * u, 0.76 * row.height), face="Regular")
        color, room = WHITE if self.results.is_current else MUTED, row.width - (MEAN + 32) * u
        if table:
            line = table.lines[index]
            most = max(max(each.yards.value for each in table.lines), 1)
            length = max(line.yards.value, 0) / most * room
            surface.fill(
                style.mix(PANEL, EDGE, 0.55),
                (row.x - 4 * u, row.y + 1, length + 4 * u, row.height - 2),
            )
            cell(
                f"{line.yards.value:.1f}",
                color=color,
                face="Bold",
                midright=(row.right - MEAN * u, row.centery),
            )
            cell(
                f"±{_reach(line.yards):.1f}",
                color=MUTED,
                midright=(row.right - MARGIN * u, row.centery),
            )
            cell(f"{line.turnovers:.1%}", color=color, midright=(row.right - LOST * u, row.centery))
            if line.change:
                cell(
                    f"{line.change.value:+.1f}",
                    color=self._tone(line.change),
                    midright=row.midright,
                )
        cell(self.results.opponents[index].id, color=color, room=room, midleft=row.midleft)
