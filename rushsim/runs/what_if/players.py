"""Changes to single players: their ratings, and where they stand."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from inspect import unwrap
from numbers import Real
from typing import Any, NamedTuple

import numpy as np

from rushsim.coach.measures import END_ZONE, FIELD_LENGTH, HALF_WIDTH
from rushsim.engine.assignments.personnel import top_speed
from rushsim.engine.model.units import NOBODY, ROSTER, SIDE
from rushsim.errors import RushsimError
from rushsim.playbook import CompiledBook, Play, Playbook, Team
from rushsim.playbook.editing.draft import Draft
from rushsim.playbook.editing.filing import written_out
from rushsim.playbook.model.formations import POSITIONS
from rushsim.playbook.names import quoted, role_name, suggest
from rushsim.playbook.plans.scope import Point
from rushsim.runs.requests.changes import Setup
from rushsim.runs.tables.lineups import player_ids
from rushsim.runs.what_if.fork import Fork

Who = str | int  # a role, or a player's id
Ratings = Mapping[Any, Mapping[str, float]]  # by `Who`: what is added to each rating
Stances = Mapping[Any, Sequence[float]]  # by `Who`: (across, depth) from the ball at the snap


class _Man(NamedTuple):
    place: int  # among the 16 on the field
    role: str
    number: int  # the engine's: his team and his place in its roster
    player_id: int


class PlayerChanges:
    """Made for a fork that has lined up, which says who is who."""

    def __init__(self, fork: Fork, ratings: Ratings, stances: Stances) -> None:
        book, game = fork.book, fork.games[0]
        roles = [role for number in game["situation"]["formation"] for role in book.roles[number]]
        numbers = game["players"]["number"].tolist()
        ids = player_ids(book)[numbers].tolist()
        self._men = [_Man(*man) for man in zip(range(len(roles)), roles, numbers, ids, strict=True)]
        self._play, self._offense = book.plays[game["calls"]["called"][0]], fork.offense
        self._ratings = {self._find(who): _rating_changes(each) for who, each in _items(ratings)}
        points = {self._find(who): _point(each) for who, each in _items(stances)}
        # The offense lines up in a changed formation, which its routes and the defense follow.
        self._formation = {m: at for m, at in points.items() if m.place < SIDE and not fork.tick}
        self._placed = {
            man: _on_the_field(fork, man, point)
            for man, point in points.items()
            if man not in self._formation
        }

    def _find(self, who: Who) -> _Man:
        found = [man for man in self._men if role_name(who) in (man.role, str(man.player_id))]
        if len(found) > 1:
            ids = " or ".join(str(man.player_id) for man in found)
            raise RushsimError(f"Both sides have a {found[0].role}. Give his id: {ids}.")
        if not found:
            known = [man.role if isinstance(who, str) else str(man.player_id) for man in self._men]
            raise RushsimError(f"{quoted(who)} is not in this play. {suggest(who, known)}")
        return found[0]

    def as_json(self) -> dict[str, Any]:
        stances = self._formation | self._placed
        return {
            "ratings": {
                man.player_id: {rating: float(by) for rating, by in changes.items()}
                for man, changes in self._ratings.items()
            },
            "stances": {man.player_id: stance for man, stance in stances.items()},
        }

    def applied_to(self, setup: Setup) -> Setup:
        if not self._ratings and not self._formation:
            return setup
        teams, (home, away) = list(setup.teams), setup.playbooks
        for man, changes in self._ratings.items():
            team, place = divmod(man.number, ROSTER)
            teams[team] = _with_ratings(teams[team], place, changes)
        if self._formation:
            own = setup.playbooks[self._offense]
            spots = {man.role: point for man, point in self._formation.items()}
            moved = _with_spots(own, self._play, spots)
            # A playbook that the teams share stays shared, so that plays keep their numbers.
            home, away = (moved if b.fingerprint == own.fingerprint else b for b in (home, away))
        return replace(setup, playbooks=(home, away), teams=(teams[0], teams[1]))

    def apply_on_the_field(self, fork: Fork) -> None:
        """What the changed book does not see to."""
        players = fork.games["players"]
        for man, point in self._placed.items():
            him = players["number"] == man.number
            for axis, value in zip("xy", _field_point(fork, point), strict=True):
                if not fork.tick:
                    players[f"from_{axis}"][him] += value - players[axis][him]
                    players[f"stance_{axis}"][him] = value
                players[axis][him] = fork.frames[axis][him] = value
        for man in self._ratings if fork.tick else ():
            for name, value in _abilities(fork.book, fork.games[0], man).items():
                players[name][:, man.place] = value


def _items(given: object) -> list[tuple[Who, Any]]:
    if not isinstance(given, Mapping):
        raise RushsimError(f"Ratings and stances are mappings by player, not {given!r:.80}.")
    return list(given.items())


def _rating_changes(given: object) -> dict[str, float]:
    if not isinstance(given, Mapping):
        raise RushsimError(f'A change of ratings is such as {{"speed": +10}}, not {given!r:.80}.')
    return {str(rating): change for rating, change in given.items()}


def _point(given: Any) -> Point:
    parts = list(given) if np.iterable(given) else []
    if len(parts) != 2 or not all(isinstance(n, Real) and math.isfinite(n) for n in parts):
        raise RushsimError(f"A stance is (across, depth) in yards, not {given!r:.80}.")
    return float(parts[0]), float(parts[1])


def _field_point(fork: Fork, point: Point) -> Point:
    situation = fork.games[0]["situation"]
    return situation["yardline"] + point[1], situation["across"] + point[0]


def _on_the_field(fork: Fork, man: _Man, point: Point) -> Point:
    x, y = _field_point(fork, point)
    if abs(y) >= HALF_WIDTH or not -END_ZONE < x < FIELD_LENGTH + END_ZONE:
        raise RushsimError(f"{man.role} would be out of bounds at ({point[0]:g}, {point[1]:g}).")
    if not fork.tick and point[1] < 0:
        raise RushsimError(f"{man.role} is offside at depth {point[1]:g}.")
    ball = fork.games[0]["ball"]
    is_tackling = ball["tackler"] != NOBODY and man.place in (ball["tackler"], ball["holder"])
    if fork.games[0]["players"]["rival"][man.place] != NOBODY or is_tackling:
        cause = f"{man.role} is in a block or a tackle at tick {fork.tick}, and cannot be moved."
        raise RushsimError(f"{cause} Choose an earlier tick.")
    return point


def _with_ratings(team: Team, place: int, changes: Mapping[str, float]) -> Team:
    """The depth chart is fixed first, or a man who is made worse would lose his place."""
    chart = {each: tuple(team.players[p].number for p in team.depth(each)) for each in POSITIONS}
    players = list(team.players)
    players[place] = team.adjusted(None, **changes).players[place]
    return replace(team, players=tuple(players), depth_chart=chart)


def _with_spots(playbook: Playbook, play: Play, spots: Mapping[str, Point]) -> Playbook:
    plays = playbook.plays
    mirrors = [  # which need the formation to stay symmetric
        each
        for each in plays.values()
        if each.mirror and play.formation in (each.formation, plays[each.mirror].formation)
    ]
    draft = Draft(playbook.with_files(written_out(playbook, mirrors)), play.id)
    sketch = draft.sketch
    for role, point in spots.items():
        sketch = sketch.with_stance(role, sketch.stance(role) | {"at": [f"{n:g}" for n in point]})
    draft.change(sketch)
    if not draft.playbook:
        problem = draft.faults[0].problem
        raise RushsimError(f"The offense cannot line up so. {problem.cause} {problem.fix}".strip())
    return draft.playbook


def _abilities(book: CompiledBook, game: Any, man: _Man) -> dict[str, float]:
    """What the engine gives him as he takes the field, in his own role or as an extra back."""
    record = book.record.view(np.recarray)[0]
    side, slot = divmod(man.place, SIDE)
    where = man.number // ROSTER, game["situation"]["formation"][side]
    spots = [record.spots[where][slot], *record.nickels[where]]
    spot = next((each for each in spots if each.player == man.number), None)
    if spot is None:
        raise RushsimError(f"With those ratings, {man.role} would have stayed on the bench.")
    speed = unwrap(top_speed)(record.tuning, spot)
    return {"top_speed": speed, "power": spot.power, "skill": spot.skill}
