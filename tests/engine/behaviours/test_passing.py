import numpy as np

from rushsim.engine.model.codes import Happening
from tests.scene import Scene, line, passer, route

ENDS = {"LE": ("DL", [-2, 1], "{rush: -2}"), "RE": ("DL", [2, 1], "{rush: 2}")}
FLAT = {"RB": route("RB", [-3, -5], [-9, 0], [-14, 1], settle=True)}
CURL = {"WR": route("WR", [14, -1], [14, 13], [13, 11], settle=True)}
READS = "[{drop: 7}, {wait: 1.8}, {progression: [WR, RB]}]"
SPY = {"DL": ("DL", [0, 1], "wait")}  # so that he does not run
SITTING = {"CB": ("CB", [14, 6], "[{go: [13, 10.3], settle: true}, wait]")}  # on the curl


def is_thrown_to(scene, role):
    return scene.outcomes()["receiver"] == scene.of(role, "number")


def tick_of(scene, happening):
    events = scene.run_to(30).games["events"]
    return events["tick"][events["happening"] == happening]


def test_he_takes_his_first_read_if_it_is_open_and_else_goes_on():
    offense = passer(READS) | FLAT | CURL
    assert is_thrown_to(Scene(offense, SPY), "WR").mean() > 0.6
    assert is_thrown_to(Scene(offense, SPY | SITTING), "RB").mean() > 0.6


def test_on_third_and_long_he_passes_up_the_check_down():
    def check_downs(**situation):
        offense = passer("[{drop: 7}, {wait: 0.8}, {progression: [RB, WR]}]") | FLAT | CURL
        return is_thrown_to(Scene(offense, SPY, 256, **situation), "RB").mean()

    assert check_downs(down=3, to_go=10) < check_downs(down=3, to_go=1) - 0.15


def test_a_free_rusher_gets_the_ball_out_early():
    offense = passer(READS, (0, -5)) | FLAT | CURL
    calm = tick_of(Scene(offense, SPY), Happening.PASS_FORWARD)
    hot = tick_of(Scene(offense, {"LB": ("LB", [3, 1], "rush")}), Happening.PASS_FORWARD)
    assert len(hot) > 50
    assert hot.mean() < calm.mean() - 4


def test_with_nobody_open_he_throws_it_away_unless_it_is_the_last_chance():
    offense = passer("{progression: [WR]}") | line() | {"WR": ("WR", [14, -1], "wait")}
    defense = ENDS | {"LB": ("LB", [0, 4], "spy"), "S": ("S", [-5, 4], "spy")}
    no_lanes = {"scramble_fear": 5, "scramble_yards": 0}
    outcomes = Scene(offense, defense, tuning=no_lanes).outcomes()
    assert np.mean(outcomes["pass_attempt"] & (outcomes["receiver"] < 0)) > 0.4

    offense["WR"] = route("WR", [14, -1], [13, 10], settle=True)
    scenes = [Scene(offense, defense | SITTING, 256, no_lanes, down=down) for down in (1, 4)]
    early, last = (is_thrown_to(scene, "WR") for scene in scenes)
    assert last.mean() > early.mean() + 0.1


def test_he_runs_when_the_coverage_has_left_him_room():
    offense = passer("{progression: [WR]}") | {"WR": ("WR", [14, -1], "wait")}
    assert Scene(offense, {"S": ("S", [0, 22], "wait")}).outcomes()["qb_scramble"].mean() > 0.9


def test_he_does_not_run_into_a_blitz_that_is_on_its_way():
    def scrambles(**tuning):
        offense = passer("{progression: [WR]}") | {"WR": ("WR", [14, -1], "wait")}
        blitz = {f"D{y}": ("LB", [y, 9], "rush") for y in (-3, 3)}
        return Scene(offense, blitz, 256, tuning).outcomes()["qb_scramble"].mean()

    assert scrambles() < 0.5 * scrambles(closing_fear=0)


def test_a_rusher_drives_his_blocker_back():
    def depth(**tuning):
        scene = Scene(passer() | line() | FLAT, ENDS, tuning=tuning).run_to(2)
        is_blocked = scene.of("RE", "rival") >= 0
        assert is_blocked.mean() > 0.4
        return scene.place("RE").real[is_blocked].mean()

    assert depth() < min(depth(pocket_push=0) - 0.4, -1)


def test_even_a_spare_lineman_cannot_hold_the_pocket_for_five_seconds():
    def untouched(seconds):
        scene = Scene(passer() | line() | FLAT, ENDS).run_to(seconds)
        nearest = np.minimum(scene.gap("LE", "QB"), scene.gap("RE", "QB"))
        return np.mean(scene.is_live & (nearest > 2))

    assert untouched(2.5) > 0.7
    assert untouched(5.2) < 0.15


def test_the_rush_sheds_its_blocks_and_runs_down_a_passer_who_retreats():
    offense = passer("[{go: [0, -36], settle: true}, wait]") | line() | FLAT
    scene = Scene(offense, ENDS, yardline=60).run_to(3)
    assert np.mean([scene.of(end, "rival") >= 0 for end in ENDS]) < 0.05
    gaps = [np.minimum(*(scene.run_to(at).gap(end, "QB") for end in ENDS)) for at in (4, 6)]
    assert gaps[1].mean() < gaps[0].mean() - 1.5
    assert np.median(scene.outcomes()["yards_gained"]) < -10


def test_a_long_throw_into_double_coverage_is_often_intercepted():
    offense = passer("[{wait: 3.4}, {throw: WR}]") | {"WR": route("WR", [14, -1], [14, 70])}
    double = {"CB": ("CB", [14, 6], "{cover: R1}"), "S": ("S", [10, 14], "{zone: right-half}")}
    outcomes = Scene(offense, double, 512).outcomes()
    assert outcomes["interception"].mean() > 0.08
    assert outcomes["complete_pass"].mean() < 0.25


def test_a_throw_backward_is_a_live_ball():
    back = {"RB": ("RB", [12, -10], "block")}
    scene = Scene(passer("[{wait: 0.5}, {throw: RB}]", (0, -3)) | back, {})
    outcomes = scene.outcomes()
    assert not outcomes["pass_attempt"].any()
    assert scene.happened(Happening.LATERAL).all()
    assert 0.3 < outcomes["fumble"].mean() < 1


def test_a_passer_who_is_hit_as_he_throws_often_gets_it_off():
    def sacks(**tuning):
        offense = passer("[{wait: {pressure: 2}}, {throw: RB}]") | FLAT
        return Scene(offense, {"LB": ("LB", [3, 1], "rush")}, 256, tuning).outcomes()["sack"].mean()

    assert 0.1 < sacks() < sacks(release_chance=0) - 0.2


def test_tight_coverage_spoils_a_deep_ball_more_often_than_a_short_one():
    def caught(seconds):
        offense = passer(f"[{{wait: {seconds}}}, {{throw: WR}}]") | {
            "WR": route("WR", [8, -1], [8, 70])
        }
        defense = {"CB": ("CB", [8, 3], "{cover: R1, cushion: 1}")}
        on_target = {"throw_error_per_yard": 0, "long_throw_error": 0}
        return Scene(offense, defense, 512, on_target).outcomes()["complete_pass"].mean()

    assert caught(2.4) < caught(0.8) - 0.08


def test_a_man_who_crosses_the_passers_sight_is_harder_to_hit_than_one_who_stands():
    def scatter(receiver, **tuning):
        offense = passer("[{wait: 2.5}, {throw: WR}]") | {"WR": receiver}
        ball = Scene(offense, {}, 512, tuning).run_to(3.2).games["ball"]
        return ball["land_x"].std()

    crosser = route("WR", [-14, -1], [-14, 8], [30, 8])
    sitter = route("WR", [3, -1], [3, 5], settle=True)
    assert scatter(crosser) > 1.2 * scatter(crosser, lead_error=0)
    assert scatter(sitter) < 1.1 * scatter(sitter, lead_error=0)
