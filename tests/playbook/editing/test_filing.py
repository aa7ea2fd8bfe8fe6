"""Renaming, deleting, the call sheet, and mending a folder that does not load."""

import pytest

from rushsim import RushsimError, load_playbook
from rushsim.playbook.editing import filing, starters
from rushsim.playbook.editing.draft import Draft
from rushsim.playbook.editing.mending import Mending, as_suggested
from rushsim.playbook.editing.saving import ChangedOnDiskError, open_folder, save_files
from rushsim.playbook.editing.sheet import SheetDraft

SHIPPED = load_playbook()
FLOOD = "# my notes\n" + SHIPPED.source_of("pro/flood-right").content.decode()
SHEET = """\
# My sheet
offense:
  # openers
  - {when: {down: 1}, call: wide/shot}  # every time
  - when: {down: 2}
    call:
      Wide/Shot: 3  # mostly
      wide/shot-left: 2  # or the other way
      pro/lead: 1  # or this
  - {when: {down: 3}, call: [wide/*, "*/sh*"]}
defense:
  - call: 23/*  # always
"""
FILES = {
    "formations/wide.yaml": "# my own\n"
    + SHIPPED.source_at(SHIPPED.formations["pro"].source).content.decode(),
    "formations/wide-left.yaml": "mirror: wide  # flipped\n",
    "offense/wide/shot.yml": FLOOD,
    "offense/wide/shot-left.yaml": "mirror: shot  # the other way\n",
    "wide-left/back.yaml": "mirror: wide/shot\n",
    "offense/wide/notes.txt": "not a play",
    "call-sheet.yaml": SHEET,
}
SAVED_AS = {
    "plain": str.encode,
    "windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "powershell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
}


def fill(folder, files, save=str.encode):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(save(text))


@pytest.fixture
def mine(tmp_path):
    fill(tmp_path, FILES)
    return tmp_path


def refile(folder, change, name, *more):
    before = open_folder(folder)
    refiling = change(before, (before.plays | before.formations)[name], *more)
    save_files(folder, refiling.changes, before.files, back_up=True)
    return before, load_playbook(folder), " ".join(refiling.notes)


def in_trash(folder, name):
    return [path.read_text() for path in folder.glob(f".trash/*/{name}.bak")]


@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
def test_a_renamed_play_is_followed_by_its_mirrors_and_the_call_sheet(tmp_path, save):
    fill(tmp_path, FILES, save)
    _, after, notes = refile(tmp_path, filing.renamed, "wide/shot", "Deep Ball")
    assert after.files["offense/wide/deep-ball.yml"] == save(FLOOD)
    assert after.files["offense/wide/shot-left.yaml"] == save(
        "mirror: deep-ball  # the other way\n"
    )
    sheet = SHEET.replace("wide/shot}", "wide/deep-ball}").replace("Wide/Shot", "wide/deep-ball")
    assert after.files["call-sheet.yaml"] == save(sheet)
    assert after.plays["wide-left/back"].mirror == "wide/deep-ball"
    assert "wide/shot" not in after.plays and "*/sh* will not match wide/deep-ball" in notes


def test_a_renamed_formation_takes_its_plays_along(mine):
    before, after, _ = refile(mine, filing.renamed, "wide", "spread")

    def moved(key):
        return key.replace("wide/", "spread/")

    assert {moved(key): play.fingerprint for key, play in before.plays.items()} == {
        key: play.fingerprint for key, play in after.plays.items()
    }
    for old, new in zip(before.sheet[0][:3], after.sheet[0], strict=False):
        assert {moved(key): weight for key, weight in old.calls.items()} == new.calls
    assert (mine / "formations/wide-left.yaml").read_text() == "mirror: spread  # flipped\n"
    assert (mine / "call-sheet.yaml").read_text() == moved(SHEET.replace("Wide/Shot", "wide/shot"))
    assert (mine / "offense/wide/notes.txt").exists()


def test_a_deleted_play_leaves_its_mirrors_as_they_play_and_loses_no_text(mine):
    before, after, notes = refile(mine, filing.deleted, "wide/shot")
    assert before.plays.keys() - after.plays.keys() == {"wide/shot"}
    assert all(
        play.fingerprint == before.plays[key].fingerprint for key, play in after.plays.items()
    )
    dropped = [
        line for line in SHEET.splitlines(True) if "/shot}" not in line and "/Shot" not in line
    ]
    assert (mine / "call-sheet.yaml").read_text() == "".join(dropped)
    assert "drops wide/shot" in notes and "wide/shot-left stays" in notes
    assert in_trash(mine, "offense/wide/shot.yml") == [FLOOD]
    assert in_trash(mine, "call-sheet.yaml") == [SHEET]


def test_a_deleted_formation_goes_with_its_plays(mine):
    before, after, notes = refile(mine, filing.deleted, "wide")
    assert before.plays.keys() - after.plays.keys() == {"wide/shot", "wide/shot-left"}
    assert after.plays["wide-left/back"].fingerprint == before.plays["wide-left/back"].fingerprint
    assert "wide/shot, wide/shot-left will go" in notes


def test_deleting_a_replacement_brings_the_built_in_play_back(tmp_path):
    own = FLOOD.replace("tags: [", "tags: [mine, ")
    sheet = "offense:\n  # first\n  - call: tag:mine\nclock:\n  - call: slow\n"
    fill(tmp_path, {"offense/pro/curls.yaml": own, "call-sheet.yaml": sheet})
    before, after, _ = refile(tmp_path, filing.deleted, "pro/curls")
    assert filing.is_built_in(before, before.plays["pro/curls"])
    assert after.plays["pro/curls"].fingerprint == SHIPPED.plays["pro/curls"].fingerprint
    assert after.files == {"call-sheet.yaml": sheet.replace("  - call: tag:mine\n", "").encode()}
    assert not (tmp_path / "offense").exists()


@pytest.mark.parametrize(
    ("change", "name", "more", "words"),
    [
        (filing.deleted, "pro/curls", (), "built in"),
        (filing.renamed, "pro", ("mine",), "built in"),
        (filing.renamed, "wide/shot", ("Shot_Left",), "already a play"),
        (filing.renamed, "wide", ("pro",), "already a formation"),
        (filing.renamed, "wide/shot", ("../out",), "cannot be a file's name"),
    ],
)
def test_a_change_that_cannot_be_made_is_refused(mine, change, name, more, words):
    with pytest.raises(RushsimError, match=words):
        refile(mine, change, name, *more)


def test_a_file_that_has_changed_meanwhile_is_not_removed(mine):
    book = open_folder(mine)
    changes = filing.deleted(book, book.plays["wide/shot"]).changes
    (mine / "offense/wide/shot.yml").write_text(FLOOD + "# more\n")
    with pytest.raises(ChangedOnDiskError):
        save_files(mine, changes, book.files, back_up=True)
    assert (mine / "call-sheet.yaml").read_text() == SHEET


def test_a_play_is_saved_in_a_new_formation_even_if_the_old_ones_plays_would_break(mine):
    draft = Draft(open_folder(mine), "wide/shot-left")
    draft.change(draft.sketch.renamed("RWR", "Z"))
    assert draft.faults
    starters.in_new_formation(draft, "zed").save(mine)
    book = load_playbook(mine)
    assert "Z" in book.plays["zed/shot-left"].plans and "RWR" in book.formations["wide"].roles
    assert book.files["formations/zed.yaml"].startswith(b"# my own\n")


def test_rows_of_the_sheet_move_with_their_comments(mine):
    draft = SheetDraft(open_folder(mine))
    first, second, third = draft.rows(0)
    draft.change(0, [second, first, third])
    draft.change(0, [second, third, first])
    draft.save(mine)
    lines = SHEET.splitlines(True)
    lines.insert(9, lines.pop(3))
    assert (mine / "call-sheet.yaml").read_text() == "".join(lines)


@pytest.mark.parametrize("start", [None, "", "# nothing yet", "offense:\n", "offense: []\n", "{}"])
def test_a_sheet_is_begun_from_nothing(tmp_path, start):
    fill(tmp_path, {} if start is None else {"Call_Sheet.yml": start})
    draft = SheetDraft(open_folder(tmp_path))
    draft.change(0, [{"when": {"to_go": {"min": "7"}}, "call": {"tag:deep": "3", "pro/*": "1"}}])
    meaning = draft.meaning(0, draft.lines(0)[0])
    assert sum(meaning.shares.values()) == pytest.approx(1) and "punts" in meaning.doubt
    draft.save(tmp_path)
    (content,) = load_playbook(tmp_path).files.values()
    assert b"call: {tag:deep: 3, pro/*: 1}" in content
    assert content.startswith(b"# nothing yet\n") == (start == "# nothing yet")


@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
def test_a_mended_file_differs_only_where_it_was_edited(tmp_path, save):
    name = "offense/pro/mine.yaml"
    fill(tmp_path, {name: FLOOD.replace("  RWR:", "  RWT:")}, save)
    mending = Mending(tmp_path)
    (problem,) = mending.problems
    lines = mending.lines(mending.file_of(problem))
    lines[problem.line - 1] = as_suggested(problem, lines[problem.line - 1])
    mending.edit(name, lines)
    mending.save()
    assert not mending.problems and (tmp_path / name).read_bytes() == save(FLOOD)


def test_files_that_cannot_be_read_are_moved_or_set_aside_whole(tmp_path):
    huge = "# padding\n" * 20_000
    fill(tmp_path, {"mine.yaml.txt": FLOOD, "offense/pro/huge.yaml": huge})
    mending = Mending(tmp_path)
    assert mending.file_of(mending.problems[0]) == "mine.yaml.txt"
    for place in ("../mine.yaml", "/mine.yaml", "mine.yaml", "offense/pro/huge.yaml"):
        with pytest.raises(RushsimError):
            mending.move("mine.yaml.txt", place)
    mending.move("mine.yaml.txt", "offense/pro/mine")
    assert mending.lines("offense/pro/huge.yaml") is None
    mending.set_aside("offense/pro/huge.yaml")
    assert "pro/mine" in load_playbook(tmp_path).plays
    assert in_trash(tmp_path, "offense/pro/huge.yaml") == [huge]
