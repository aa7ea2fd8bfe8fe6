"""The playbook as a whole: renaming, deleting, saving as, the call sheet and mending."""

import random

import pygame
import pytest

from rushsim.playbook import load_playbook
from rushsim.playbook.editing.sheet import SheetDraft
from rushsim.playbook.model.call_sheet import FACTS
from rushsim.window.editor.book import sheet_forms
from rushsim.window.editor.book.browser import PlaybookBrowser
from rushsim.window.editor.book.mending_screen import MendingScreen
from rushsim.window.editor.fields import Number, Pick
from rushsim.window.editor.screen import EditorScreen

CURLS = load_playbook().source_of("pro/curls").content.decode()


def write(user, name, text):
    (user.folder / name).parent.mkdir(parents=True, exist_ok=True)
    (user.folder / name).write_text(text)


def browse(user, play_id):
    user.open(play_id)
    user.key(pygame.K_ESCAPE)
    return user.screen


def test_a_play_is_renamed_deleted_and_brought_back(user):
    write(user, "offense/pro/mine.yaml", CURLS)
    write(user, "call-sheet.yaml", "offense:\n  - {when: {down: 1}, call: pro/mine}\n")
    start, browser = load_playbook(user.folder).files, browse(user, "pro/mine")
    user.press("Rename")
    user.answer("zebra")
    assert "pro/mine becomes pro/zebra" in user.screen.text
    user.press("Rename it")
    assert browser.item.id == "pro/zebra"
    user.press("Delete")
    user.press("Delete it")
    assert "pro/zebra" not in browser.playbook.plays
    user.press("Undo")
    user.press("Undo")
    assert load_playbook(user.folder).files == start and browser.item.id == "pro/mine"


def test_an_edit_is_reverted_before_saving_and_after(user):
    editor = user.open("pro/curls")
    user.press("Yards")
    user.answer("3")
    user.pick("File", "Revert")
    assert not editor.unsaved
    user.press("Undo")
    user.press("Save")
    user.key(pygame.K_ESCAPE)
    user.press("Revert")
    user.press("Revert it")
    assert user.screen.item.fingerprint == load_playbook().plays["pro/curls"].fingerprint
    user.press("Delete")
    assert "built in" in user.screen.text


def test_a_moved_player_can_be_saved_as_a_new_formation(user):
    editor = user.open("pro/curls")
    across, depth = editor.board.spots["RWR"]
    user.drag(user.yard(across, depth), user.yard(10, depth))
    user.press("Save")
    user.press("Save as a new formation")
    user.answer("tight")
    user.pick("File", "Save as a new play")
    user.answer("again")
    book = load_playbook(user.folder)
    assert book.select("tight") == ["tight/again", "tight/curls"]
    assert [book.formations[name].spots[-1] for name in ("pro", "tight")] == [
        (across, depth),
        (10, depth),
    ]
    user.key(pygame.K_ESCAPE)
    assert user.screen.item.formation == "tight"


def test_an_invention_opens_as_a_new_play_over_unsaved_work(user, monkeypatch):
    monkeypatch.setattr("rushsim.window.editor.searches.BUDGET", 20_000)
    editor = user.open("pro/curls")
    user.press("Yards")
    user.answer("3")
    user.pick("Invent", "A run")
    user.row(user.screen.listing, 1)
    user.finish_tasks()
    user.press("Open it")
    assert "run" in user.screen.draft.play.tags
    user.post(pygame.QUIT)
    user.press("Save")
    user.press("Keep editing")
    assert user.screen is editor
    assert list(load_playbook(user.folder).files) == ["offense/pro/invented.yaml", "playbook.yaml"]


def test_a_row_is_added_to_the_call_sheet(user):
    user.open()
    user.press("Call sheet")
    user.press("+ Row")
    user.pick("*", "pro/draw")
    user.pick("Add a call", "tag:deep")
    user.pick("Add a condition", "to go")
    user.press("7")
    user.answer("2.5")
    user.press("Save")
    assert "whole number" in user.screen.text
    user.press("OK")
    user.key(pygame.K_z, pygame.KMOD_CTRL)
    user.key(pygame.K_ESCAPE)
    user.press("Save")
    row = load_playbook(user.folder).sheet[0][0]
    assert row.bounds[FACTS["to_go"]][0] == 7
    assert row.calls["pro/draw"] == pytest.approx(sum(row.calls.values()) / 2)


def test_any_use_of_the_sheets_forms_can_be_written_and_shown():
    assert sheet_forms.KEYS.keys() == FACTS.keys()
    dice, draft = random.Random(1), SheetDraft(load_playbook("modern"))
    for page in range(3):
        patterns = sheet_forms.patterns_of(draft.playbook, page)
        assert all(sheet_forms.when_text(line.row) for line in draft.lines(page))
        draft.change(page, [sheet_forms.NEW_ROWS[page], *draft.rows(page)])
        for _ in range(15):
            rows = draft.rows(page)
            place = dice.randrange(len(rows))
            row = rows[place]
            form = [*sheet_forms.when_rows(page, row), *sheet_forms.call_rows(patterns, row)]
            field = dice.choice([field for each in form for field in each.fields])
            if isinstance(field, Number):
                rows[place] = field.stepped(dice.choice([-400, -1, 1, 400]))
            elif isinstance(field, Pick):
                rows[place] = field.put(dice.choice(list(field.choices)))
            else:
                rows[place] = field.act()
            draft.change(page, rows)
            assert any(draft.meaning(page, draft.lines(page)[place]))
            assert sheet_forms.when_text(rows[place]) and sheet_forms.call_text(rows[place])


def test_a_playbook_that_does_not_load_is_mended_and_opened(user):
    write(user, "offense/pro/a.yaml", CURLS.replace("  RWR:", "  RWT:"))
    write(user, "offense/pro/b.yaml", CURLS.replace("  LG:", "\tLG:"))
    write(user, "stray.yaml", "anything")
    screen = user.open("pro/a")
    assert isinstance(screen, MendingScreen) and len(screen.mending.problems) == 3
    user.press("Use the suggestion")
    user.key(pygame.K_PAGEDOWN)
    user.press("Set aside")
    user.press("Set it aside")
    user.key(pygame.K_DELETE)
    for text in ("  x", "y"):
        user.post(pygame.TEXTINPUT, text=text)
    user.key(pygame.K_z, pygame.KMOD_CTRL)
    user.key(pygame.K_BACKSPACE)
    for _ in range(12):
        user.app.advance(0.05)
    assert not screen.mending.problems
    user.press("Save and open it")
    assert isinstance(user.screen, EditorScreen) and user.screen.draft.id == "pro/a"
    assert set(load_playbook(user.folder).files.values()) == {CURLS.encode()}


def test_a_playbook_that_breaks_while_it_is_open_leads_to_mending(user):
    user.open()
    write(user, "routes.yaml", "routes: [")
    user.post(pygame.WINDOWFOCUSGAINED)
    assert isinstance(user.screen, MendingScreen)
    write(user, "routes.yaml", "routes: {}")
    user.post(pygame.WINDOWFOCUSGAINED)
    user.press("Open it")
    assert [type(screen) for screen in user.app.screens] == [PlaybookBrowser]


def test_the_space_that_opens_a_question_does_not_replace_its_suggestion(user):
    browser = user.open()
    browser.focus.give(user.control("Copy"))
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0, unicode=" "))
    user.post(pygame.TEXTINPUT, text=" ")
    assert user.screen.entry.text == f"{browser.item.name}-copy"
