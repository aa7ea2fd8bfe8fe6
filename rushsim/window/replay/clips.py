"""Long lists of clips, each of which is made when it is asked for."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Any

import pyarrow as pa

from rushsim.coach.loading.prepared import PreparedCoach
from rushsim.coach.measures import FIELD_LENGTH
from rushsim.engine.model.codes import Happening, Stage
from rushsim.engine.model.units import NOBODY, SIDE
from rushsim.errors import RushsimError
from rushsim.playbook import CompiledBook, Play, Playbook
from rushsim.render.clip import Clip, ClipEvent, ClipNote, ClipSwitch, Scoreboard
from rushsim.reports.play_by_play import describe_play
from rushsim.reports.rows import Row
from rushsim.runs.replay import Replay, load_replay
from rushsim.runs.run import Run
from rushsim.runs.tables.columns import values_of
from rushsim.runs.tables.lineups import SIDES, TEAMS
from rushsim.sim.starts import Situation, play_starts
from rushsim.window.game.session import Session

MOST_LISTED = 100_000
REPETITIONS = 1000


class LazyClips(Sequence[Clip]):
    def __init__(self, count: int, make: Callable[[int], Clip]) -> None:
        self._count, self._make = count, make

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: Any) -> Any:
        return self._make(range(self._count)[index])


def repetitions(
    book: CompiledBook,
    coaches: tuple[PreparedCoach, PreparedCoach],
    offense: str | None,
    defense: str | None,
    seed: int = 0,
    situation: Situation | None = None,
) -> LazyClips:
    """One matchup again and again, with the dice of `sim plays`. Home is the offense."""

    def make(repetition: int) -> Clip:
        stop = Session(
            book, coaches, play_starts(book, offense, defense, repetition, seed, situation)
        ).advance()
        if stop.trouble or not stop.finished:
            raise RushsimError(stop.trouble)
        return stop.finished

    return LazyClips(REPETITIONS, make)


class RunClips(LazyClips):
    """The plays of a run, or of one of its games, up to `MOST_LISTED`."""

    def __init__(self, run: Run, game: int | None = None) -> None:
        self.run, pieces = run, list[pa.Table]()
        try:
            for chunk in run.chunks("plays"):
                pieces.append(
                    chunk if game is None else chunk.filter(values_of(chunk["game_id"]) == game)
                )
                if sum(map(len, pieces)) > MOST_LISTED:
                    break
            if not any(map(len, pieces)):
                raise RushsimError(
                    f"{run.path} has no plays{'' if game is None else f' of game {game}'}."
                )
            self.plays = pa.concat_tables(pieces).slice(0, MOST_LISTED)
            describe_play(self.row(0), run.teams())
        except (LookupError, ValueError, TypeError) as error:
            raise RushsimError(f"The plays table of {run.path} is damaged: {error}.") from None
        super().__init__(len(self.plays), self._load)

    def row(self, index: int) -> Row:
        row: Row = self.plays.slice(index, 1).to_pylist()[0]
        return row

    def is_game(self, row: Row) -> bool:
        batch = self.run.manifest["batches"][self.run.batch_of(row["game_id"])]
        return bool(batch.get("request", {}).get("command") != "plays")

    def find(self, play: str) -> int:
        """The first play with that `play_id`, or in which that play was called."""
        wanted = int(play) if play.isdecimal() else play
        columns = (
            self.plays[name].to_pylist() for name in ("play_id", "offense_play", "defense_play")
        )
        for index, names in enumerate(zip(*columns, strict=True)):
            if wanted in names:
                return index
        advice = (
            ""
            if self.is_game(self.row(0))
            else " Each of its plays is a game: pick one with --game."
        )
        raise RushsimError(f"{self.run.path} has no play {play}.{advice}")

    def _load(self, index: int) -> Clip:
        row = self.row(index)
        replay = load_replay(self.run, row["game_id"], row["play_id"])
        try:
            return _clip_of(replay, self.run.playbooks(row["game_id"]), self.is_game(row))
        except (LookupError, ValueError, TypeError) as error:
            raise RushsimError(f"This play of {self.run.path} is damaged: {error}.") from None


def _down_of(replay: Replay, is_game: bool) -> Scoreboard:
    row, stage = replay.row, Stage.SCRIMMAGE
    if row["down"] is None:
        stage = Stage.KICKOFF if row["play_type"] == "kickoff" else Stage.TRY
    offense, score = TEAMS.index(row["posteam"]), (row["posteam_score"], row["defteam_score"])
    return Scoreboard(
        offense,
        stage,
        row["qtr"] * is_game,
        row["quarter_seconds_remaining"],
        row["down"] or 0,
        row["ydstogo"],
        FIELD_LENGTH - row["yardline_100"],
        0.0 if stage == Stage.KICKOFF else float(replay.frames["ball_y"][0]),
        score[::-1] if offense else score,
    )


def _clip_of(replay: Replay, playbooks: tuple[Playbook, Playbook], is_game: bool) -> Clip:
    row, down = replay.row, _down_of(replay, is_game)
    places = {player: i for i, player in enumerate(replay.player_ids)}

    def play(side: int, play_id: str) -> Play | None:
        """A play that is no longer in the playbook just goes undrawn."""
        return playbooks[down.offense ^ side].plays.get(play_id)

    called = play(0, row["offense_play"]), play(1, row["defense_play"])
    clip = Clip(replay.frames, down, replay.teams, tuple(replay.shirts), called)
    clip.lead_in = replay.lead_in
    clip.text, clip.first_down = describe_play(row, replay.teams), bool(row["first_down"])
    for (frame, name, side_name), group in groupby(
        replay.events, lambda e: (e["frame_id"], e["event"], e["player_side"])
    ):
        events, tick, side = list(group), max(frame - 1, 0), int(side_name == SIDES[1])
        if name == "belief":
            clip.notes.append(
                ClipNote(tick, side, "", tuple((e["detail"], e["probability"]) for e in events))
            )
        elif name == "note":
            clip.notes += [ClipNote(tick, side, each["detail"]) for each in events]
        elif name == "switch":
            for play_id, movers in groupby(events, lambda e: e["detail"]):
                slots = tuple(places[each["player_id"]] % SIDE for each in movers)
                clip.switches += (
                    [ClipSwitch(tick, side, slots, new)] if (new := play(side, play_id)) else []
                )
        elif name.upper() in Happening.__members__ and name != "branch":
            clip.events += [
                ClipEvent(tick, Happening[name.upper()], places.get(each["player_id"], NOBODY))
                for each in events
            ]
    return clip
