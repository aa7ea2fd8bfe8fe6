import pytest

import rushsim
from rushsim import RushsimError, Situation, simulate_games, simulate_plays
from tests.runs.helpers import FEW, coach


def test_teams_and_coaches_follow_the_ball_when_the_away_team_has_it():
    run = simulate_plays(
        **FEW,
        offense_ai=coach("Switcher"),
        offense_team="mesa",
        situation=Situation(offense="away", down=3),
        changes={"situation.yardline": "95"},
    )
    first = run.plays.to_pylist()[0]
    assert (first["posteam"], first["down"], first["ydstogo"]) == ("away", 3, 5)
    assert run.teams()[1] == rushsim.load_team("mesa")
    assert run.plays["switched_to"].null_count < len(run.plays)


def test_changes_reach_the_engine():
    def yards(**changes):
        return simulate_plays(**FEW, reps=40, changes=changes).summary["yards_per_play"]

    assert yards(**{"defense_team.speed": -40}) > yards() + 2
    assert yards(**{"tuning.grip": 3}) != yards()
    assert (
        simulate_games(changes={"rules.downs": 2}).plays["down"].drop_null().to_numpy().max() == 2
    )


def test_each_side_can_have_its_own_playbook(tmp_path):
    (tmp_path / "offense/pro").mkdir(parents=True)
    draw = rushsim.load_playbook().source_of("pro/draw").content
    (tmp_path / "offense/pro/mine.yaml").write_bytes(draw)
    run = simulate_plays("pro/mine", "23", 1, offense_playbook=tmp_path)
    assert run.plays["offense_play"].to_pylist() == ["pro/mine"] * 8
    with pytest.raises(RushsimError, match="No play on offense matches"):
        simulate_plays("pro/mine", "23", 1, defense_playbook=tmp_path)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"reps": 0}, "reps is a whole number from 1"),
        ({"reps": 10**12}, "reps is a whole number from 1"),
        ({"seed": 1.5}, "seed is a whole number"),
        ({"workers": 0}, "workers is a whole number"),
        ({"offense": "pro/drew"}, "Did you mean pro/draw"),
        ({"offense": "kickoff/deep"}, "cannot line up"),
        ({"changes": {"tunning.grip": 1}}, "Did you mean tuning.grip"),
        ({"changes": {"tuning.grip": "nan"}}, "ordinary number"),
        ({"changes": {"situation.down": 5}}, "There is no down 5"),
        ({"changes": {"offense_ai.tick": 5}}, "name of one coach"),
    ],
)
def test_a_mistake_is_refused_before_anything_is_written(tmp_path, given, message):
    with pytest.raises(RushsimError, match=message):
        simulate_plays(**given, out=tmp_path / "out")
    assert not (tmp_path / "out").exists()
