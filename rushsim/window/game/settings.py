"""What is chosen before a game, and getting its book and coaches ready."""

import secrets
from dataclasses import dataclass, field

from rushsim.coach.kernels import is_compiled, warm_up
from rushsim.coach.loading.prepared import PreparedCoach
from rushsim.engine.model.units import AWAY, HOME
from rushsim.playbook import (
    DEFAULT_TEAMS,
    CompiledBook,
    Playbook,
    compile_book,
    load_playbook,
    load_rules,
    shipped_rules,
)
from rushsim.runs.tables.lineups import SIDES
from rushsim.sim.driver import Post, check_woken
from rushsim.training.prepare import prepare_coach
from rushsim.window.game.levels import coach_title
from rushsim.window.playbooks import USUAL, playing_book, without_own_plays
from rushsim.window.ui.tasks import Report

HUMAN = "human"  # in place of a coach's name
PLAYING_RULES = "arcade"  # for a human who steers
QUARTER_MINUTES = 3  # about ten minutes of real time


def rule_titles() -> dict[str, str]:
    names = dict.fromkeys([PLAYING_RULES, "standard", *shipped_rules()])
    return {name: name.replace("-", " ").capitalize() for name in names}


def new_seed() -> int:
    return secrets.randbelow(10**6)


@dataclass(frozen=True)
class Settings:
    """Pairs are (home, away). Teams, playbook and rules are names or paths."""

    coaches: tuple[str, str] = (HUMAN, "baseline")
    teams: tuple[str, str] = DEFAULT_TEAMS
    steers: bool = True  # the human plays, and does not only coach
    speed: float = 1.0
    quarter_seconds: int | None = 60 * QUARTER_MINUTES  # None leaves it to the rules
    playbook: str | None = USUAL  # None is the shipped one
    rules: str | None = PLAYING_RULES  # None is the standard ones
    seed: int = field(default_factory=new_seed)
    shares_plays: bool = False  # a human's opponent may call the human's own plays
    scales_clock: bool = True  # with the quarters; games of the first release did not

    @property
    def human(self) -> int | None:
        return self.coaches.index(HUMAN) if HUMAN in self.coaches else None

    @property
    def is_two_player(self) -> bool:
        return self.coaches == (HUMAN, HUMAN)

    def playbooks(self) -> tuple[Playbook, Playbook]:
        own = load_playbook(self.playbook) if self.human is None else playing_book(self.playbook)
        theirs = own if self.human is None or self.shares_plays else without_own_plays(own)
        home, away = (own if coach == HUMAN else theirs for coach in self.coaches)
        return home, away

    def book(self, playbooks: tuple[Playbook, Playbook] | None = None) -> CompiledBook:
        """A continued game brings its own `playbooks`."""
        rules = load_rules(self.rules)
        if (seconds := self.quarter_seconds) is not None and self.scales_clock:
            rules = rules.with_quarters(seconds)
        elif seconds is not None:
            rules = rules.replace(
                quarter_seconds=seconds,
                overtime_seconds=min(rules.overtime_seconds, seconds),
                warning_seconds=min(rules.warning_seconds, seconds // 2),
            )
        return compile_book(*(playbooks or self.playbooks()), *self.teams, rules)


def get_ready(
    book: CompiledBook,
    coaches: tuple[str, str],
    report: Report,
    one_play: bool = False,
    matchup: tuple[str | None, str | None] = (None, None),
) -> tuple[PreparedCoach, PreparedCoach]:
    """Compile the engine and train the coaches. The human's seat gets the empty coach.

    For `one_play` at a time, home need only learn offense and away defense. `matchup` has
    the plays that are not left to them.
    """
    if not is_compiled():
        report("Compiling the engine. This happens once and takes about a minute.", None)
        warm_up()

    sides = [[side] if one_play else SIDES for side in SIDES]

    def prepared(team: int) -> PreparedCoach:
        name = coaches[team]
        if name == HUMAN:
            return PreparedCoach(HUMAN)
        title = coach_title(name)
        report(f"Getting {title} ready", None)
        return prepare_coach(
            name,
            book,
            team,
            sides[team],
            progress=lambda label, done, total: report(
                f"Training {title}: {label}", done / max(total, 1)
            ),
            quick=True,
        )

    home, away = prepared(HOME), prepared(AWAY)
    check_woken(
        Post(home, sides[HOME], calls=matchup[HOME] is None, clock=not one_play),
        Post(away, sides[AWAY], calls=matchup[AWAY] is None, clock=not one_play),
    )
    return home, away
