"""Starting and continuing games, behind a progress dialog."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from rushsim.errors import RushsimError
from rushsim.playbook import Playbook, PlaybookError
from rushsim.sim.starts import game_starts
from rushsim.window.game.saves import GameSaver, Save, opponents_of, read_save, reopen
from rushsim.window.game.screen import GameScreen
from rushsim.window.game.session import Session, Stop
from rushsim.window.game.settings import HUMAN, Settings, get_ready, new_seed
from rushsim.window.places import user_playbook_dir
from rushsim.window.playbooks import with_newer_plays
from rushsim.window.replay.watch import WatchScreen
from rushsim.window.ui.dialogs import Dialog
from rushsim.window.ui.tasks import Report

if TYPE_CHECKING:
    from rushsim.window.app import App


def _show(app: "App", settings: Settings, opened: tuple[Session, Stop | None]) -> None:
    session, stop = opened
    endings = {
        "Rematch": partial(start_game, app, replace(settings, seed=new_seed())),
        "Menu": None,
    }
    if stop:
        game = GameScreen(app, session, stop, settings.steers, settings.speed)
        game.endings = endings
        app.push(game)
    else:
        app.push(WatchScreen(app, session, endings))


def start_game(app: "App", settings: Settings) -> None:
    def work(report: Report) -> tuple[Session, Stop | None]:
        book = settings.book()
        coaches, starts = (
            get_ready(book, settings.coaches, report),
            game_starts(book, [0], settings.seed),
        )
        saver = GameSaver(book, settings)
        session = Session(book, coaches, starts, settings.human, saver, (), settings.is_two_player)
        return session, None if settings.human is None else session.advance()

    app.wait_for("Taking the field", work, partial(_show, app, settings))


def continue_game(app: "App", folder: Path) -> None:
    """A folder may come from anyone, so code and files that it names are used only after asking."""
    save = read_save(folder)
    if not save.can_continue:
        raise RushsimError(
            f"There is nothing to continue in {folder}. See it with `rushsim watch`."
        )
    coaches, plug_ins, files = opponents_of(save)
    if not plug_ins and not files:
        _continue(app, folder, save, coaches)
        return
    title, text = "Use a file?", ""
    if plug_ins:
        title = "Load a plug-in?"
        text = f"This game's opponent, {'+'.join(plug_ins)}, is not an installed coach."
        text += " Loading it runs its code. "
    if files:
        text += f"The opponent's options name {', '.join(files)}, which he may read or write."
    home, away = (HUMAN if coach == HUMAN else "baseline" for coach in coaches)
    choices = {
        "Play the call sheet instead": partial(_continue, app, folder, save, (home, away)),
        "Load it": partial(_continue, app, folder, save, coaches),
    }
    app.push(Dialog(app, title, text.strip(), choices))


def _continue(app: "App", folder: Path, save: Save, coaches: tuple[str, str]) -> None:
    def newer(playbook: Playbook, coach: str) -> Playbook:
        try:
            own = user_playbook_dir(app.playbook)
            return with_newer_plays(playbook, own) if coach == HUMAN else playbook
        except PlaybookError as error:
            app.toast(f"The game goes on without your newer plays. {error.problems[0].cause}")
            return playbook

    def work(report: Report) -> tuple[Settings, tuple[Session, Stop]]:
        settings, stored, rows = reopen(folder, save)
        settings, (home, away) = replace(settings, coaches=coaches), map(newer, stored, coaches)
        book = settings.book((home, away))
        saver = GameSaver(book, settings, folder, save.plays)
        ready, starts = get_ready(book, coaches, report), save.starts(book)
        session = Session(book, ready, starts, settings.human, saver, rows, settings.is_two_player)
        saver.open()  # so that a game that is open in another window is refused now
        return settings, (session, session.advance())

    app.wait_for("Back to the game", work, lambda done: _show(app, *done))
