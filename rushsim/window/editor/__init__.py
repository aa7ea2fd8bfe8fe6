"""The play editor."""

from rushsim.window.editor.shelf import open_editor

__all__ = ["open_editor"]
