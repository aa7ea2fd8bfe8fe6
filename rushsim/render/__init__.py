"""Frames, play diagrams and exports. Nothing here needs a display."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from rushsim.render.installation import check_pygame

check_pygame()

from rushsim.render.clip import Clip, clip_of  # noqa: E402
from rushsim.render.diagram import Chalkboard, draw_diagram, draw_sheet  # noqa: E402
from rushsim.render.export import export_clip, save_png  # noqa: E402
from rushsim.render.scene import Renderer  # noqa: E402

__all__ = [
    "Chalkboard",
    "Clip",
    "Renderer",
    "clip_of",
    "draw_diagram",
    "draw_sheet",
    "export_clip",
    "save_png",
]
