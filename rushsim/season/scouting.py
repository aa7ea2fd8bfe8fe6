"""What can be said of a team before a game."""

from collections.abc import Callable
from statistics import fmean

from rushsim.engine.model.units import DEFENSE, OFFENSE
from rushsim.playbook import Play, Playbook
from rushsim.season.league import Franchise, League
from rushsim.season.staff import file_on

UNITS = {
    "Passing": ("QB", "WR", "TE"),
    "Running": ("RB", "FB", "OL"),
    "Front": ("DL", "LB"),
    "Coverage": ("CB", "S"),
}
_STYLE_WORDS = {
    "run": "runs",
    "inside": "inside runs",
    "outside": "outside runs",
    "pass": "passes",
    "quick": "quick passes",
    "middle": "medium passes",
    "deep": "deep passes",
    "screen": "screens",
    "trick": "trick plays",
    "disguise": "disguised defenses",
    "man": "man coverage",
    "zone": "zones",
    "blitz": "blitzes",
    "run-stop": "stacking the line",
}


def _rating(franchise: Franchise, positions: tuple[str, ...]) -> float:
    by_position = ([p.rating for p in franchise.players if p.position == at] for at in positions)
    return fmean([fmean(ratings) for ratings in by_position if ratings] or [0])


def strengths_of(league: League, team: int) -> dict[str, float]:
    """By unit: the rating points by which it is better than the league's mean."""
    ratings = {
        unit: [_rating(each, positions) for each in league.franchises]
        for unit, positions in UNITS.items()
    }
    return {unit: each[team] - fmean(each) for unit, each in ratings.items()}


def style_text(franchise: Franchise) -> str:
    liked = [_STYLE_WORDS.get(word, word) for word, taste in franchise.style.items() if taste > 1]
    if not liked:
        return "They call a little of everything."
    return f"They like {' and '.join(filter(None, [', '.join(liked[:-1]), liked[-1]]))}."


def about_team(league: League, team: int) -> str:
    """Its file's description is of its first roster, and so holds only for a year."""
    franchise = league.franchises[team]
    return f"{franchise.description * (league.year == 1)} {style_text(franchise)}".strip()


def file_text(league: League, team: int, playbook: Playbook) -> str:
    """What that team's staff has learned of the user."""
    assert league.user is not None
    user = league.franchises[league.user].name
    weights = file_on(user, league.franchises[team].memories)
    offense, defense = (
        {play: weights.get(play.id, 0) for play in playbook.plays.values() if play.side == side}
        for side in (OFFENSE, DEFENSE)
    )
    known = []
    if any(offense.values()):
        favorite = max(offense, key=offense.__getitem__)
        passes = _share(offense, lambda play: "pass" in play.tags)
        known.append(f"{passes:.0%} passes (your favorite play is {favorite.name})")
    if any(defense.values()):
        known.append(f"{_share(defense, lambda play: play.family == 'blitz'):.0%} blitzes")
    if not known:
        return "They have no file on you yet, and will start one today."
    return f"Their file on you: {', '.join(known)}."


def _share(weights: dict[Play, float], is_counted: Callable[[Play], bool]) -> float:
    return sum(weight for play, weight in weights.items() if is_counted(play)) / sum(
        weights.values()
    )
