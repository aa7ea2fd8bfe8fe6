"""A cached piece depends on what the scout used, without being told."""

from dataclasses import replace

import pytest

import rushsim
from rushsim import Scout


@pytest.fixture(scope="module")
def scouts(book):
    playbook = book.playbooks[0]
    lead = playbook.source_of("pro/lead").content.decode()
    rules = rushsim.load_rules("short-quarters")

    def scout(playbook=None, rules=rules):
        return Scout(rushsim.compile_book(playbook, rules=rules), workers=2)

    return {
        "usual": scout(),
        "clock": scout(rules=rules.replace(quarter_seconds=100)),
        "downs": scout(rules=rules.replace(downs=3)),
        "curls": scout(playbook.with_play("pro/curls", lead)),
        "draw": scout(playbook.with_play("pro/draw", lead)),
        "sides": replace(scout(), sides=("offense",)),
    }


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr("rushsim.training.model_cache.cache_dir", lambda: tmp_path)


def builds(scout, work, name="piece"):
    built = []
    scout.cached(name, [], lambda: built.append(work(scout)) or {"v": 1})
    return bool(built)


def curls(scout, **keywords):
    return scout.run_rows("pro/curls", "23/pinch", 0, **keywords)


@pytest.mark.parametrize(
    ("work", "matters"),
    [
        (lambda scout: scout.run_games(1), "clock downs curls draw"),
        (lambda scout: scout.run_rows(None, "23/pinch", 0), "clock downs curls draw"),
        (curls, "downs curls"),
        (lambda scout: curls(scout, switch_to="pro/draw"), "downs curls draw"),
        (lambda scout: scout.each("", [0, 1], lambda _: curls(scout)), "downs curls"),
        (lambda scout: builds(scout, curls, "inner"), "downs curls"),
        (lambda scout: scout.rules, "clock downs"),
        (lambda scout: scout.playbook, "curls draw"),
        (lambda scout: scout.sides, "sides"),
    ],
)
def test_what_was_used_counts_and_nothing_else(scouts, work, matters):
    builds(scouts["usual"], curls, "inner")
    assert builds(scouts["usual"], work)
    assert [name for name, scout in scouts.items() if builds(scout, work)] == matters.split()
    assert not any(builds(scout, work) for scout in scouts.values())


def test_the_call_sheet_counts_after_games(scouts, tmp_path):
    sheet = (rushsim.playbook.data_dir("plays") / "call-sheet.yaml").read_text()
    (tmp_path / "book").mkdir()
    changed = sheet.replace("to_goal: {min: 34}", "to_goal: {min: 44}", 1)
    assert changed != sheet
    (tmp_path / "book/call-sheet.yaml").write_text(changed)
    other = Scout(rushsim.compile_book(tmp_path / "book", rules="short-quarters"))
    for scout in (scouts["usual"], other):
        assert builds(scout, lambda scout: scout.run_games(1))


def test_a_sparring_partner_s_code_counts(scouts, tmp_path):
    file = tmp_path / "partner.py"
    text = "import rushsim\nclass P(rushsim.Coach):\n    def review(self, view): pass\n"
    found = []
    for ending in ("", "", "LEVEL = 2"):
        file.write_text(text + ending)
        found.append(builds(scouts["usual"], lambda scout: curls(scout, opponent=file)))
    assert found == [True, False, True]
