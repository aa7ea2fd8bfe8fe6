"""Pictures and animations as files."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

import numpy as np
import pygame
from pygame import Surface

from rushsim.engine.model.units import TICKS_PER_SECOND
from rushsim.errors import RushsimError
from rushsim.playbook.files.locations import user_path
from rushsim.render.clip import Clip
from rushsim.render.hud import draw_result
from rushsim.render.scene import Renderer

GIF_RATE = 20  # frames a second
SIZES = {".png": (1280, 720), ".gif": (800, 450)}
PIXELS = range(64, 8193)  # that a side may have
PAUSE_TICKS = 10  # shown before the snap and after the whistle


def checked_path(path: str | os.PathLike[str], *suffixes: str) -> Path:
    place = user_path(path)
    if place.suffix.lower() not in suffixes:
        raise RushsimError(f"Cannot write {place}: its name must end in {' or '.join(suffixes)}.")
    return place


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield
    except (OSError, pygame.error) as error:
        raise RushsimError(f"Cannot write {path}: {error}.") from None


def save_png(surface: Surface, path: str | os.PathLike[str]) -> None:
    place = checked_path(path, ".png")
    with _writing(place):
        pygame.image.save(surface, place)


def export_clip(
    clip: Clip,
    path: str | os.PathLike[str],
    size: tuple[int, int] | None = None,
    insight: bool = True,
    tick: int | None = None,
) -> None:
    """Write the play as a GIF, or one tick of it as a PNG: by default the one a third through."""
    place = checked_path(path, *SIZES)
    size = _checked_size(size or SIZES[place.suffix.lower()])
    if tick is not None and tick not in range(clip.first_tick, clip.last_tick + 1):
        ticks = f"ticks {clip.first_tick} to {clip.last_tick}"
        raise RushsimError(f"The play has {ticks}, and no tick {tick}.")
    if place.suffix.lower() == ".png":
        surface, time = Surface(size), clip.last_tick // 3 if tick is None else tick
        Renderer(size, clip.down.offense).broadcast(surface, clip, time, insight=insight)
        save_png(surface, place)
        return
    content = gif_of(clip, size, insight)
    with _writing(place):
        place.write_bytes(content)


def _checked_size(size: tuple[int, int]) -> tuple[int, int]:
    sides = list(size) if np.iterable(size) else []
    if len(sides) != 2 or not all(side in PIXELS for side in sides):
        limits = f"{PIXELS[0]} to {PIXELS[-1]} pixels each"
        raise RushsimError(f"A size is (width, height), of {limits}, not {size!r:.80}.")
    return int(sides[0]), int(sides[1])


def gif_of(clip: Clip, size: tuple[int, int], insight: bool = True, rate: int = GIF_RATE) -> bytes:
    """`rate` is in frames a second."""
    from PIL import Image

    renderer, surface = Renderer(size, clip.down.offense, grain=False), Surface(size)
    images = []
    times = np.arange(clip.first_tick, clip.last_tick + PAUSE_TICKS, TICKS_PER_SECOND / rate)
    for time in times.tolist():
        renderer.broadcast(surface, clip, time, 1 / rate, insight)
        if time > clip.last_tick and clip.text:
            draw_result(surface, clip, time, size[1])
        images.append(Image.frombytes("RGB", size, pygame.image.tobytes(surface, "RGB")))

    # One palette for all frames, or flat colors would flicker.
    samples = Image.fromarray(np.vstack([np.asarray(each) for each in images[:: len(images) // 5]]))
    palette = samples.quantize(128, Image.Quantize.FASTOCTREE)
    first, *rest = (image.quantize(palette=palette, dither=Image.Dither.NONE) for image in images)
    pause, file = 1000 * PAUSE_TICKS // TICKS_PER_SECOND, BytesIO()
    durations = [pause, *[1000 // rate] * (len(rest) - 1), pause]
    first.save(file, "GIF", save_all=True, append_images=rest, loop=0, duration=durations)
    return file.getvalue()
