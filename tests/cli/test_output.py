"""What the commands print, and how they take their words."""

import re
import sys

import pytest
import typer

import rushsim
from rushsim.cli import app, main
from rushsim.playbook import data_dir

ODD = "caf\udce9\x9b"  # Latin-1, and a control code
odd_names = pytest.mark.skipif(sys.platform != "linux", reason="others refuse such names")


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(*words, status=0):
        monkeypatch.setattr("sys.argv", ["rushsim", *words])
        with pytest.raises(SystemExit) as caught:
            main()
        text = "".join(capsys.readouterr())
        assert caught.value.code == status, text
        assert not re.search("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]", text)
        return text

    return run


def commands(command, words=()):
    yield words
    for name, each in getattr(command, "commands", {}).items():
        yield from commands(each, (*words, name))


def test_every_command_has_help(run):
    for words in commands(typer.main.get_command(app)):
        assert run(*words, "--help").startswith(" ".join(("Usage: rushsim", *words)))


@pytest.mark.parametrize("words", [["sweep"], ["playbook", "draw", "pro/lead"]])
def test_a_missing_argument_or_option_is_named(run, words):
    assert "Missing" in run(*words, status=2)


def test_patterns_are_not_expanded_into_file_names_on_windows(run, monkeypatch):
    given = {}
    monkeypatch.setattr("rushsim.cli.app", lambda **options: given.update(options))
    main()
    assert given["windows_expand_args"] is False


def test_a_tournament_expands_a_pattern_that_the_shell_did_not(run):
    for name in ("alice.py", "bob.py"):
        run("ai", "new", name)
    text = run("tournament", "*.py", "--games", "2", "--rules", "short-quarters", "--workers", "1")
    assert "alice" in text and "bob" in text


def test_a_teams_names_cannot_command_the_terminal(run, tmp_path):
    text = (data_dir("assets") / "teams/harbor.yaml").read_text(encoding="utf-8")
    text = re.sub(r"(?m)^name: .*", lambda _: r'name: "\e]0;x\a\nOwls"', text)
    text = re.sub(r"(?m)^abbreviation: .*", lambda _: r'abbreviation: "\ec\0"', text)
    (tmp_path / "team.yaml").write_text(text, encoding="utf-8")
    assert r"team \x1b]0;x\x07 Owls." in run("playbook", "check", "team.yaml")
    words = ["--home-team", "team.yaml", "--rules", "short-quarters", "--out", "out"]
    assert r"at \x1b]0;x\x07 Owls" in run("sim", "games", *words)
    played = rushsim.open_run("out")
    assert "\x1b" not in str(rushsim.box_score(played.plays.to_pylist(), played.teams()))


@odd_names
def test_files_with_odd_names_are_played(run, tmp_path):
    (tmp_path / ODD / "pro").mkdir(parents=True)
    (tmp_path / ODD / f"pro/{ODD}.yaml").write_text('mirror: draw\ndescription: "\\e[2J"')
    (tmp_path / f"{ODD}.yaml").write_text("downs: 3")
    assert "not UTF-8" in run("playbook", "check", ODD)
    assert r"pro/caf\xe9\x9b" in run("playbook", "list", "--playbook", ODD)
    assert r"caf\xe9\x9b" in run("playbook", "check", f"{ODD}x", status=1)
    run("ai", "new", "mine.py")
    (tmp_path / "mine.py").rename(f"{ODD}.py")
    words = ["--playbook", ODD, "--rules", f"{ODD}.yaml", "--offense-ai", f"{ODD}.py", "--csv"]
    words += ["--offense", f"pro/{ODD}", "--defense", "23/pinch", "--out", f"{ODD}-out"]
    run("sim", "plays", *words, "--tracking")
    run("sim", "plays", *words, "--tracking", "--resume")
    assert set(rushsim.open_run(f"{ODD}-out").plays["offense_play"].to_pylist()) == {
        r"pro/caf\xe9\x9b"
    }
    run("watch", f"{ODD}-out", "--export", f"{ODD}.png")
    run("playbook", "draw", "pro/caf*", "--playbook", ODD, "--out", f"{ODD}-sheet.png")


@odd_names
def test_odd_file_names_label_a_tournament_and_a_sweep(run, tmp_path):
    run("ai", "new", "mine.py")
    (tmp_path / "mine.py").rename(f"{ODD}.py")
    words = ["--games", "2", "--rules", "short-quarters", "--workers", "1", "--csv"]
    assert r"caf\xe9" in run("tournament", f"{ODD}.py", "baseline", *words, "--out", "out")
    (tmp_path / f"{ODD}.yaml").write_text("downs: 3")
    grid = {"rules": [f"{ODD}.yaml", "standard"]}
    assert r"caf\xe9" in str(rushsim.sweep(grid, offense="pro/draw", reps=1, out="swept"))


def test_the_version_is_printed_and_no_window_opens(run):
    assert run("--version") == f"rushsim {rushsim.__version__}\n"
