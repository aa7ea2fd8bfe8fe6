import pytest

from rushsim.engine.model import book
from rushsim.engine.model.codes import Overtime
from rushsim.errors import RushsimError
from rushsim.playbook import load_rules, load_tuning, shipped_rules


def test_a_rule_file_gives_only_what_differs(folder, tmp_path):
    file = tmp_path / "ours.yml"
    file.write_text('Quarter-Seconds: "120"\novertime: none\nkicks: no\n')
    changed = {"quarter_seconds": 120, "overtime": "none", "kicks": False}
    assert load_rules(file).values == load_rules().values | changed
    assert load_rules(file) == load_rules().replace(**changed)
    compiled = folder.compile(rules=file).record[0]["rules"]
    assert (compiled["overtime"], compiled["kicks"], compiled["downs"]) == (Overtime.NONE, False, 4)


def test_every_shipped_rule_set_fills_the_engines_rules():
    assert len(shipped_rules()) >= 3
    for name in shipped_rules():
        assert load_rules(name).values.keys() == book.RuleValues.__annotations__.keys()


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"quarter_secs": 60}, "Did you mean quarter_seconds"),
        ({"downs": 0}, "at least 1"),
        ({"downs": 2.5}, "whole number"),
        ({"overtime": "sudden"}, "sudden-death"),
    ],
)
def test_replace_checks_its_changes(changes, said):
    with pytest.raises(RushsimError, match=said):
        load_rules().replace(**changes)


def test_tuning_overrides_reach_the_record(folder):
    name, value = next(iter(load_tuning().items()))
    tuning = folder.compile(tuning={name: value + 1}).record[0]["tuning"]
    assert tuning[name] == pytest.approx(value + 1)
    with pytest.raises(RushsimError, match=f"Did you mean {name}"):
        load_tuning({name + "x": 1})
    with pytest.raises(RushsimError, match="number"):
        load_tuning({name: float("inf")})


@pytest.mark.parametrize("given", [{"grip": -1}, {"grip": float("nan")}, {"sprint_seconds": 0}])
def test_a_tuning_value_that_would_break_the_engine_is_refused(given):
    with pytest.raises(RushsimError, match="of at least"):
        load_tuning(given)


def test_a_rule_file_can_tune_the_engine_and_a_caller_has_the_last_word(folder, tmp_path):
    file = tmp_path / "ice.yaml"
    file.write_text("tuning:\n  Grip: 3\n  braking: 4\n")
    tuning = folder.compile(rules=file, tuning={"braking": 5}).tuning
    assert tuning == load_tuning({"grip": 3, "braking": 5})
    assert load_rules(file).fingerprint != load_rules().fingerprint
    file.write_text("tuning:\n  grip: 3\n  brakng: 4\n")
    with pytest.raises(RushsimError, match=r"ice.yaml:3: .*Did you mean braking"):
        load_rules(file)


def test_the_clock_rules_shrink_with_the_quarter_and_grow_no_further_than_the_standard():
    short, long = load_rules().with_quarters(300), load_rules("arcade").with_quarters(1800)
    assert (short.normal_seconds, short.warning_seconds, short.overtime_seconds) == (11, 40, 300)
    assert (long.normal_seconds, long.warning_seconds) == (33, 120)
    assert long.tuning == load_rules("arcade").tuning
