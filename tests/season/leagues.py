"""A league that is quick to play: four teams, one pair of formations and one-minute quarters."""

from functools import cache

from tests.ai.conftest import copy_playbook

TEAMS = ["bayou", "timber", "ridge", "glacier"]


@cache
def _playbook(base):
    return copy_playbook(base / "league-book", ["pro/*"], ["23/*"])


def small_league(tmp_path_factory):
    playbook = _playbook(tmp_path_factory.getbasetemp())
    return {"teams": TEAMS, "playbook": playbook, "quarter_seconds": 60}
