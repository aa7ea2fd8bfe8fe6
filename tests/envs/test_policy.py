import shutil
from pathlib import Path

import numpy as np
import pytest

import rushsim
from rushsim.coach.seeds import mix
from rushsim.engine.model.records import new
from rushsim.engine.model.state import Game, Start
from rushsim.envs import FIELDS, IDS, PolicyCoach
from rushsim.envs.arena import Arena
from rushsim.envs.kernels.entries import draw_starts
from rushsim.envs.options import Options
from rushsim.lab.contract import check_coach
from rushsim.sim.starts import Starts

CARRIER, TEAM, CALLS = IDS
EXAMPLE = Path(__file__).parents[2] / "ai" / "examples" / "ppo"
GAMES = 24


def hashed(observations, codec):
    """Actions, forbidden ones too, that any change to any bit of an observation would change."""
    keys = np.ascontiguousarray(observations).view(np.uint32).sum(axis=1, dtype=np.uint64)
    draws = mix(keys[:, None], np.arange(codec.width // codec.agents))
    draws = draws.reshape(-1, *codec.action_shape)
    return draws % 201 / 100 - 1 if codec.continuous else draws % codec.mask_shape[1]


@pytest.mark.parametrize(
    ("name", "given"),
    [
        (CARRIER, {"offense": "*"}),
        (CARRIER, {"continuous": True, "ticks": 3}),
        (TEAM, {"ticks": 2}),
        (TEAM, {"side": "both", "moves": True, "rules": "arcade", "offense": "*"}),
        (TEAM, {"side": "defense", "offense": "*"}),
        ("rushsim_players_v0", {"side": "defense"}),
        ("rushsim_players_v0", {"side": "both"}),
        (CALLS, {"rules": "short-quarters", "switch_ticks": [0, 4]}),
    ],
)
def test_a_policy_plays_the_same_as_a_coach_and_in_its_environment(name, given):
    arena = Arena(Options.of(name, given), GAMES)
    codec, book = arena.codec, arena.book
    observations, _ = arena.reset(range(GAMES))
    episodes, drawn = arena.snapshot().episodes, new(Start, GAMES)
    episodes["number"] = 0
    draw_starts(episodes, np.arange(GAMES), arena._tasks, arena._starts, new(Game), drawn)
    wanted = {}
    while len(wanted) < GAMES:
        rows = observations.reshape(GAMES * codec.agents, -1)
        arena.actions[:] = hashed(rows, codec).reshape(GAMES, -1)
        observations, _ = arena.step()
        for slot in np.flatnonzero(arena.ended):
            wanted.setdefault(slot, arena.simulation.games["players"]["x"][slot].tolist())

    class Policy(PolicyCoach):
        env, options = name, given

        def act(self, observations, masks):
            assert masks is None if codec.continuous else len(masks) == len(observations)
            return hashed(observations, codec)

    coach = rushsim.prepare_coach(Policy, book)
    match = rushsim.Match(book, coach, coach if given.get("side") == "both" else None, GAMES)
    match.start(Starts(drawn, np.zeros((GAMES, 2), np.uint64)))
    match.run()
    assert dict(enumerate(match.simulation.games["players"]["x"].tolist())) == wanted


@pytest.mark.parametrize(
    ("name", "given", "agents"),
    [(CARRIER, {"ticks": 4}, 1), ("rushsim_players_v0", {"ticks": 9}, 8), (CALLS, {}, 1)],
)
def test_a_recurrent_policy_is_told_each_rows_slot_and_when_its_episode_starts(name, given, agents):
    episodes = []

    class Counter(PolicyCoach):
        env, options = name, given

        def begin(self, size):
            self.steps = np.full(size * agents, -1000)

        def act_recurrent(self, observations, masks, slots, episode_starts):
            self.steps[slots] = np.where(episode_starts, 0, self.steps[slots] + 1)
            episodes.extend(slots[episode_starts])
            assert len(set(slots)) == len(observations) and (self.steps[slots] >= 0).all()
            if name != CALLS:
                ticks = np.round(observations[:, FIELDS["tick"]][:, 0] * 50)
                assert (ticks == self.steps[slots] * given["ticks"]).all()
            if agents > 1:
                assert (observations[:, FIELDS["focus"]].argmax(axis=1) == slots % 8).all()
            return np.zeros(len(slots), int)

    book = rushsim.compile_book()
    match = rushsim.Match(book, rushsim.prepare_coach(Counter, book), None, 3)
    late = rushsim.Situation(quarter=4, clock=60, away_score=21)
    match.play(rushsim.game_starts(book, range(7), situation=late))
    snaps = (match.take_log().plays["situation"]["offense"] == 0).sum()
    assert len(episodes) == (7 if name == CALLS else snaps * agents)


def test_calls_keep_their_meaning_in_another_playbook():
    calls = sorted(rushsim.load_playbook().plays)

    class Curls(PolicyCoach):
        env = CALLS

        def act(self, observations, masks):
            return np.full(len(masks), calls.index("pro/curls") + 1)

    book = rushsim.compile_book("disguises", rules="short-quarters")
    match = rushsim.Match(book, None, rushsim.prepare_coach(Curls, book, 1), 1)
    match.play(rushsim.game_starts(book, [0]))
    plays = match.take_log().plays
    his = plays[(plays["situation"]["offense"] == 1) & (plays["situation"]["unit"] == 0)]
    assert {book.ids[number] for number in his["calls"]["called"][:, 0]} == {"pro/curls"}


def test_a_policys_bad_action_is_blamed_on_it():
    class Wild(PolicyCoach):
        def act(self, observations, masks):
            return np.full(len(masks), 99)

    with pytest.raises(rushsim.CoachError, match="from 0 to 19"):
        rushsim.simulate_plays("pro/curls", "23/cover-3", reps=1, offense_ai=Wild, workers=1)


def test_the_tutorials_coach_keeps_the_contract_on_any_number_of_workers(tmp_path):
    coach, dice, weights = shutil.copy(EXAMPLE / "coach.py", tmp_path), np.random.default_rng(0), {}
    layers = {
        "mlp_extractor.policy_net.0": (64, FIELDS["play"].start),
        "mlp_extractor.policy_net.2": (64, 64),
        "action_net": (20, 64),
    }
    for name, shape in layers.items():
        weights[f"{name}.weight"] = dice.normal(size=shape).astype(np.float32)
        weights[f"{name}.bias"] = np.zeros(shape[0], np.float32)
    np.savez(tmp_path / "carrier.npz", **weights)
    report = check_coach(coach, rushsim.compile_book(rules="short-quarters"), plays=9, games=1)
    assert report.passed, report.findings
    tables = [
        rushsim.simulate_plays("pro", "23", reps=2, offense_ai=ai, workers=workers).plays
        for ai, workers in ((coach, 1), (coach, 2), (None, 1))
    ]
    assert tables[0].equals(tables[1])
    assert tables[0]["yards_gained"] != tables[2]["yards_gained"]
