import pytest

from rushsim.errors import RushsimError
from rushsim.playbook import data_dir, load_playbook
from rushsim.playbook.editing import arranging, starters
from rushsim.playbook.editing.draft import Draft
from rushsim.playbook.editing.saving import ChangedOnDiskError, open_folder
from rushsim.playbook.editing.trees import outline, put
from tests.playbook.conftest import Folder

FILE = "offense/pro/mine.yaml"
MINE = b"""\
# a note
players:
  QB:
    - drop: 6  # quick
    - progression: [RWR, LWR]
  RB: protect
  FB: protect
  LG: protect
  C: protect
  RG: protect
  LWR: [route: go]
  RWR: [route: {path: [[15, 5], [20, 5]]}]
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / FILE).parent.mkdir(parents=True)
    (tmp_path / FILE).write_bytes(MINE)
    return tmp_path


@pytest.fixture
def draft(folder):
    return Draft(open_folder(folder), "pro/mine")


def edit(draft, value, *address):
    draft.change(draft.sketch.with_tree(put(draft.sketch.tree, ("players", *address), value)))


def test_undo_and_redo_bring_back_the_very_bytes(draft):
    edit(draft, "7", "qb", 0, "drop")
    deeper = MINE.replace(b"drop: 6", b"drop: 7")
    assert draft.unsaved == {FILE: deeper}
    draft.undo()
    assert (draft.texts.play, draft.unsaved, draft.can_undo) == (MINE, {}, False)
    draft.redo()
    assert (draft.texts.play, draft.can_redo) == (deeper, False)


def test_a_problem_points_at_its_box_and_stops_a_save(draft, folder):
    edit(draft, "C", "qb", 1, "progression", 0)
    ((problem, places),) = draft.faults
    assert "not an eligible receiver" in problem.cause
    assert places == [("QB", outline(draft.sketch.tree, "QB")[2])]
    with pytest.raises(RushsimError, match="cannot be saved yet"):
        draft.save(folder)
    assert (folder / FILE).read_bytes() == MINE


def test_a_player_on_top_of_another_is_a_problem_of_his_stance(draft):
    sketch = draft.sketch
    draft.change(sketch.with_stance("FB", sketch.stance("RB")))
    assert [(role, node.kind) for role, node in draft.faults[0].places] == [("FB", "stance")]


def test_a_file_changed_on_disk_is_overwritten_only_when_asked(draft, folder):
    edit(draft, "7", "qb", 0, "drop")
    (folder / FILE).write_bytes(MINE + b"# theirs\n")
    with pytest.raises(ChangedOnDiskError):
        draft.save(folder)
    assert (folder / FILE).read_bytes().endswith(b"# theirs\n")
    draft.save(folder, overwrite=True)
    edit(draft, "8", "qb", 0, "drop")
    draft.save(folder)
    assert (folder / FILE).read_bytes() == MINE.replace(b"drop: 6", b"drop: 8")


def test_a_new_play_does_not_replace_a_file_that_has_since_appeared(tmp_path):
    book = open_folder(tmp_path)
    first, second = (starters.new_play(book, book.formations["pro"], "twin") for _ in range(2))
    first.save(tmp_path)
    with pytest.raises(ChangedOnDiskError):
        second.save(tmp_path)


def test_a_failed_save_leaves_the_old_file_and_no_litter(draft, folder, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    edit(draft, "7", "qb", 0, "drop")
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(RushsimError, match="No space left"):
        draft.save(folder)
    assert [path.read_bytes() for path in folder.rglob("*") if path.is_file()] == [MINE]
    assert draft.unsaved


def test_a_shipped_play_is_saved_to_the_users_folder_and_never_the_package(tmp_path):
    draft = Draft(load_playbook(), "pro/curls")
    edit(draft, "block", "c")
    with pytest.raises(RushsimError, match="part of rushsim itself"):
        draft.save(data_dir("plays"))
    draft.save(tmp_path / "new")
    assert load_playbook(tmp_path / "new").play("pro/curls").fingerprint == draft.play.fingerprint


def test_an_edit_changes_the_fingerprint_of_that_play_alone(draft, folder):
    before = {key: play.fingerprint for key, play in draft.playbook.plays.items()}
    edit(draft, "7", "qb", 0, "drop")
    draft.save(folder)
    after = load_playbook(folder).plays
    assert [key for key in before if after[key].fingerprint != before[key]] == ["pro/mine"]


def test_a_mirror_written_out_runs_as_the_mirror_did():
    book = load_playbook()
    for play in book.plays.values():
        draft = starters.mirror_of(book, play, "flipped")
        linked = draft.play
        draft.change(draft.sketch.with_tree(draft.sketch.tree | {"version": "1"}))
        assert not draft.faults, play.id
        assert (draft.play.mirror, linked.mirror) == (None, play.id)
        assert (draft.play.fingerprint, draft.play.tags) == (linked.fingerprint, linked.tags), (
            play.id
        )


def test_every_formation_can_start_a_play_and_a_formation(tmp_path):
    book = load_playbook()
    for formation in book.formations.values():
        assert starters.new_play(book, formation, "My Play").play.id == f"{formation.name}/my-play"
    draft = starters.new_formation(book, book.formations["split"], "other", mirrored=True)
    sketch = draft.sketch.renamed("LTE", "Y")
    draft.change(sketch.with_stance("Y", sketch.stance("Y") | {"at": ["-9", "-1"]}))
    draft.save(tmp_path)
    lineup = load_playbook(tmp_path).play("other/base").lineup
    assert lineup.spots[lineup.roles.index("Y")] == (-9, -1)


@pytest.mark.parametrize("name", ["", "../up", "a/b", "con", ".hidden", "x" * 41, "CURLS"])
def test_a_bad_or_taken_name_is_refused(name):
    book = load_playbook()
    with pytest.raises(RushsimError):
        starters.new_play(book, book.formations["pro"], name)


def test_a_step_after_an_endless_one_gives_it_a_time_out(draft):
    tree, node = arranging.add_step(
        draft.sketch.tree, "RB", outline(draft.sketch.tree, "RB")[1], {"route": "flat"}
    )
    draft.change(draft.sketch.with_tree(tree))
    assert not draft.faults
    assert b"  RB:\n    - {protect, timeout: 1}\n    - route: flat\n  FB:" in draft.texts.play
    assert arranging.shifted(tree, "RB", node, 1) is None
    assert arranging.shifted(tree, "RB", node, -1)[0]["players"]["rb"][0] == {"route": "flat"}


def test_what_is_added_to_a_step_can_be_deleted_again(draft):
    sketch = draft.sketch
    found = arranging.additions(sketch, "QB", outline(sketch.tree, "QB")[1])
    assert list(found) == ["branch", "until", "time-out", "abort"]
    for name in ("branch", "until", "abort"):
        tree, node = found[name][1]()
        assert sketch.with_tree(tree).checked().fingerprint != draft.play.fingerprint
        assert arranging.deleted(tree, "QB", node)[0] == sketch.tree


WORDY = {
    "offense": {
        "QB": "[{option: RB, key: right-end}, pump: LWR, throw: RWR]",
        "RB": "[shift: [-6, -5], take: [1, -4], route: out]",
        "FB": "[{block, leave: left-backer, until: blitz}, {double: LG}]",
        "LG": "[{pull: [4, 2], man: right-safety}]",
        "RWR": "[motion: [0, -9], {route: out, until: {covered: inside}}]",
        "LWR": "[{block, man: left-corner}]",
    },
    "defense": {
        "LE": "[stunt: RE]",
        "LLB": "[shift: [-1, 2], {cover: L3, leverage: outside}]",
        "RS": "[line-up: 8, stunt: RLB]",
    },
}


@pytest.fixture
def wordy(tmp_path):
    """A book with `ace/test` and `base/test`, which use the words that name a man or a side."""
    files = Folder(tmp_path)
    files.offense(**WORDY["offense"])
    files.defense(**WORDY["defense"])
    return files.load()


@pytest.mark.parametrize("formation", ["ace", "base"])
def test_a_mirror_written_out_keeps_its_men_and_sides(wordy, formation):
    draft = starters.mirror_of(wordy, wordy.plays[f"{formation}/test"], "flipped")
    assert draft.sketch.checked().fingerprint == draft.play.fingerprint
    assert draft.play.fingerprint != wordy.plays[f"{formation}/test"].fingerprint


@pytest.mark.parametrize("role", ["RB", "LG", "LWR", "RE"])
def test_a_renamed_role_is_renamed_wherever_a_step_names_it(wordy, role):
    sketch = Draft(wordy, "base/test" if role == "RE" else "ace/test").sketch
    assert sketch.renamed(role, "MIKE").checked().layout.acts == sketch.checked().layout.acts


def test_handles_are_at_the_points_that_the_file_gives(wordy):
    handles = Draft(wordy, "ace/test").sketch.handles
    assert {("LG", "point", (4, 2)), ("RWR", "early", (0, -9))} < {
        (handle.role, handle.kind, handle.at) for handle in handles
    }
