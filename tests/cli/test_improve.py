import pytest
from typer.testing import CliRunner

from rushsim.cli import app
from rushsim.errors import RushsimError
from rushsim.playbook import data_dir, load_playbook

POOR = """\
# He holds the ball far too long
players:
  QB: [drop: 3, wait: 2.5, progression: [RWR]]
  RB: protect   # stays in
  FB: protect
  LG: protect
  C: protect
  RG: protect
  LWR: block
  RWR: {route: {path: [[12, -2]], settle: true}}
"""


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setenv("RUSHSIM_DATA_DIR", str(tmp_path))
    path = tmp_path / "playbook/offense/pro/poor.yaml"
    path.parent.mkdir(parents=True)
    path.write_text(POOR)
    return path


def run(*words):
    return CliRunner().invoke(app, ["playbook", *words], catch_exceptions=False)


def improve(*options):
    return run("improve", "pro/poor", "--against", "2222", "--budget", "20000", *options)


def test_it_prints_the_better_play_and_saves_only_when_told(path):
    shown = improve()
    assert "fresh plays" in shown.stderr and "RB: protect   # stays in" in shown.stdout
    assert [each.read_text() for each in path.parent.iterdir()] == [POOR]
    improve("--save-as", "better")
    assert path.with_name("better.yaml").read_text() == shown.stdout != POOR
    assert path.read_text() == POOR
    improve("--overwrite")
    assert load_playbook(path.parents[2]).source_of("pro/poor").content.decode() == shown.stdout


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--save-as", "curls"], "already a play pro/curls"),
        (["--overwrite", "--playbook", str(data_dir("plays"))], "part of rushsim itself"),
        (["--against", "pro"], "That is on offense"),
        (["--budget", "5"], "at least 20,000"),
        (["--playbook", "nowhere"], "no playbook folder nowhere"),
    ],
)
def test_mistakes_are_refused_before_the_search(path, options, message):
    with pytest.raises(RushsimError, match=message):
        improve(*options)


def test_edit_names_a_wrong_play_before_any_window_opens(path):
    with pytest.raises(RushsimError, match="Did you mean pro/poor"):
        run("edit", "pro/pour")
