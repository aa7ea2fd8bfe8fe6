import pickle

import pytest

from rushsim.engine.model.codes import Unit
from rushsim.engine.model.units import DEFENSE, OFFENSE
from rushsim.errors import RushsimError
from rushsim.playbook import PlaybookError, data_dir, load_playbook, shipped_playbooks
from rushsim.playbook.checking import check_path


def test_select(folder):
    folder.offense("knee", QB="kneel")
    book = folder.load()
    assert book.select("*", OFFENSE) == book.select("ace", "offense") == ["ace/dive", "ace/hook"]
    assert book.select("ACE/knee, */h*", OFFENSE) == ["ace/hook", "ace/knee"]
    for glob, said in (
        ("ace/dove", "Did you mean ace/dive"),
        ("dive", "Did you mean ace/dive"),
        ("ace/k*", "named exactly: ace/knee"),
        ("base/man", "That is on defense"),
        ("", "No play"),
    ):
        with pytest.raises(RushsimError, match=said):
            book.select(glob, OFFENSE)


def test_with_play_changes_a_copy_and_its_mirrors(folder):
    folder.write("offense/ace/other.yaml", "mirror: dive")
    book = folder.load()
    text = book.source_of("ace/dive").content.decode()
    edited = book.with_play("ace/dive", text.replace("[1, -4]", "[2, -4]"))
    assert edited.plays["ace/hook"] is book.plays["ace/hook"]
    takes = [b.plays["ace/other"].plans["RB"].steps[0].acts[0].across for b in (book, edited)]
    assert takes == [-1, -2]
    with pytest.raises(PlaybookError, match=r"offense/ace/new\.yaml:2: .*RBB") as caught:
        book.with_play("ace/new", text.replace("hand-off: RB", "hand-off: RBB"))
    assert pickle.loads(pickle.dumps(caught.value)).problems == caught.value.problems


def test_its_files_load_as_the_same_playbook(folder, tmp_path):
    book = folder.load().with_play("ace/new", "mirror: hook")
    folder.path = tmp_path / "copy"
    for name, content in book.files.items():
        folder.write(name, content)
    assert folder.load().fingerprint == book.fingerprint


def test_a_folder_extends_the_shipped_book_and_replaces_by_id(folder):
    (folder.path / "playbook.yaml").unlink()
    shipped = load_playbook()
    replaced = next(play for play in shipped.plays.values() if play.family == "zone")
    text = shipped.source_of(replaced.id).content
    file = folder.write(f"{replaced.id.upper()}.YML", text)
    book = folder.load()
    assert book.plays.keys() == {*shipped.plays, "ace/dive", "ace/hook", "base/man"}
    assert book.plays[replaced.id].source == str(file)


def test_a_folder_extends_any_built_in_book_layer_by_layer(folder):
    folder.write("playbook.yaml", "extends: Modern")
    folder.write("call-sheet.yaml", "offense: [{call: ace/dive}]")
    modern, book = load_playbook("modern"), folder.load()
    assert list(book.extended) == ["shipped", "disguises", "modern"]
    assert load_playbook("disguises").plays.keys() < modern.plays.keys() < book.plays.keys()
    mine, *theirs = book.sheet[OFFENSE]
    assert mine.calls == {"ace/dive": 1} and theirs[0] == modern.sheet[OFFENSE][0]
    inherited = next(iter(modern.plays.keys() - load_playbook("disguises").plays.keys()))
    assert book.source_of(inherited) == modern.source_of(inherited)
    for copy in (pickle.loads(pickle.dumps(book)), load_playbook().with_files(book.files)):
        assert copy.fingerprint == book.fingerprint
    folder.write("playbook.yaml", "extends: modren")
    assert "Did you mean modern?" in str(folder.problem())


def test_a_formation_that_breaks_shipped_plays_takes_the_blame(folder):
    (folder.path / "playbook.yaml").unlink()
    base = (folder.path / "formations/base.yaml").read_text()
    file = folder.write("formations/23.yaml", base.replace("LS:", "ROVER:"))
    assert {problem.file for problem in folder.problems()} == {str(file)}


def test_a_stand_alone_book_borrows_only_special_teams(folder):
    borrowed = [p for p in folder.load().plays.values() if p.formation not in ("ace", "base")]
    assert all(play.special for play in borrowed)
    assert {"punt", "field-goal", "kneel"} <= {tag for play in borrowed for tag in play.tags}
    assert {play.side for play in borrowed if play.unit == Unit.KICKOFF} == {OFFENSE, DEFENSE}
    (folder.path / "defense/base/man.yaml").unlink()
    assert "no scrimmage play on defense" in folder.problem().cause


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("loose.yaml", "no place in a playbook"),
        ("callsheet.yaml", "Did you mean call-sheet?"),
        ("offense/loose.yaml", "no place in a playbook"),
        ("offence/ace/x.yaml", "Did you mean offense"),
        ("offense/aec/x.yaml", "Did you mean ace?"),
        ("defense/ace/x.yaml", "Move the play to offense/ace/"),
        ("ace/Dive.yml", "also given by"),
        ("offense/ace/x.yaml.txt", "Rename it to x.yaml"),
        ("offense/ace/a,b.yaml", "cannot be a name"),
    ],
)
def test_no_misplaced_file_is_ignored(folder, name, said):
    folder.write(name, (folder.path / "offense/ace/dive.yaml").read_text())
    assert said in str(folder.problem())


def test_a_run_folder_inside_a_playbook_is_no_part_of_it(folder):
    before = folder.load().fingerprint
    folder.write("out/run.json", "{}")
    folder.write("out/inputs/tuning.yaml", "grip: 6")
    assert folder.load().fingerprint == before


def test_an_accent_is_the_same_however_the_system_spells_it(folder):
    folder.write("offense/ace/plonge\u0301e.yaml", "mirror: dive")
    folder.write("call-sheet.yaml", "offense: [{call: ace/plong\u00e9e}]")
    assert folder.load().sheet[OFFENSE][0].calls == {"ace/plong\u00e9e": 1}


def test_a_wrong_path_is_explained(folder, tmp_path):
    (tmp_path / "empty").mkdir()
    for path, said in (("nowhere", "no playbook"), ("empty", "no YAML"), ("team.yaml", "a file")):
        with pytest.raises(RushsimError, match=said):
            load_playbook(tmp_path / path)


def test_the_shipped_books_pass_the_checks_that_a_users_would():
    assert load_playbook(data_dir("plays")).plays.keys() == load_playbook().plays.keys()
    assert all(load_playbook(name).select("*", OFFENSE) for name in shipped_playbooks())


def test_check_takes_a_folder_or_any_file(folder, tmp_path):
    (tmp_path / "quick.yaml").write_text("quarter_seconds: 60")
    assert check_path(folder.team_file).holds == "team Montréal"
    assert check_path(tmp_path / "quick.yaml").holds == "rule set quick"
    for name in ("offense/ace/dive.yaml", "formations/ace.yaml", "routes.yaml"):
        assert check_path(folder.path / name) == check_path(folder.path)


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("quick.yaml", "quater_seconds: 60", "quick.yaml:1: .*Did you mean quarter_seconds"),
        ("owls.yaml", "name: Owls\nplayers: []", "`abbreviation` is missing"),
        ("speed.yaml", "grid: {seed: [1, 2]}", "is a sweep file"),
        ("dive.txt", "mirror: ace/dive", "End its name in .yaml"),
        ("absent.yaml", None, "no such file"),
    ],
)
def test_check_speaks_of_the_file_that_it_was_given(tmp_path, monkeypatch, name, text, said):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    if text:
        (tmp_path / name).write_text(text)
    with pytest.raises(RushsimError, match=said):
        check_path(f"~/{name}")
