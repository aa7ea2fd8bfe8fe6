import numpy as np
import pytest

import rushsim
from rushsim.lab.contract import check_coach

SHORT = {"changes": {"rules.quarter_seconds": 30, "rules.overtime": "none"}}


class Diarist(rushsim.Coach):
    """His calls depend on all that he has seen, and his first note says what he recalls."""

    yards, diary, opponent = 0, None, None

    def recall(self, memory, opponent):
        self.diary, self.opponent = memory.get("diary", []), opponent

    def remember(self):
        return {"diary": [*self.diary, np.int64(self.yards)]}

    def call_play(self, view):
        if view.play_id == 1:
            return rushsim.Note(f"{self.opponent} {self.diary and len(self.diary)}")
        if view.on_offense and view.stage == "scrimmage":
            return ("pro/lead", "pro/curls", "pro/slants")[sum(self.diary or ()) % 3]

    def review(self, view):
        self.yards += view.result.yards


class BatchDiarist(rushsim.BatchCoach):
    def begin(self, size):
        self.yards, self.diaries = np.zeros(size, int), {}

    def new_games(self, slots):
        self.yards[slots] = 0

    def recall(self, slot, memory, opponent):
        self.diaries[slot] = memory.get("diary", [])

    def remember(self, slot):
        return {"diary": np.append(self.diaries[slot], self.yards[slot]).astype(int)}

    def call_play(self, views, orders):
        plays = [views.book.number(each) for each in ("pro/lead", "pro/curls", "pro/slants")]
        calls = np.take(plays, [sum(self.diaries[slot]) % 3 for slot in views.slots])
        rows = views.on_offense & (views.stage == rushsim.Stage.SCRIMMAGE)
        orders[rows].call(calls[rows])

    def review(self, views, orders):
        self.yards[views.slots] += views.result.yards


def notes_of(run):
    return [event["detail"] for event in run.events.to_pylist() if event["coach"]]


@pytest.fixture(scope="module")
def run():
    return rushsim.simulate_games(Diarist, "random", 10, series=4, **SHORT)


def test_he_knows_his_opponent_and_forgets_when_a_new_series_begins(run):
    assert notes_of(run) == [f"random {n or []}" for n in (0, 1, 2, 3, 0, 1, 2, 3, 0, 1)]


def test_outside_a_series_he_is_never_asked():
    assert notes_of(rushsim.simulate_games(Diarist, games=2, **SHORT)) == ["None None"] * 2


def test_both_forms_play_the_same_games(run):
    batched = rushsim.simulate_games(BatchDiarist, "random", 10, series=4, **SHORT)
    assert batched.plays.equals(run.plays)


def test_a_game_repeats_alone_and_however_the_run_is_cut(run):
    alone = rushsim.simulate_games(Diarist, "random", 1, first=6, series=4, **SHORT)
    assert alone.plays.to_pylist() == [row for row in run.plays.to_pylist() if row["game_id"] == 6]
    in_threes = rushsim.simulate_games(Diarist, "random", 10, series=4, tracking=True, **SHORT)
    assert in_threes.plays.equals(run.plays)


def test_what_if_gives_the_coaches_what_they_recalled(run):
    for row in run.plays.to_pylist():
        if row["game_id"] in (2, 7) and row["play_id"] < 5:
            again = rushsim.load_replay(run, row["game_id"], row["play_id"]).what_if()
            assert again.plays["yards_gained"].to_pylist() == [row["yards_gained"]]
    opening = rushsim.load_replay(run, 7)
    other = "offense_ai" if opening.row["posteam"] == "away" else "defense_ai"
    assert notes_of(opening.what_if()) == ["random 3"]
    assert notes_of(opening.what_if(**{other: "baseline"})) == ["random 3"]


def test_each_coach_of_a_stack_has_a_memory_of_his_own(book):
    match = rushsim.Match(book, rushsim.prepare_coach([Diarist, Diarist], book), None, 1)
    match.start(rushsim.game_starts(book, [0]))
    match.recall(0, 0, {"Diarist 1": '{"diary": [7]}'}, "them")
    assert match.remember(0, 0) == {"Diarist 0": '{"diary":[0]}', "Diarist 1": '{"diary":[7,0]}'}


@pytest.mark.parametrize(
    ("memory", "problem"),
    [
        ({"by down": {3: 1}}, "the key 3 is not text"),
        ({"seen": {"a", "b"}}, "plain data.*set"),
        ([1], "must return a dict"),
        ({"film": "x" * 10**7}, "at most"),
    ],
)
def test_memory_that_is_not_plain_data_is_refused(memory, problem):
    class Hoarder(Diarist):
        def remember(self):
            return memory

    with pytest.raises(rushsim.CoachError, match=f"(?s)in game 0.*{problem}.*series=2"):
        rushsim.simulate_games(Hoarder, games=2, series=2, **SHORT)


def test_a_tournament_plays_whole_series_from_both_sides():
    cup = rushsim.tournament([Diarist, "baseline"], 7, series=2, time_limit=None, **SHORT)
    assert notes_of(cup) == ["baseline []", "baseline 1"] * 4
    assert len(cup.games) == 8


def test_what_takes_games_as_independent_refuses_a_series():
    with pytest.raises(rushsim.RushsimError, match="takes no series"):
        rushsim.compare_games(Diarist, games=4, series=2)
    with pytest.raises(rushsim.RushsimError, match="series is a whole number from 1 to 200"):
        rushsim.simulate_games(series=0)


def test_the_contract_check_finds_memory_that_strays_between_slots():
    class Muddled(BatchDiarist):
        def new_games(self, slots):
            super().new_games(slots)
            self.diaries |= {slot: [] for slot in slots}

        def remember(self, slot):
            return super().remember(0)

    failed = [
        each.check for each in check_coach(Muddled, plays=0, games=4).findings if not each.passed
    ]
    assert failed == ["Remembers from game to game"]
    assert check_coach(Diarist, plays=0, games=4).passed
