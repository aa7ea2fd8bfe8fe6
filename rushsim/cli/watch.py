"""`rushsim watch`: a game, a run folder or one matchup, in the window or as a picture."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

import rushsim
from rushsim.cli.options import PlaybookFolder, echo, option
from rushsim.cli.play import Minutes, RuleSet, Seed, Size, TeamName, read_size, settings_of
from rushsim.errors import RushsimError

if TYPE_CHECKING:
    from rushsim.render import Clip
    from rushsim.window.game.settings import Settings
    from rushsim.window.ui.tasks import Report

_PLAY = "A play of the playbook, such as pro/flood-right, or a play's number in the game."


def watch(
    run: Annotated[str | None, typer.Argument(help="A run folder to replay.")] = None,
    home: Annotated[str, option("COACH", "The home team's coach, or the offense's.")] = "baseline",
    away: Annotated[str, option("COACH", "The away team's coach, or the defense's.")] = "baseline",
    play: Annotated[str | None, option("ID", _PLAY)] = None,
    against: Annotated[str | None, option("ID", "The other side's play.")] = None,
    yardline: Annotated[
        int, option("N", "Where that play starts, from the offense's goal line.")
    ] = 25,
    game: Annotated[int | None, option("N", "Only this game of the run.", min=0)] = None,
    export: Annotated[
        str | None, option("FILE", "Write the play to a .png or .gif, with no window.")
    ] = None,
    tick: Annotated[int | None, option("N", "The moment that a .png shows.")] = None,
    overlay: Annotated[
        bool, typer.Option(help="Show the plans and what the coaches think.")
    ] = True,
    home_team: TeamName = None,
    away_team: TeamName = None,
    minutes: Minutes = None,
    rules: RuleSet = None,
    playbook: PlaybookFolder = None,
    seed: Seed = None,
    size: Size = None,
) -> None:
    """Watch two coaches play, replay a run folder, or see one play again and again."""
    from rushsim.render.export import SIZES, checked_path, export_clip
    from rushsim.runs.execution.progress import reporting
    from rushsim.window.game.settings import HUMAN
    from rushsim.window.replay.clips import RunClips

    if HUMAN in (home, away):
        raise RushsimError("To take the field yourself, use `rushsim play`.")
    if against and (run or not play or play.isdecimal()):
        raise RushsimError("--against goes with --play and a play of the playbook, and no run.")
    if game is not None and not run:
        raise RushsimError("--game needs a run folder.")
    pixels, place = read_size(size), export and checked_path(export, *SIZES)
    clips = RunClips(rushsim.open_run(run), game) if run else None
    index = clips.find(play) if clips and play else 0
    more = {"seed": seed, "quarter_seconds": minutes and 60 * minutes, "rules": rules}
    settings = settings_of((home, away), (home_team, away_team), playbook, **more)
    if place:
        with reporting(True) as progress:

            def report(label: str, share: float | None) -> None:
                if progress and share is not None:
                    progress(label, round(100 * share), 100)

            clip = (
                clips[index] if clips else _simulated(settings, play, against, yardline, report)[0]
            )
        export_clip(clip, place, pixels, overlay, tick)
        echo(f"{place}: {clip.text}" + ("" if run else f" (seed {settings.seed})"))
        return

    from rushsim.window.app import App
    from rushsim.window.menus.launch import start_game
    from rushsim.window.menus.menu import MenuScreen
    from rushsim.window.replay.replays import PlayList
    from rushsim.window.replay.viewer import Viewer

    app = App(playbook, pixels)
    app.insight = overlay
    app.push(MenuScreen(app))
    if clips:
        app.push(plays := PlayList(app, clips, index))
        if play:
            plays.watch(index)
    elif play:
        app.wait_for(
            "Lining up",
            lambda report: _simulated(settings, play, against, yardline, report),
            lambda clips: app.push(Viewer(app, clips)),
        )
    else:
        start_game(app, settings)
    app.run()


def _simulated(
    settings: "Settings", play: str | None, against: str | None, yardline: int, report: "Report"
) -> Sequence["Clip"]:
    """A matchup's repetitions, or one play of the game. With no play, the call sheets pick."""
    from rushsim.engine.model.codes import Phase
    from rushsim.sim.starts import Situation, game_starts
    from rushsim.window.game.session import Session
    from rushsim.window.game.settings import get_ready
    from rushsim.window.replay.clips import repetitions

    book, situation = settings.book(), Situation(yardline=yardline)
    if play and play.isdecimal():
        coaches = get_ready(book, settings.coaches, report)
        session = Session(book, coaches, game_starts(book, [0], settings.seed))
        while True:
            stop = session.advance()
            if stop.trouble:
                raise RushsimError(stop.trouble)
            if stop.finished and len(session.rows) == int(play):
                return [stop.finished]
            if stop.phase == Phase.OVER:
                raise RushsimError(
                    f"The game has plays 1 to {len(session.rows)}, and no play {play}."
                )
    is_defense = play and book.playbooks[0].play(play).side
    offense, defense = (against, play) if is_defense else (play, against)
    coaches = get_ready(book, settings.coaches, report, one_play=True, matchup=(offense, defense))
    return repetitions(book, coaches, offense, defense, settings.seed, situation)
