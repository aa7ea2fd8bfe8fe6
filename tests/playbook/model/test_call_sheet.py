import itertools

import numpy as np
import pytest

from rushsim.engine.model.book import CLOCK_PAGE
from rushsim.engine.model.codes import Fact, Stage, TempoCode, Unit
from rushsim.engine.model.units import DEFENSE, HOME, OFFENSE
from rushsim.playbook import compile_book, load_rules
from rushsim.playbook.model.call_sheet import UNITS_AT


def odds(book, page, **given):
    """Each answer's chance, as the engine would read the sheet."""
    record = book.record[0]
    facts = np.array([given.get(fact.name.lower(), 0) for fact in Fact])
    first, count = record["pages"][HOME, page]
    rows = record["sheet_rows"][first : first + count]
    row = rows[((rows["low"] <= facts) & (facts <= rows["high"])).all(axis=1)][0]
    calls = record["sheet_calls"][row["first_call"] :][: row["calls"]]
    assert calls["share"][-1] == 1
    names = [TempoCode(n) if page == CLOCK_PAGE else book.ids[n] for n in calls["answer"]]
    return dict(zip(names, np.diff(calls["share"], prepend=0), strict=True))


def test_the_first_fitting_row_shares_its_weights(folder):
    folder.offense("draw", head="tags: [long]", QB="carry")
    folder.offense("knee", QB="kneel")
    folder.write(
        "call-sheet.yaml",
        """
        offense:
          - {when: {down: 3, to-go: {min: 7}}, call: {tag:pass: 3, tag:run: 1}}
          - {when: {stage: [scrimmage, try], lead: [1, 8]}, call: ace/knee}
          - {call: "*"}
        defense:
          - call: family:man
        clock:
          - {when: {has_ball: no, timeouts: {min: 1}}, call: time_out}
        """,
    )
    book = folder.compile()
    expected = {"ace/hook": 0.75, "ace/dive": 0.125, "ace/draw": 0.125}
    assert odds(book, OFFENSE, down=3, to_go=7, lead=3) == pytest.approx(expected)
    assert odds(book, OFFENSE, stage=Stage.TRY, lead=8) == {"ace/knee": 1}
    assert odds(book, OFFENSE, down=3, to_go=6).keys() == expected.keys()
    assert odds(book, DEFENSE) == {"base/man": 1}
    assert odds(book, CLOCK_PAGE, timeouts=2) == {TempoCode.TIME_OUT: 1}


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("{call: ace/dove}", "Did you mean ace/dive"),
        ("{call: base/man}", "No play on offense"),
        ("{call: {tag: run}}", "with no space"),
        ("{call: {ace/dive: 0}}", "calls nothing"),
        ("{when: {stage: kickoff}, call: ace/dive}", "cannot be called at stage kickoff"),
        ("{when: {dwn: 1}, call: ace/dive}", "Did you mean down?"),
        ("{when: {down: [3, 1]}, call: ace/dive}", "Write [1, 3]"),
        ("{when: {urgency: hury}, call: ace/dive}", "Did you mean hurry?"),
        ("{when: {urgency: [too-late, hurry]}, call: ace/dive}", "Write [hurry, too-late]"),
        ("{when: {down: [1, 2, 3]}, call: ace/dive}", "[low, high]"),
        ("{when: {unit: punt}, call: ace/dive}", "only for the defense page"),
        ("{when: {down: 1}}", "`call` is missing"),
    ],
)
def test_a_bad_row_is_named(folder, row, said):
    folder.write("call-sheet.yaml", f"offense:\n  - call: ace/dive\n  - {row}\n")
    assert folder.problem().line == 3
    assert said in str(folder.problem())


def test_every_stage_and_unit_has_a_legal_answer(folder):
    for book, stage in itertools.product((folder.compile(), compile_book()), Stage):
        plays = book.playbooks[HOME].plays
        for down, to_goal in itertools.product((1, 4), (2, 25, 75)):
            facts = {"stage": stage, "down": down, "to_go": 2, "to_goal": to_goal, "quarter": 1}
            assert {plays[key].unit for key in odds(book, OFFENSE, **facts)} <= {*UNITS_AT[stage]}
            for unit in UNITS_AT[stage]:
                allowed = {unit} if unit == Unit.KICKOFF else {unit, Unit.SCRIMMAGE}
                assert {plays[k].unit for k in odds(book, DEFENSE, unit=unit, **facts)} <= allowed
        assert odds(book, CLOCK_PAGE, stage=stage)


def test_a_books_own_kickoff_replaces_the_shipped_one(folder):
    ace = (folder.path / "formations/ace.yaml").read_text()
    folder.write("formations/tee.yaml", ace + "unit: kickoff\n")
    for name, kick in (("long", "kickoff"), ("short", "onside")):
        text = folder.offense(QB=f"[kick: {kick}]").read_text()
        folder.write(f"special/tee/{name}.yaml", text)
    folder.offense()
    assert odds(folder.compile(), OFFENSE, stage=Stage.KICKOFF) == {"tee/long": 1}


def test_without_kicks_no_kick_is_called():
    book = compile_book(rules=load_rules("no-kicks"))
    for stage, to_goal in itertools.product(Stage, (10, 80)):
        called = odds(book, OFFENSE, stage=stage, down=4, to_go=9, to_goal=to_goal, quarter=1)
        assert {book.playbooks[HOME].plays[key].unit for key in called} == {Unit.SCRIMMAGE}
