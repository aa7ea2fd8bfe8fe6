import json

import numpy as np
import pytest

import rushsim
from tests.field import BOOK, Film, play_out

LINE = {"QB": ("QB", 0, -5), "LG": ("OL", -1.5, -0.6), "RG": ("OL", 1.5, -0.6)}
FORMATIONS = {
    "doubles": {
        "C": ("OL", 0),
        "A": ("WR", -20),
        "B": ("TE", -11),
        "D": ("RB", 11),
        "E": ("WR", 20),
    },
    "quads": {"C": ("OL", 0), "A": ("TE", 10), "B": ("WR", 15), "D": ("RB", 20), "E": ("WR", 25)},
    "empty": {"A": ("WR", -24), "B": ("TE", -12), "C": ("TE", 8), "D": ("RB", 16), "E": ("WR", 25)},
}


def stances(receivers, defense, **situation):
    """[calls, 16] mean places at the snap, from the ball."""
    cast = LINE | {role: (*man, -0.7) for role, man in receivers.items()}
    players = {role: {"position": man[0], "at": man[1:]} for role, man in cast.items()}
    files = {
        "formations/odd.yaml": {"side": "offense", "players": players},
        "offense/odd/stand.yaml": {"players": dict.fromkeys(cast, "wait")},
    }
    contents = {name: json.dumps(data).encode() for name, data in files.items()}
    book = rushsim.compile_book(BOOK().playbooks[0].with_files(contents))
    log = play_out("odd/stand", f"{defense}/*", 20, book=book, film=True, **situation)
    film = Film(log)
    places = film.place[film.snaps[np.argsort(log.plays["game_id"])]].reshape(8, 20, -1)
    return places.mean(axis=1) - log.plays["situation"]["yardline"][0]


@pytest.mark.parametrize("defense", ["23", "31", "2222", "2231"])
@pytest.mark.parametrize("offense", FORMATIONS)
def test_every_split_receiver_has_a_man_over_him_whatever_the_call(offense, defense):
    places = stances(FORMATIONS[offense], defense)
    assert abs(places - places.mean(axis=0)).max() < 0.2
    attackers, defenders = np.split(places[0].imag, 2)
    split = attackers[abs(attackers) > 6]
    assert abs(split[:, None] - defenders).min(axis=1).max() < 5.5
    assert np.sum(abs(defenders) < 6) >= 2, "somebody stays for the passer"


def test_the_corners_take_the_fastest_receivers_wherever_they_stand():
    inside = {"C": ("OL", 0), "A": ("TE", -24), "B": ("WR", -10), "D": ("WR", 10), "E": ("TE", 24)}
    roles = BOOK().playbooks[0].formations["2222"].roles
    corners = stances(inside, "2222")[0, [8 + roles.index(role) for role in ("LCB", "RCB")]]
    assert corners.imag == pytest.approx([-10, 10], abs=0.3)


def test_the_defense_is_shallower_at_the_goal_line():
    deepest = [stances(FORMATIONS["doubles"], "23", yardline=at)[0].real.max() for at in (50, 98)]
    assert deepest[0] > 10
    assert deepest[1] < 7


def test_a_lone_safety_stays_near_the_ball_against_four_on_one_side():
    roles = BOOK().playbooks[0].formations["23"].roles
    assert abs(stances(FORMATIONS["quads"], "23")[0, 8 + roles.index("FS")].imag) < 4
