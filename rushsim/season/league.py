"""All that a league knows, as the plain data of `season.json`."""

import json
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, Field, model_validator

from rushsim.coach.memory import Memories
from rushsim.coach.seeds import mix, text_seed
from rushsim.playbook import Team
from rushsim.playbook.files.documents import Source
from rushsim.playbook.model.teams import Player, read_team

FORMAT = "rushsim season"
FORMAT_VERSION = 1
FEWEST_TEAMS, MOST_TEAMS = 4, 16
MOST_ROUNDS = 4

Counts = dict[str, int]  # by a box score's category and column, such as `rushing_yards`
Place = Annotated[int, Field(ge=0)]  # of a team in the league


def _holding_dicts(memories: Memories) -> Memories:
    if not all(isinstance(json.loads(text), dict) for text in memories.values()):
        raise ValueError("a coach's memory is not a JSON object")
    return memories


StoredMemories = Annotated[Memories, AfterValidator(_holding_dicts)]


class LeagueSettings(BaseModel):
    """As they were given. The folder has its own copies of the playbook and the rules."""

    seed: int
    rounds: int = Field(ge=1, le=MOST_ROUNDS)
    playbook: str
    rules: str
    quarter_seconds: int | None
    teams: list[str]
    team: str | None  # the user's
    coach: str | None  # the name of one who helps that team; it is never loaded from here


class RosterPlayer(BaseModel):
    name: str
    number: int
    position: str
    speed: int
    power: int
    skill: int
    kick: int
    age: int
    usual: tuple[int, int, int, int]  # the ratings of the first man in this place on the roster
    season: Counts = {}  # like `career`, without the playoffs
    career: Counts = {}

    @property
    def rating(self) -> float:
        """One figure, which compares only within a position."""
        return self.kick if self.position == "K" else (self.speed + self.power + self.skill) / 3

    @property
    def label(self) -> str:
        return f"{self.position} {self.name or f'#{self.number}'}"


class Franchise(BaseModel):
    """A team file's fields, with what the years add."""

    name: str
    abbreviation: str
    description: str
    colors: dict[str, str]
    style: dict[str, float]
    depth_chart: dict[str, list[int]]
    players: list[RosterPlayer]
    memories: StoredMemories = {}

    def team(self) -> Team:
        """Read from a file's text, which a saved game then keeps."""
        data = self.model_dump(exclude={"memories", "players"})
        data["players"] = [each.model_dump(include=set(Player._fields)) for each in self.players]
        text = json.dumps({"version": 1} | data, indent=1).encode()
        return read_team(Source(self.name, "team.yaml", text, on_disk=False))


class Fixture(BaseModel):
    """A game of this year. Pairs are (home, away)."""

    id: int = Field(ge=0)  # counts on from year to year
    week: int = Field(ge=1)
    teams: tuple[Place, Place]
    stage: Literal["regular", "semifinal", "final"] = "regular"
    score: tuple[int, int] | None = None
    overtime: bool = False
    star: str = ""  # the best player, and what he did
    news: list[str] = []  # the records that fell

    @property
    def winner(self) -> int | None:
        """A tied playoff goes to the higher seed, who is at home."""
        if self.score is None or (self.score[0] == self.score[1] and self.stage == "regular"):
            return None
        return self.teams[self.score[1] > self.score[0]]

    def opponent_of(self, team: int) -> int:
        return sum(self.teams) - team

    def score_for(self, team: int) -> tuple[int, int]:
        """Its points, and the other team's."""
        assert self.score
        return self.score if team == self.teams[0] else self.score[::-1]


class Feat(BaseModel):
    """An entry in the record book. The holder is a player, or empty for a whole team."""

    value: int
    holder: str
    team: Place
    year: int


class Title(BaseModel):
    """A finished year."""

    year: int
    champion: Place
    runner_up: Place
    score: tuple[int, int]  # the champion's first
    most_valuable: str
    order: list[Place]  # of the standings
    marks: list[str]  # by team: its wins, losses and ties, such as `6-3`


class League(BaseModel):
    format: str = FORMAT
    version: int = FORMAT_VERSION
    settings: LeagueSettings
    user: Place | None
    difficulty: str = "baseline"  # the coaches who help the user's opponents in the window
    year: int = Field(default=1, ge=1)
    plays: int = 0  # of all years
    franchises: list[Franchise] = Field(min_length=FEWEST_TEAMS, max_length=MOST_TEAMS)
    fixtures: list[Fixture] = Field(min_length=1)
    records: dict[str, dict[str, Feat]] = {}  # by span and name
    titles: list[Title] = []
    moves: list[str] = []  # what the last off-season did to the user's team

    @model_validator(mode="after")
    def _check_places(self) -> "League":
        count = len(self.franchises)
        places = [self.user or 0, *(team for game in self.fixtures for team in game.teams)]
        places += [feat.team for feats in self.records.values() for feat in feats.values()]
        places += [team for title in self.titles for team in (title.champion, title.runner_up)]
        is_whole = all(
            sorted(title.order) == list(range(count)) and len(title.marks) == count
            for title in self.titles
        )
        if max(places) >= count or not is_whole:
            raise ValueError("it names a team that the league does not have")
        if len(self.titles) != self.year - (self.week is not None):
            raise ValueError("its titles do not fit its year")
        return self

    @property
    def week(self) -> int | None:
        """The first with a game to play, or None once the title is won."""
        return min((game.week for game in self.fixtures if game.score is None), default=None)

    @property
    def regular(self) -> list[Fixture]:
        return [game for game in self.fixtures if game.stage == "regular"]

    @property
    def due(self) -> list[Fixture]:
        """This week's games that are still to be played."""
        week = self.week
        return [game for game in self.fixtures if game.week == week and game.score is None]

    @property
    def users_game(self) -> Fixture | None:
        return next((game for game in self.due if self.user in game.teams), None)

    def copy_to_change(self) -> "League":
        """Several times as quick as a deep copy."""
        return League.model_validate(self.model_dump())

    def week_name(self, week: int) -> str:
        stage = next(game.stage for game in self.fixtures if game.week == week)
        return {"semifinal": "Semifinals", "final": "Final"}.get(stage, f"Week {week}")

    def seed_for(self, purpose: str) -> int:
        return seed_of(self.settings.seed, self.year, purpose)


def seed_of(seed: int, year: int, purpose: str) -> int:
    """Dice that do not depend on what else has been played, or on when the league was saved."""
    return int(mix(seed, year, text_seed(purpose))[0]) >> 1
