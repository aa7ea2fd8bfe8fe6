"""What is laid over the field: the scoreboard, captions and the coaches' thinking."""

from collections.abc import Collection

import pygame
from pygame import Rect, Surface

from rushsim.engine.model.codes import Happening, Stage
from rushsim.engine.model.units import HOME, SIDE, TICKS_PER_SECOND
from rushsim.playbook import Team
from rushsim.playbook.model.formations import SIDE_NAMES
from rushsim.render import style
from rushsim.render.clip import Clip, Scoreboard
from rushsim.render.figures import football
from rushsim.render.placement import Placer
from rushsim.render.style import (
    EDGE,
    GOLD,
    MUTED,
    NIGHT,
    PANEL,
    PINK,
    SKY,
    WHITE,
    write,
    write_plain,
)
from rushsim.reports.situation import clock_text, down_and_distance, ordinal, spot_text
from rushsim.reports.titles import formation_title, play_title

BELIEFS_SHOWN = 5
HEAD = 66  # layout units from the top that the scoreboard takes
HEADLINES = {  # the first that happened
    Happening.TOUCHDOWN: "TOUCHDOWN",
    Happening.SAFETY: "SAFETY",
    Happening.KICK_BLOCKED: "BLOCKED",
    Happening.PASS_OUTCOME_INTERCEPTION: "INTERCEPTED",
    Happening.FUMBLE: "FUMBLE",
    Happening.FIELD_GOAL: "IT'S GOOD",
    Happening.FIELD_GOAL_MISSED: "NO GOOD",
    Happening.QB_SACK: "SACK",
}


def down_text(down: Scoreboard) -> str:
    if down.stage != Stage.SCRIMMAGE:
        return "Kickoff" if down.stage == Stage.KICKOFF else "Try"
    return down_and_distance(down.down, down.to_go, down.yardline, goal="Goal")


def draw_scoreboard(
    surface: Surface, teams: tuple[Team, Team], down: Scoreboard, time: float = 0, left: int = HOME
) -> None:
    """Across the top. `time` is the ticks for which the play has run the clock."""
    u = max(style.unit_of(surface.size), 0.62)
    widths = [150, 150, 150, 200] if down.quarter else [100, 100, 0, 200]
    x, cells = surface.width / 2 - sum(widths) * u / 2, []
    for width in widths:
        cells.append(Rect(round(x), 10 * u, round(x + width * u) - round(x), 46 * u))
        x += width * u
    pygame.draw.rect(
        surface, NIGHT, cells[0].union(cells[-1]).inflate(4 * u, 4 * u), 0, round(4 * u)
    )
    for cell, team in zip(cells, (left, 1 - left), strict=False):
        color = style.team_color(teams, team)
        ink = style.ink_on(color)
        surface.fill(color, cell)
        name = write(
            surface,
            teams[team].abbreviation,
            21 * u,
            ink,
            "BoldItalic",
            68 * u,
            midleft=(cell.x + 11 * u, cell.y + 20 * u),
        )
        if team == down.offense:
            style.stamp(
                surface, football(round(20 * u), 40), (name.right + 14 * u, name.centery + u)
            )
        if down.quarter:
            write(
                surface,
                str(down.score[team]),
                30 * u,
                ink,
                midright=(cell.right - 10 * u, cell.centery),
            )
        for k in range(min(down.timeouts[team], 5) if down.quarter else 0):
            surface.fill(ink, (cell.x + (12 + 16 * k) * u, cell.y + 37 * u, 12 * u, 3 * u))
    if down.quarter:
        clock, ran = (
            cells[2],
            int(max(time, 0) / TICKS_PER_SECOND) * (down.stage == Stage.SCRIMMAGE),
        )
        period = ordinal(down.quarter) if down.quarter <= 4 else "OT"
        write(surface, period, 18 * u, MUTED, midleft=(clock.x + 16 * u, clock.centery))
        write(
            surface,
            clock_text(max(down.clock - ran, 0)),
            25 * u,
            midright=(clock.right - 16 * u, clock.centery),
        )
    chains = cells[3]
    surface.fill(PANEL, chains)
    write(surface, down_text(down), 20 * u, GOLD, midleft=(chains.x + 13 * u, chains.centery))
    write(
        surface,
        spot_text(teams, down.offense, down.yardline, middle="50"),
        15 * u,
        MUTED,
        room=66 * u,
        midright=(chains.right - 12 * u, chains.centery + u),
    )


def draw_corner_tag(
    surface: Surface, text: str, color: style.Color, is_left: bool = False, room: float = 0
) -> None:
    """In a top corner. It stops short of the scoreboard, unless it is given more `room`."""
    u = style.unit_of(surface.size)
    room = room or surface.width / 2 - 365 * u
    inset = 16 * u + style.tag_rect(text, 17 * u, (0, 0), room).width / 2
    middle = inset if is_left else surface.width - inset
    style.tag(surface, text, 17 * u, color, (middle, 33 * u), room)


def slanted(surface: Surface, color: style.Color, band: Rect) -> None:
    slant = 0.2 * band.height
    top, foot = (band.left + slant, band.top), (band.right - slant, band.bottom)
    style.polygon(surface, color, [top, band.topright, foot, band.bottomleft])


def draw_caption(surface: Surface, text: str, bottom: float) -> None:
    """A line of play-by-play above that y."""
    u = max(style.unit_of(surface.size), 0.62)
    image = style.lettering(text, round(18 * u), WHITE, "Bold", round(surface.width - 80 * u))
    strip = image.get_rect(midbottom=(surface.width / 2, bottom - 8 * u)).inflate(32 * u, 14 * u)
    style.shade(surface, strip, radius=6 * u)
    style.stamp(surface, image, strip.center)


def draw_result(
    surface: Surface, clip: Clip, time: float, bottom: float, placer: Placer | None = None
) -> None:
    """After the whistle: the play-by-play above that y, and a headline for a big play."""
    u = max(style.unit_of(surface.size), 0.62)
    headline = next((words for each, words in HEADLINES.items() if clip.happened(each)), "")
    if headline := headline or "FIRST DOWN" * clip.first_down:
        is_big = clip.happened(Happening.TOUCHDOWN) is not None
        word = style.lettering(headline, round((64 if is_big else 36) * u), GOLD, "BoldItalic")
        low = word.get_rect(midbottom=(surface.width / 2, bottom - 58 * u)).inflate(70 * u, 4 * u)
        band = (placer or Placer()).place("headline", [low, low.move_to(top=(HEAD + 6) * u)])
        band.x -= round(
            max(1 - (time - clip.last_tick) / 2.5, 0) ** 3 * 160 * u * (time > clip.last_tick)
        )
        slanted(surface, NIGHT, band)
        style.stamp(surface, word, band.center)
    draw_caption(surface, clip.text, bottom)


def draw_notes(
    surface: Surface,
    clip: Clip,
    time: float,
    sides: Collection[int],
    left: int,
    placer: Placer,
    bottom: float,
) -> None:
    """For each of those sides, a panel with its call, its coach's belief, switches and notes.

    It takes the corner that is clear of players, and is see-through if neither is.
    """
    u = max(style.unit_of(surface.size), 0.62)
    time = max(time, 0)
    for side in sides:
        rows = _rows(clip, time, side, len(sides) > 1, round(218 * u), round(13 * u))
        panel = Rect(10 * u, HEAD * u, 242 * u, (56 + 21 * len(rows)) * u)
        team, called = clip.down.offense ^ side, clip.plays[side]
        if team != left:
            panel.right = round(surface.width - 10 * u)
        panel = placer.place(("notes", side), [panel, panel.move_to(bottom=bottom - 52 * u)])
        alpha = 110 if panel.collidelistall(placer.players) else 232
        style.shade(surface, panel, alpha=alpha, radius=6 * u)
        surface.fill(style.team_color(clip.teams, team), (panel.x, panel.y + 8 * u, 4 * u, 38 * u))
        x, room = panel.x + 13 * u, panel.width - 24 * u
        unit = formation_title(called.lineup) if called else SIDE_NAMES[side]
        title = f"{clip.teams[team].abbreviation} · {unit.upper()}"
        write(surface, title, 11 * u, MUTED, room=room, topleft=(x, panel.y + 7 * u))
        name = play_title(called) if called else ""
        write(surface, name, 17 * u, room=room, topleft=(x, panel.y + 22 * u))
        for k, (text, color, share) in enumerate(rows):
            y = panel.y + (59 + 21 * k) * u
            if share is not None:
                surface.fill(PANEL, (x, y - 9 * u, room, 18 * u))
                surface.fill(
                    style.mix(color, NIGHT, 0.5) if k else EDGE,
                    (x, y - 9 * u, room * share, 18 * u),
                )
                write(surface, f"{share:.0%}", 12 * u, midright=(x + room - 4 * u, y))
                write(surface, text, 12 * u, room=room - 46 * u, midleft=(x + 5 * u, y))
            else:
                write_plain(surface, text, 13 * u, color, room, midleft=(x, y))


def _rows(
    clip: Clip, time: float, side: int, knows_truth: bool, room: int, size: int
) -> list[tuple[str, style.Color, float | None]]:
    """Lines of a panel as text, color and, for a bar, its share."""
    rows: list[tuple[str, style.Color, float | None]] = []
    notes = [note for note in clip.notes if note.side == side and note.tick <= time]
    if believed := [note for note in notes if note.belief]:
        rows.append((f"Reads their play at {_seconds(believed[-1].tick)}", MUTED, None))
        truth = clip.plays[1 - side] if knows_truth else None
        for name, share in sorted(believed[-1].belief, key=lambda pair: -pair[1])[:BELIEFS_SHOWN]:
            if share < 0.005 and len(rows) > 3:
                break
            is_true = truth is not None and name == truth.id
            rows.append(
                (name + " (called)" * is_true, GOLD if is_true else SKY, min(max(share, 0), 1))
            )
    switches = [each for each in clip.switches if each.side == side and each.tick <= time]
    if switches:
        tick = switches[-1].tick
        rows.append((f"Switch at {_seconds(tick)}" if tick else "Audible", MUTED, None))
        for switch in (each for each in switches if each.tick == tick):
            roles = [switch.play.lineup.roles[slot] for slot in switch.slots]
            who = "Everyone" if len(roles) == SIDE else " ".join(roles)
            rows += [
                (line, PINK, None)
                for line in style.wrap(f"{who} to {switch.play.name}", size, room)
            ]
    for text in list(dict.fromkeys(note.text for note in notes if note.text))[-2:]:
        lines = style.wrap(text, size, room)
        rows += [(line, WHITE, None) for line in (*lines[:2], " ".join(lines[2:])) if line]
    return rows


def _seconds(ticks: int) -> str:
    return f"{ticks / TICKS_PER_SECOND:.1f} s"
