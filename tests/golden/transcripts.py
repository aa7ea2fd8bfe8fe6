"""Plays and a short game as text. `python -m tests.golden.transcripts` rewrites the files."""

from functools import partial
from pathlib import Path

import rushsim
from rushsim.engine.model.codes import Ending, Happening, PlayType
from rushsim.engine.model.units import SIDE
from tests.field import BOOK, play_games, play_out

FOLDER = Path(__file__).parent
EVERY = 5  # ticks between rows of positions


def _word(kind, value):
    return kind(value).name.lower()


def _result(outcome):
    kind, ending = _word(PlayType, outcome["play_type"]), _word(Ending, outcome["ending"])
    return f"{kind}, {outcome['yards_gained']} yards, {ending}"


def play(offense, defense, **situation):
    book, log = BOOK(), play_out([offense], [defense], film=True, **situation)
    (row,) = log.plays
    formations, line = row["situation"]["formation"], row["situation"]["yardline"]
    roles = [role for number in formations for role in book.roles[number]]
    lines = [f"{offense} against {defense}: {_result(row['outcome'])}", "Points are across,depth."]
    events = log.events["event"]
    for tick, frame in enumerate(log.film):
        for event in events[events["tick"] == tick]:
            text = (
                f"{tick / 10:.1f} {_word(Happening, event['happening'])} {roles[event['player']]}"
            )
            if event["happening"] == Happening.BRANCH:
                text += f": {book.branch_labels[event['detail']]}"
            lines.append(text + (f" ({roles[event['other']]})" if event["other"] >= 0 else ""))
        if tick % EVERY == 0:
            places = zip(roles, frame["y"], frame["x"] - line, strict=True)
            points = [f"{role} {across:z.1f},{depth:z.1f}" for role, across, depth in places]
            lines.append(f"{tick / 10:.1f}   {'  '.join(points[:SIDE])}")
            lines.append(f"      {'  '.join(points[SIDE:])}")
    return lines


def short_game():
    book = rushsim.compile_book(rules="short-quarters")
    rows, (final,) = play_games(1, book)
    lines = []
    for row in rows:
        at, calls = row["situation"], " against ".join(book.ids[n] for n in row["calls"]["called"])
        clock = f"Q{at['quarter']} {at['clock'] // 60}:{at['clock'] % 60:02}"
        down = f"{('home', 'away')[at['offense']]} {at['down']}&{at['to_go']} at {at['yardline']}"
        lines.append(f"{clock} {down}  {calls}: {_result(row['outcome'])}")
    return [*lines, "Final: home {}, away {}".format(*final["score"])]


TRANSCRIPTS = {
    "inside-run": partial(play, "power/iso-right", "23/pinch"),
    "toss": partial(play, "power/toss-right", "2222/cover-2"),
    "pass-against-zone": partial(play, "split/smash", "23/cover-3"),
    "pass-against-blitz": partial(play, "pro/slants", "2231/zero"),
    "play-action-against-man": partial(play, "pro/flood-right", "31/cover-1"),
    "punt": partial(play, "punt/punt", "punt-return/return", down=4),
    "short-game": short_game,
}


def text_of(name):
    return "\n".join(TRANSCRIPTS[name]()) + "\n"


if __name__ == "__main__":
    for each in TRANSCRIPTS:
        (FOLDER / f"{each}.txt").write_text(text_of(each), encoding="utf-8", newline="\n")
