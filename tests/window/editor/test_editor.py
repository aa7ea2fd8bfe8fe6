import pygame
import pytest

from rushsim.playbook import load_playbook
from rushsim.playbook.editing.draft import Draft
from rushsim.playbook.editing.trees import outline
from rushsim.window.editor.fields import PlanOwner
from rushsim.window.editor.forms import rows_of
from rushsim.window.editor.screen import EditorScreen
from rushsim.window.game.calling import CardScreen
from rushsim.window.game.settings import Settings
from rushsim.window.menus.launch import start_game
from rushsim.window.places import playbook_place
from rushsim.window.replay.viewer import Viewer
from rushsim.window.ui.dialogs import Dialog


def draw_a_pass(user):
    """A new play: an out route, read only if the rush has not come."""
    user.open()
    user.pick("New", "pro")
    user.answer("My Out")
    editor = user.screen
    user.click(user.yard(19, -0.8))
    user.click(user.yard(14, 9))
    user.click(user.yard(24, 9))
    user.press("QB")
    user.row(editor.graph, 2)
    user.pick("progression", "choose")
    user.row(editor.graph, 5)
    user.pick("after", "pressure")
    senses = [c for c in editor.focus.controls if getattr(c, "field", [""])[0] == "if"]
    user.click(senses[1].rect.center)
    return editor


def test_a_pass_with_a_conditional_read_is_drawn_saved_and_called_in_a_game(user):
    draw_a_pass(user)
    user.press("Save")
    text = (user.folder / "offense/pro/my-out.yaml").read_text()
    assert "RWR: [route: {path: [[14, 9], [24, 9]]}]" in text
    assert "{when: {all: [{not: {pressure: 2.5}}, {open: RWR}]}, throw: RWR}" in text

    start_game(user.app, Settings(playbook=playbook_place(), steers=False, seed=1))
    user.finish_tasks()
    game = user.app.screens[2]
    for _ in range(3000):
        if game.session.rows and game.session.rows[-1]["offense_play"] == "pro/my-out":
            break
        if isinstance(cards := user.screen, CardScreen):
            mine = [
                k for k, (_, plays) in enumerate(cards.pages) for p in plays if p.name == "my-out"
            ]
            for _ in range(mine[0] if mine else 0):
                user.key(pygame.K_e)
            offered = [c for c in cards.focus.controls if hasattr(c, "play")]
            user.click(max(offered, key=lambda card: card.play.name == "my-out").rect.center)
        else:
            user.key(pygame.K_SPACE)
        user.finish_tasks()
    assert game.session.rows[-1]["offense_play"] == "pro/my-out"


def test_every_shipped_play_opens_with_a_form_for_every_box(user):
    book = load_playbook()
    for play in book.plays.values():
        draft = Draft(book, play.id)
        user.app.push(EditorScreen(user.app, draft, user.folder))
        user.app.draw()
        user.app.pop()
        assert draft.sketch.checked().fingerprint == play.fingerprint
        for role in play.lineup.roles:
            assert all(
                rows_of(PlanOwner(draft.sketch, role), n) for n in outline(draft.sketch.tree, role)
            )


def test_a_drag_is_one_edit_to_undo(user):
    editor = user.open("2222/cover-2")
    zone = next(h for h in editor.draft.sketch.handles if (h.role, h.kind) == ("LS", "zone"))
    user.drag(user.yard(*zone.at), user.yard(-10, 20))
    assert b"LS: [zone: {at: [-10, 20], radius: " in editor.draft.texts.play
    user.key(pygame.K_z, pygame.KMOD_CTRL)
    assert not editor.draft.unsaved
    user.press("Redo")
    assert editor.draft.unsaved


def test_route_points_are_put_into_a_leg_and_taken_out(user):
    editor = draw_a_pass(user)
    user.press("RWR")
    user.drag(user.yard(19, 9), user.yard(19, 14))
    user.click(user.yard(14, 9), pygame.BUTTON_RIGHT)
    assert b"{path: [[19, 14], [24, 9]]}" in editor.draft.texts.play


def test_moving_a_player_changes_the_formation_after_a_warning(user):
    editor = user.open("pro/curls")
    across, depth = editor.board.spots["RWR"]
    user.drag(user.yard(across, depth), user.yard(across - 5, depth + 4))
    user.key(pygame.K_s, pygame.KMOD_CTRL)
    assert "pro/slants" in user.screen.text
    user.press("Save")
    book = load_playbook(user.folder)
    assert list(book.files) == ["formations/pro.yaml", "playbook.yaml"]
    assert book.formations["pro"].spots[-1] == (across - 5, -0.5)  # he stays onside


def test_results_follow_an_edit_and_a_matchup_can_be_watched(user):
    editor = user.open("pro/curls")
    for _ in range(3):
        user.finish_tasks()
    assert editor.results.table.overall.change is None
    assert len(editor.results.table.lines) == len(load_playbook("modern").select("*", "defense"))
    user.pick("drop", "kneel")
    user.row(editor.graph, 2)
    user.press("Delete")
    assert editor.draft.faults and not editor.results.is_current
    user.row(editor.graph, 2)
    user.press("Delete")
    for _ in range(4):
        user.finish_tasks()
    assert editor.results.is_current and editor.results.table.overall.change.high < 0
    user.row(editor.panel.listing, 3)
    user.finish_tasks()
    assert isinstance(user.screen, Viewer)
    assert user.screen.clip.plays == (editor.draft.play, editor.results.opponents[3])


def test_a_number_that_is_typed_wrong_is_asked_for_again(user):
    editor = user.open("pro/curls")
    user.press("Yards")
    user.answer("5,5")
    assert "Decimals take a point" in user.screen.refusal
    user.press("Cancel")
    user.press("Yards")
    user.answer("5.5")
    assert b"drop: 5.5\n" in editor.draft.texts.play


@pytest.mark.parametrize(("choice", "is_saved"), [("Save", True), ("Discard them", False)])
def test_closing_the_window_with_unsaved_changes_asks_first(user, choice, is_saved):
    editor = user.open("pro/curls")
    user.pick("Details", "Tags")
    user.answer("deep, trick")
    user.key(pygame.K_ESCAPE)
    user.press("Keep editing")
    assert user.screen is editor
    user.post(pygame.QUIT)
    user.press(choice)
    assert not user.app.screens
    assert (user.folder / "offense/pro/curls.yaml").exists() == is_saved


def test_a_file_changed_on_disk_is_not_overwritten_unasked(user):
    draw_a_pass(user)
    path = user.folder / "offense/pro/my-out.yaml"
    path.parent.mkdir(parents=True)
    path.write_text("mirror: pro/curls\n")
    user.press("Save")
    assert isinstance(user.screen, Dialog) and path.read_text() == "mirror: pro/curls\n"
    user.press("Overwrite it")
    assert "choose" in path.read_text()


def test_an_improvement_is_offered_as_an_edit_that_can_be_undone(user, monkeypatch):
    monkeypatch.setattr("rushsim.window.editor.searches.BUDGET", 20_000)
    editor = draw_a_pass(user)
    user.row(editor.graph, 1)
    user.press("Yards")
    user.answer("14")
    before = editor.draft.texts
    user.pick("Improve", "everything")
    user.finish_tasks()
    user.press("Apply it")
    assert editor.draft.texts != before
    user.press("Undo")
    assert editor.draft.texts == before
