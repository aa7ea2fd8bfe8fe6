import numpy as np
import pytest

import rushsim
from rushsim.engine.model.codes import Happening
from tests.field import BOOK, Film, family, outcomes, play_games, play_out, tagged

PLAYBOOK = BOOK().playbooks[0]


def yards(*args, **keywords):
    return outcomes(*args, **keywords)["yards_gained"].mean()


def test_a_blitz_gets_more_sacks_and_gives_up_more_when_beaten():
    blitz = outcomes(tagged("pass"), family("blitz"), 60)
    coverage = outcomes(tagged("pass"), family("man") + family("zone"), 30)
    assert blitz["sack"].mean() > 1.2 * coverage["sack"].mean()
    after = [
        plays["yards_after_catch"][plays["complete_pass"]].mean() for plays in (blitz, coverage)
    ]
    assert after[0] > after[1] + 0.5


def test_deep_zones_allow_short_passes_and_stop_long_ones():
    deep, shallow = ["2222/cover-4", "31/quarters"], ["2222/cover-2", "31/cover-2"]
    long = ["split/verticals", "pro/post-go"]
    plays = [outcomes(long, defenses, 1500) for defenses in (deep, shallow)]
    bombs = [np.mean(each["complete_pass"] & (each["air_yards"] >= 20)) for each in plays]
    assert bombs[0] < 0.6 * bombs[1]
    assert yards(tagged("quick"), deep, 500) > yards(tagged("quick"), shallow, 500) + 0.5


def test_play_action_pulls_linebackers_up():
    def depth(play):
        return Film(play_out(play, "2222/cover-2", 100, film=True)).moved(18)[:, 10:12].real.mean()

    assert depth("pro/flood-right") < -0.5
    assert depth("pro/curls") > 0.5


def test_a_screen_beats_a_blitz():
    against_blitz = yards(tagged("screen"), family("blitz"), 150)
    assert against_blitz > yards(tagged("screen"), family("zone") + family("run-stop"), 75) + 1.2
    assert against_blitz > yards("*", family("blitz"), 20) + 0.4


def test_removing_a_blocker_hurts_the_run_behind_him():
    text = PLAYBOOK.source_of("split/inside-zone").content.decode()
    assert "RG: [block]" in text
    gone = PLAYBOOK.with_play(
        "split/inside-zone", text.replace("RG: [block]", "RG: [go: [25, -20]]")
    )
    book = rushsim.compile_book(gone)
    assert yards("split/inside-zone", reps=60, book=book) < yards("split/inside-zone", reps=60) - 1


@pytest.mark.parametrize("rating", ["speed", "power", "skill"])
@pytest.mark.parametrize("kind", ["run", "pass"])
def test_each_rating_helps_both_sides(rating, kind):
    better = rushsim.load_team("harbor").adjusted(**{rating: 20})
    level = yards(tagged(kind), reps=80)
    assert yards(tagged(kind), reps=80, book=rushsim.compile_book(home_team=better)) > level + 0.15
    assert yards(tagged(kind), reps=80, book=rushsim.compile_book(away_team=better)) < level - 0.15


def test_a_clearly_better_team_wins_clearly_more():
    _, finals = play_games(300, rushsim.compile_book(away_team="capital"))
    assert np.mean(finals["score"][:, 1] > finals["score"][:, 0]) > 0.7


@pytest.mark.parametrize(
    ("offense", "defense"),
    [
        ("power/toss-right", "2222/overload"),
        ("power/counter-left", "23/cloud"),
        ("power/mesh", "31/cover-1"),
    ],
)
def test_a_mirrored_matchup_gives_the_same_distribution(offense, defense, tmp_path):
    # Left and right are filled by different men, so they are made equal.
    team = rushsim.load_team("harbor").source.content.decode().splitlines()
    same = [
        line.split("speed")[0] + "speed: 65, power: 65, skill: 70}" if "speed" in line else line
        for line in team
    ]
    (tmp_path / "even.yaml").write_text("\n".join(same))
    playbook, twins = PLAYBOOK, []
    for play in (offense, defense):
        twins.append(f"{play}-mirrored")
        head = f"family: {PLAYBOOK.plays[play].family}\n" if play == defense else ""
        playbook = playbook.with_play(twins[-1], f"{head}mirror: {play}\n")
    book = rushsim.compile_book(playbook, None, tmp_path / "even.yaml", tmp_path / "even.yaml")
    gains = [
        outcomes(*pair, 4000, book=book)["yards_gained"] for pair in ((offense, defense), twins)
    ]
    shares = [np.searchsorted(np.sort(gain), np.arange(-10, 76)) / len(gain) for gain in gains]
    assert abs(shares[0] - shares[1]).max() < 0.044  # Kolmogorov-Smirnov at 0.1%


TRICKS = {
    "straight for the sideline": lambda seconds, y: (
        0 * y + 0.15 + 2 * (abs(y) > 24),
        1.0 * (abs(y) <= 24),
    ),
    "at an angle": lambda seconds, y: (0 * y + 0.6, -0.8 * (abs(y) <= 25)),
    "zig-zag": lambda seconds, y: (0 * y + 0.7, np.where(seconds % 1.6 < 0.8, 0.7, -0.7)),
    "loop backwards": lambda seconds, y: (
        -np.cos(np.minimum(seconds, 3)),
        np.sin(np.minimum(seconds, 3)),
    ),
}


@pytest.mark.parametrize("trick", TRICKS)
@pytest.mark.parametrize(("plays", "role"), [("run", "carrier"), ("pass", "QB")])
def test_no_trick_beats_a_called_run(trick, plays, role):
    class Trickster(rushsim.BatchCoach):
        wake_at = rushsim.EVERY_TICK

        def adjust(self, views, orders):
            rows = (views.holder >= (1 if role == "carrier" else 0)) & (views.holder < 8)
            views, orders = views[rows], orders[rows]
            seconds = np.maximum(views.tick - (12 if role == "carrier" else 0), 0) / 10
            x, y = TRICKS[trick](seconds, views.ball[:, 1])
            orders.steer(views.holder, x, y)
            orders.hold(views.holder)

    log = play_out(tagged(plays), reps=2, coach=Trickster, film=True)
    assert log.plays["outcome"]["yards_gained"].mean() < yards(tagged("run"), reps=20)
    film = Film(log)
    assert np.nanmax(film.speed) < 11.5
    assert np.nanpercentile(abs(film.acceleration), 99) < 10


def test_everything_that_can_happen_on_a_play_does():
    seen = set(play_out(reps=30, yardline=3).events["event"]["happening"])
    seen |= set(play_out(reps=30, yardline=80).events["event"]["happening"])
    expected = {each for each in Happening if each <= Happening.TOUCHBACK}
    assert expected <= seen


def test_a_rollout_does_not_pull_the_coverage_off_deep_receivers():
    class Bootleg(rushsim.Coach):
        def adjust(self, view):
            return rushsim.Switch("power/boot-left", "QB")

    log = play_out("power/seams", family("man"), 20, coach=Bootleg, film=True)
    film = Film(log)
    is_deep = film.place[film.tick == 30, 8:].real > 25 + 10
    assert is_deep.sum() > 100
    assert np.mean(film.velocity[film.tick == 30, 8:].real[is_deep] > 0) > 0.9


def test_throwing_to_a_blocker_is_no_better_than_the_run():
    class Popper(rushsim.Coach):
        wake_at = (8,)

        def adjust(self, view):
            return rushsim.Throw("RWR") if view.can_throw else None

    runs = ["pro/lead", "pro/sweep-right", "split/inside-zone"]
    popped = outcomes(runs, reps=10, coach=Popper)
    assert popped["pass_attempt"].mean() > 0.9
    assert popped["yards_gained"].mean() < yards(runs, reps=10) - 1
