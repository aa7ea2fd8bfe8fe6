import pytest

from rushsim import load_replay, simulate_plays
from rushsim.errors import RushsimError
from rushsim.playbook import DEFAULT_TEAMS, PlaybookError, load_playbook, load_team, shipped_teams


def numbers(team, formation):
    lined_up = zip(formation.roles, team.line_up(formation), strict=True)
    return {role: team.players[place].number for role, place in lined_up}


def edited(folder, old="", new="", more=""):
    text = folder.team_file.read_text(encoding="utf-8")
    folder.team_file.write_text(text.replace(old, new) + more, encoding="utf-8")
    return load_team(folder.team_file)


def test_the_depth_chart_comes_before_ratings(folder):
    ace = folder.load().formations["ace"]
    assert numbers(load_team(folder.team_file), ace)["LWR"] == 5
    lined_up = numbers(edited(folder, more="depth-chart: {wr: [4, 14]}"), ace)
    assert (lined_up["LWR"], lined_up["RWR"]) == (4, 14)


def test_a_stand_in_is_not_taken_from_his_own_role(folder):
    team = edited(folder, "position: RB", "position: DL")
    lined_up = numbers(team, folder.load().formations["ace"])
    assert (lined_up["FB"], lined_up["RB"]) == (3, 6)


def test_every_shipped_team_fills_every_formation_with_eight_men():
    for team in map(load_team, shipped_teams()):
        for formation in load_playbook().formations.values():
            assert len(set(team.line_up(formation))) == 8
    assert set(DEFAULT_TEAMS) <= set(shipped_teams())


def test_a_style_takes_any_spelling_and_names_a_mistake(folder):
    with pytest.raises(PlaybookError, match="Did you mean blitz"):
        edited(folder, more="style: {blits: 2}")
    folder.team_file.write_text(folder.team_file.read_text().replace("blits", "Play_Action"))
    assert load_team(folder.team_file).style == {"play-action": 2}


def test_adjusted_moves_ratings_within_their_range(folder):
    team = load_team(folder.team_file)
    assert team.adjusted(speed=+5, skill=+50).players[0][2:5] == (55, 60, 100)
    assert [p.power for p in team.adjusted("qb", power=-10).players[:2]] == [50, 60]
    assert team.adjusted(speed=0.0).fingerprint == team.fingerprint
    with pytest.raises(RushsimError, match="Did you mean speed"):
        team.adjusted(sped=1)
    with pytest.raises(RushsimError, match="must be a number"):
        team.adjusted(speed=float("nan"))


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (("speed: 50", "speed: 150"), ":5: `speed` must be at most 100"),
        (("number: 2,", "number: 1,"), ":6: Two players wear number 1"),
        (("  - {number: 18", "#"), ":4: The team has 17 players"),
        (('"#102030"', "navy"), ":3: `primary` must be a color"),
        (("", "", "depth_chart: {QB: [77]}"), ":23: Nobody wears number 77"),
        (("", "", "depth_chart: {QQB: [1]}"), ":23: .*Did you mean QB"),
    ],
)
def test_a_bad_team_is_explained(folder, change, said):
    with pytest.raises(PlaybookError, match=said):
        edited(folder, *change)


def reserves(count):
    line = "  - {{number: {}, position: WR, speed: 99, power: 60, skill: 99}}\n"
    return "".join(map(line.format, range(80, 80 + count)))


def test_a_team_may_have_26_men_and_no_more(folder):
    assert len(edited(folder, more=reserves(8)).players) == 26
    with pytest.raises(PlaybookError, match=r"27 players\. It needs 18 to 26"):
        edited(folder, more=reserves(1).replace("80", "90"))


@pytest.mark.parametrize("big", ["offense_team", "defense_team"])
def test_rosters_of_any_size_meet_and_each_man_keeps_his_number(folder, big):
    teams = dict.fromkeys(("offense_team", "defense_team"), load_team(folder.team_file))
    teams[big] = edited(folder, more=reserves(8) + "depth_chart: {QB: [87], CB: [87]}")
    options = {"playbook": folder.load(), "tracking": True}
    run = simulate_plays("ace/hook", "base/man", 1, **teams, **options)
    shirts = dict(zip((replay := load_replay(run, 0)).roles, replay.player_ids, strict=True))
    assert (shirts["QB"], shirts["LCB"]) == ((187, 215) if big == "offense_team" else (101, 287))


def test_an_unknown_team_gets_near_names():
    with pytest.raises(RushsimError, match="Did you mean harbor"):
        load_team("harbour")
