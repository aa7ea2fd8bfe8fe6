import pygame
import pytest

from rushsim.window.app import App
from rushsim.window.editor import open_editor
from rushsim.window.editor.form_panel import FieldWidget
from rushsim.window.places import user_playbook_dir


class User:
    """Works the editor with posted mouse and key events, as a person would."""

    def __init__(self, app, folder):
        self.app, self.folder = app, folder

    @property
    def screen(self):
        return self.app.screen

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, fields))
        for _ in range(2):  # a button answers on the frame after
            self.app.advance(0.02)

    def drag(self, start, end, button=pygame.BUTTON_LEFT):
        start, end = (tuple(map(round, pixel)) for pixel in (start, end))
        self.post(pygame.MOUSEMOTION, pos=start, rel=(0, 0), buttons=(0, 0, 0))
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=button)
        if end != start:
            self.post(pygame.MOUSEMOTION, pos=end, rel=(0, 0), buttons=(1, 0, 0))
        self.post(pygame.MOUSEBUTTONUP, pos=end, button=button)
        if self.app.screens:
            self.app.draw()

    def click(self, pixel, button=pygame.BUTTON_LEFT):
        self.drag(pixel, pixel, button)

    def key(self, key, mod=0):
        self.post(pygame.KEYDOWN, key=key, mod=mod, unicode="")
        self.post(pygame.KEYUP, key=key, mod=mod)

    def control(self, label):
        """By its label, or a form's field by the text that it shows."""
        return next(
            control
            for control in self.screen.focus.controls
            if getattr(control, "label", None) == label
            or (isinstance(control, FieldWidget) and control.field.text == label)
        )

    def press(self, label):
        self.click(self.control(label).rect.center)

    def row(self, listing, index):
        top = listing.rect.y + (index - listing.first + 0.5) * listing.row_height
        self.click((listing.rect.centerx, top))

    def pick(self, label, word):
        self.press(label)
        self.screen.listing.select(index := self.screen.words.index(word))  # scroll to it
        self.row(self.screen.listing, index)

    def answer(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.key(pygame.K_RETURN)

    def yard(self, across, depth):
        return self.screen.board.chalk.pixel((across, depth))

    def finish_tasks(self):
        for task in list(self.app.tasks):
            task.wait()
        self.app.advance(0.02)

    def open(self, play_id=None):
        open_editor(self.app, play_id)
        self.app.draw()
        return self.screen


@pytest.fixture
def user(offscreen, monkeypatch):
    for name, plays in {"FIRST_ROUND": 128, "ROUND": 128, "ENOUGH": 256}.items():
        monkeypatch.setattr(f"rushsim.window.editor.results.{name}", plays)
    app = App(size=(1280, 720))
    pygame.event.clear()
    yield User(app, user_playbook_dir())
    for task in app.tasks:
        task.wait()
    app.close()
