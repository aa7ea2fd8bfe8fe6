"""How a replay and a play show themselves from Python: as a file, or as HTML for a notebook."""

import os
from base64 import b64encode
from html import escape
from io import BytesIO

import pygame

from rushsim.plain_text import one_line
from rushsim.playbook import Play
from rushsim.render.diagram import draw_sheet
from rushsim.render.export import export_clip, gif_of
from rushsim.render.stored import stored_clip
from rushsim.runs.replay import Replay

SIZE, RATE = (720, 405), 10  # less than an exported GIF's, since a notebook stores every one


def export_replay(
    replay: Replay,
    path: str | os.PathLike[str],
    size: tuple[int, int] | None,
    overlay: bool,
    tick: int | None,
) -> None:
    export_clip(stored_clip(replay), path, size, overlay, tick)


def _image(kind: str, content: bytes, text: str) -> str:
    source = f"data:image/{kind};base64,{b64encode(content).decode()}"
    return f'<img src="{source}" alt="{escape(one_line(text))}" style="max-width: 100%">'


def replay_html(replay: Replay) -> str:
    clip = stored_clip(replay)
    text = f"{replay.row['offense_play']} against {replay.row['defense_play']}. {clip.text}"
    # In a <pre>, since anywhere else a notebook reads text between dollar signs as TeX.
    caption = f'<pre style="white-space: pre-wrap">{escape(one_line(text))}</pre>'
    return f"<div>{_image('gif', gif_of(clip, SIZE, rate=RATE), text)}{caption}</div>"


def play_html(play: Play) -> str:
    file = BytesIO()
    pygame.image.save(draw_sheet([play]), file, "png")
    return _image("png", file.getvalue(), f"{play.id}: {play.description}")
