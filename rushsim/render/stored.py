"""A play of a run, as the renderer needs it."""

from itertools import groupby

from rushsim.coach.measures import FIELD_LENGTH
from rushsim.engine.model.codes import Happening, Stage
from rushsim.engine.model.units import NOBODY, SIDE
from rushsim.errors import RushsimError
from rushsim.playbook import Play
from rushsim.render.clip import Clip, ClipEvent, ClipNote, ClipSwitch, Scoreboard
from rushsim.reports.play_by_play import describe_play
from rushsim.runs.replay import Replay
from rushsim.runs.tables.lineups import SIDES, TEAMS


def stored_clip(replay: Replay) -> Clip:
    try:
        return _clip_of(replay)
    except (LookupError, ValueError, TypeError) as error:
        raise RushsimError(f"This play of {replay.run.path} is damaged: {error}.") from None


def _down_of(replay: Replay) -> Scoreboard:
    row, stage = replay.row, Stage.SCRIMMAGE
    if row["down"] is None:
        stage = Stage.KICKOFF if row["play_type"] == "kickoff" else Stage.TRY
    offense, score = TEAMS.index(row["posteam"]), (row["posteam_score"], row["defteam_score"])
    return Scoreboard(
        offense,
        stage,
        row["qtr"] * replay.run.is_game(row["game_id"]),
        row["quarter_seconds_remaining"],
        row["down"] or 0,
        row["ydstogo"],
        FIELD_LENGTH - row["yardline_100"],
        0.0 if stage == Stage.KICKOFF else float(replay.frames["ball_y"][0]),
        score[::-1] if offense else score,
    )


def _clip_of(replay: Replay) -> Clip:
    row, down = replay.row, _down_of(replay)
    playbooks = replay.run.playbooks(row["game_id"])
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
