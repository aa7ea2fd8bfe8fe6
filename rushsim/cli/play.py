"""`rushsim play`, and bare `rushsim`."""

from operator import le
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

import rushsim
from rushsim.cli.options import PlaybookFolder, echo, option
from rushsim.errors import RushsimError

if TYPE_CHECKING:
    from rushsim.window.game.settings import Settings

_TEAM = "A shipped team's name or a team file."
Seed = Annotated[
    int | None,
    option("N", "The same seed gives the same dice.  [default: any]", min=0),
]
TeamName = Annotated[str | None, option("TEAM", _TEAM)]
RuleSet = Annotated[
    str | None,
    typer.Option("--rules", metavar="RULES", help="A shipped rule set's name or a rule file."),
]
Minutes = Annotated[int | None, option("N", "The length of a quarter.", min=1, max=60)]
Size = Annotated[str | None, option("WxH", "Of the window or picture, such as 1280x720.")]
SMALLEST, LARGEST = (320, 180), (3840, 2400)


def read_size(text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    width, _, height = text.lower().partition("x")
    if width.isdecimal() and height.isdecimal() and len(text) < 12:
        size = int(width), int(height)
        if all(map(le, SMALLEST, size)) and all(map(le, size, LARGEST)):
            return size
    limits = " to ".join(f"{w}x{h}" for w, h in (SMALLEST, LARGEST))
    raise RushsimError(f"--size takes WIDTHxHEIGHT, from {limits}, not {text!r}.")


def settings_of(
    coaches: tuple[str, str],
    teams: tuple[str | None, str | None],
    playbook: str | None,
    **given: Any,
) -> "Settings":
    """Checked here, so that a mistake is reported before a window opens."""
    from rushsim.coach.loading.prepared import recipes_of
    from rushsim.playbook import DEFAULT_TEAMS
    from rushsim.window.game.settings import HUMAN, Settings
    from rushsim.window.places import playbook_place
    from rushsim.window.playbooks import usual_place

    if given["seed"] is None:
        del given["seed"]
    home, away = (team or usual for team, usual in zip(teams, DEFAULT_TEAMS, strict=True))
    place = usual_place(playbook) if HUMAN in coaches else playbook_place(playbook)
    settings = Settings(coaches, (home, away), playbook=place, **given)
    settings.book()
    recipes_of([coach for coach in coaches if coach != HUMAN])
    return settings


def menu(
    context: typer.Context,
    playbook: PlaybookFolder = None,
    size: Size = None,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """An 8-on-8 football simulator. With no command, it opens its window."""
    if version:
        echo(f"rushsim {rushsim.__version__}")
        raise typer.Exit
    if context.invoked_subcommand:
        if playbook or size:
            raise RushsimError(f"Put the options after `{context.invoked_subcommand}`.")
        return
    from rushsim.window.app import App, NoDisplayError

    try:
        app = App(playbook, read_size(size))
    except NoDisplayError:
        from rushsim.cli.sim import describe_games

        echo("There is no display, so here is a game as text. See also --help.\n", err=True)
        echo(describe_games(rushsim.simulate_games(playbook=playbook)))
        return
    from rushsim.window.menus.menu import MenuScreen

    app.push(MenuScreen(app))
    app.run()


def play(
    run: Annotated[Path | None, typer.Argument(help="A saved game to continue.")] = None,
    home: Annotated[
        str | None, option("COACH", "The home team's coach. You then play away.")
    ] = None,
    away: Annotated[
        str | None, option("COACH", "The away team's coach.  [default: baseline]")
    ] = None,
    level: Annotated[
        str | None,
        option(
            "LEVEL",
            "In place of a coach: rookie, regular, veteran, all-star, mastermind or champion.",
        ),
    ] = None,
    coach: Annotated[
        bool, typer.Option("--coach", help="Only call plays and order switches.")
    ] = False,
    two_players: Annotated[
        bool, typer.Option("--two-players", help="Play another person, at this keyboard.")
    ] = False,
    share_plays: Annotated[
        bool, typer.Option("--share-plays", help="Let the opponent call your own plays too.")
    ] = False,
    home_team: TeamName = None,
    away_team: TeamName = None,
    minutes: Minutes = None,
    speed: Annotated[float, option("X", "1 is real time.", min=0.25, max=2)] = 1.0,
    rules: RuleSet = None,
    playbook: PlaybookFolder = None,
    seed: Seed = None,
    size: Size = None,
) -> None:
    """Play a game in the window. The rules are arcade, and quarters last 3 minutes."""
    from rushsim.playbook.files.locations import user_path
    from rushsim.window.app import App
    from rushsim.window.game.levels import level_named
    from rushsim.window.game.settings import HUMAN, PLAYING_RULES, QUARTER_MINUTES
    from rushsim.window.menus.launch import continue_game, start_game
    from rushsim.window.menus.menu import MenuScreen

    if two_players and (home or away or coach):
        raise RushsimError("--two-players goes with no --home, --away or --coach.")
    if level and (two_players or {home, away} - {None, HUMAN}):
        raise RushsimError("--level picks your opponent, so name no other.")
    opponent = level_named(level or "regular").coach
    home = home or (opponent if away == HUMAN else HUMAN)
    away = away or (opponent if home == HUMAN and not two_players else HUMAN)
    if (home, away).count(HUMAN) != 1 + two_players:
        raise RushsimError("Name one coach, and play against him. For two, use `rushsim watch`.")
    seconds = 60 * (minutes or QUARTER_MINUTES) if minutes or not rules else None
    more: dict[str, Any] = {"steers": not coach, "speed": speed, "quarter_seconds": seconds}
    more |= {"rules": rules or (None if coach else PLAYING_RULES), "shares_plays": share_plays}
    settings = settings_of((home, away), (home_team, away_team), playbook, seed=seed, **more)
    app = App(playbook, read_size(size))
    app.push(MenuScreen(app))
    if run:
        continue_game(app, user_path(run))
    else:
        start_game(app, settings)
    app.run()
