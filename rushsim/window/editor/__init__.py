"""The play editor."""

from rushsim.window.editor.book.browser import open_editor

__all__ = ["open_editor"]
