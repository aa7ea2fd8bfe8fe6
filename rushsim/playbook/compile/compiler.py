"""Playbooks, teams, rules and tuning, written into the engine's one constant record."""

import os
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from rushsim.engine.model import records
from rushsim.engine.model.book import CLOCK_PAGE, END, NICKELS, Book
from rushsim.engine.model.codes import Fact, Mark, Overtime, Unit
from rushsim.engine.model.records import Records
from rushsim.engine.model.units import AWAY, DEFENSE, HOME, NOBODY, ROSTER, SIDE
from rushsim.playbook.model.call_sheet import ANY, TEMPOS
from rushsim.playbook.model.formations import Formation
from rushsim.playbook.model.playbook import Playbook, load_playbook
from rushsim.playbook.model.plays import Play
from rushsim.playbook.model.rules import Rules, load_rules
from rushsim.playbook.model.teams import DEFAULT_TEAMS, RATINGS, Team, load_team
from rushsim.playbook.names import fingerprint_of, words

Place = str | os.PathLike[str] | None
OUT_OF_POSITION = 0.4  # share of his skill that a man keeps on the wrong side of the ball
STAND_IN_PASSING = -0.6  # the skill with which a man who is no quarterback throws


class CompiledBook:
    """The engine's `record`, and the names for its numbers. Pairs are (home, away)."""

    def __init__(
        self,
        playbooks: tuple[Playbook, Playbook],
        teams: tuple[Team, Team],
        rules: Rules,
        tuning: Mapping[str, float],
    ) -> None:
        self.playbooks, self.teams, self.rules, self.tuning = playbooks, teams, rules, tuning
        home, away = playbooks
        shared = home is away or home.fingerprint == away.fingerprint
        plays: list[Play] = []
        formations: list[Formation] = []
        self._numbers: list[dict[str, int]] = []
        self._formation_numbers: list[int] = []
        for playbook in playbooks[: 1 if shared else 2]:
            numbers = {name: n for n, name in enumerate(playbook.formations, len(formations))}
            self._formation_numbers += [numbers[play.formation] for play in playbook.plays.values()]
            self._numbers.append({key: n for n, key in enumerate(playbook.plays, len(plays))})
            plays += playbook.plays.values()
            formations += playbook.formations.values()
        self._numbers *= 2 if shared else 1

        self.plays = tuple(plays)
        self.ids = tuple(play.id for play in plays)
        self.formations = tuple(formations)
        self.formation_names = tuple(formation.name for formation in formations)
        self.roles = tuple(formation.roles for formation in formations)
        self.branch_labels = tuple(text for play in plays for text in play.layout.branch_labels)

        self.record: Records = records.new(Book)
        self._write_settings()
        self._write_plays()
        self._write_spots()
        self._write_sheets()

    def __reduce__(self) -> tuple[Any, ...]:
        return CompiledBook, (self.playbooks, self.teams, self.rules, self.tuning)

    @cached_property
    def fingerprint(self) -> str:
        parts = (*self.playbooks, *self.teams, self.rules)
        return fingerprint_of([part.fingerprint for part in parts], sorted(self.tuning.items()))

    def number(self, play_id: str, team: int = HOME) -> int:
        """The number of a play in that team's playbook."""
        numbers = self._numbers[team]
        return numbers[play_id if play_id in numbers else self.playbooks[team].play(play_id).id]

    def _write_settings(self) -> None:
        for name, value in self.tuning.items():
            self.record["tuning"][name] = value
        overtime = words(Overtime)[self.rules.overtime]
        for name, value in (self.rules.values | {"overtime": overtime}).items():
            self.record["rules"][name] = value

    def _write_plays(self) -> None:
        count, layouts = len(self.plays), [play.layout for play in self.plays]
        self.record["play_count"] = count
        if not layouts:
            return
        steps = _Rows(self.record["steps"][0][END + 1 :], [each.acts for each in layouts])
        _Rows(steps.table, [each.links for each in layouts])
        branches = _Rows(self.record["branches"][0], [each.branches for each in layouts])
        checks = _Rows(self.record["checks"][0], [each.checks for each in layouts])
        steps.point_into(steps, "next", "on_timeout", least=END + 1)
        steps.point_into(branches, "first_branch", "first_option")
        branches.point_into(steps, "goto", least=END + 1)
        branches.point_into(checks, "check")
        checks.point_into(steps, "step", least=END + 1)
        checks.point_into(checks, "if_true", "if_false")

        table = self.record["plays"][0][:count]
        table["formation"] = self._formation_numbers
        for name in ("side", "unit", "kind"):
            table[name] = [getattr(play, name) for play in self.plays]
        first = np.add([each.first_step for each in layouts], steps.starts[:, None])
        rows = self.record["steps"][0]
        is_early = rows["pre_snap"][first] > 0
        table["early_step"] = np.where(is_early, first, END)
        table["first_step"] = np.where(is_early, rows["next"][first], first)
        table["movers"] = is_early @ (1 << np.arange(SIDE))
        table["throwers"] = [each.throwers for each in layouts]

    def _write_spots(self) -> None:
        for number, formation in enumerate(self.formations):
            for side, team in enumerate(self.teams):
                spots, places = self.record["spots"][0][side, number], team.line_up(formation)
                spots["across"], spots["depth"] = zip(*formation.spots, strict=True)
                spots["over"] = [Mark[s.over] if s.over else NOBODY for s in formation.stances]
                spots["eligible"] = formation.eligible
                self._write_ratings(spots, side, places)
                is_at_home = [team.can_play(p, formation) for p in places]
                spots["skill"] *= np.where(is_at_home, 1, OUT_OF_POSITION)
                is_passer = [team.players[p].position == "QB" for p in places]
                spots["passing"] = np.where(is_passer, spots["skill"], STAND_IN_PASSING)
                if formation.side == DEFENSE and formation.unit == Unit.SCRIMMAGE:
                    nickels, spare = self.record["nickels"][0], team.fastest_without(places)
                    self._write_ratings(nickels[side, number], side, spare[:NICKELS])

    def _write_ratings(self, spots: Records, side: int, places: list[int]) -> None:
        team = self.teams[side]
        spots["player"] = [side * ROSTER + place for place in places]
        for rating in RATINGS:
            spots[rating] = [getattr(team.players[p], rating) / 100 for p in places]

    def _write_sheets(self) -> None:
        rows, calls = self.record["sheet_rows"][0], self.record["sheet_calls"][0]
        written: dict[tuple[tuple[int, float], ...], int] = {}
        row_count = call_count = 0
        for team in (HOME, AWAY):
            for page, lines in enumerate(self.playbooks[team].sheet):
                first_row = row_count
                for bounds, weights in lines:
                    if not (answers := self._answers(weights, team, page)):
                        continue
                    if answers not in written:
                        written[answers] = call_count
                        block = calls[call_count : call_count + len(answers)]
                        block["answer"], shares = zip(*answers, strict=True)
                        running = np.cumsum(shares)
                        block["share"] = running / running[-1]
                        call_count += len(answers)
                    low, high = zip(*(bounds.get(fact, ANY) for fact in Fact), strict=True)
                    rows[row_count] = (low, high, written[answers], len(answers))
                    row_count += 1
                self.record["pages"][0][team, page] = (first_row, row_count - first_row)

    def _answers(
        self, weights: dict[str, float], team: int, page: int
    ) -> tuple[tuple[int, float], ...]:
        numbers = TEMPOS if page == CLOCK_PAGE else self._numbers[team]
        answers = tuple((int(numbers[call]), weight) for call, weight in weights.items())
        if page == CLOCK_PAGE or self.rules.kicks:
            return answers
        return tuple(each for each in answers if self.plays[each[0]].unit == Unit.SCRIMMAGE)


class _Rows:
    """Every play's rows of one table, written one play after another."""

    def __init__(self, table: Records, by_play: Sequence[Sequence[Any]]) -> None:
        self.counts = np.array([len(rows) for rows in by_play])
        self.starts = np.cumsum(self.counts) - self.counts
        rows = [row for rows in by_play for row in rows]
        self.table = table[: len(rows)]
        if rows:
            for name, column in zip(rows[0]._fields, zip(*rows, strict=True), strict=True):
                self.table[name] = column

    def point_into(self, other: "_Rows", *columns: str, least: int = 0) -> None:
        """Renumber links from the play's rows to the book's. Those under `least` are sentinels."""
        shift = np.repeat(other.starts, self.counts)
        for name in columns:
            self.table[name] += np.where(self.table[name] >= least, shift, 0)


def compile_book(
    home_playbook: Playbook | Place = None,
    away_playbook: Playbook | Place = None,
    home_team: Team | Place = None,
    away_team: Team | Place = None,
    rules: Rules | Place = None,
    tuning: Mapping[str, float] | None = None,
) -> CompiledBook:
    """Each argument is a loaded thing, a name or a path. `away_playbook` defaults to home's."""
    home, rules = load_playbook(home_playbook), load_rules(rules)
    return CompiledBook(
        (home, home if away_playbook is None else load_playbook(away_playbook)),
        (load_team(home_team or DEFAULT_TEAMS[HOME]), load_team(away_team or DEFAULT_TEAMS[AWAY])),
        rules,
        rules.tuned(tuning),
    )
