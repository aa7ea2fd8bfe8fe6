"""`play_season`: whole years with nobody at the controls."""

from collections.abc import Sequence
from contextlib import ExitStack, closing

from rushsim.coach.loading.prepared import CoachSpec, recipes_of
from rushsim.errors import RushsimError
from rushsim.playbook.files.locations import user_path
from rushsim.runs.execution.progress import reporting
from rushsim.runs.requests.request import whole_number
from rushsim.season.folder import SeasonFolder
from rushsim.season.founding import Named, league_settings
from rushsim.season.league import LeagueSettings
from rushsim.season.offseason import Offseason
from rushsim.season.season import Season
from rushsim.training.scout import Progress

MOST_SEASONS = 100


def _check_unchanged(season: Season, settings: LeagueSettings, given: Sequence[str]) -> None:
    """What is not given is the stored season's, but a coach must always be named again."""
    for name in (*given, "coach"):
        was, now = getattr(season.league.settings, name), getattr(settings, name)
        if was != now:
            old, new = ("not given" if value is None else value for value in (was, now))
            cause = f"`{name}` was {old} and is now {new}"
            raise RushsimError(f"Cannot resume {season.path}: {cause}.")


def play_season(
    seed: int | None = None,
    *,
    seasons: int | None = None,
    rounds: int | None = None,
    teams: Sequence[Named] | None = None,
    team: Named | None = None,
    coach: CoachSpec = None,
    playbook: Named | None = None,
    rules: Named | None = None,
    quarter_seconds: int | None = None,
    out: Named | None = None,
    resume: bool = False,
    progress: Progress | bool | None = None,
) -> Season:
    """Simulate a league until it has had `seasons` champions, by default to the end of this year.

    `coach` goes above the staff of `team`. With `out` each game is saved as it ends, and `resume`
    goes on with the league that is there.
    """
    years = 1 if seasons is None else whole_number("seasons", seasons, 1, MOST_SEASONS)
    name = "+".join(recipe.name for recipe in recipes_of(coach)) or None
    given = {"seed": seed, "rounds": rounds, "teams": teams, "team": team, "playbook": playbook}
    given |= {"rules": rules, "quarter_seconds": quarter_seconds}
    settings = league_settings(coach=name, **given)  # type: ignore[arg-type]
    if resume and out is None:
        raise RushsimError("--resume needs a folder: give --out DIR.")
    with ExitStack() as stack:
        report, folder = stack.enter_context(reporting(progress)), None
        if out is not None:
            folder = stack.enter_context(closing(SeasonFolder(user_path(out))))
            folder.lock()
        if not folder or not folder.has_league:
            season = Season.new(settings, folder)
        elif resume:
            season = Season.stored(folder)
            _check_unchanged(season, settings, [k for k, v in given.items() if v is not None])
        else:
            fix = "Continue it with --resume, or choose another folder"
            raise RushsimError(f"{folder.path} already holds a season. {fix}.")
        while season.league.week or season.league.year < years:
            if season.league.week:
                season.play_week(report, coach)
            else:
                offseason, user = Offseason(season.league), season.league.user
                pick = None if user is None else offseason.best_for(user)
                season.change_to(offseason.finish(pick))
    return season
