"""Pictures and animations as files."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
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
    is_still = place.suffix.lower() == ".png"
    size = size or SIZES[place.suffix.lower()]
    renderer, surface = Renderer(size, clip.down.offense, grain=is_still), Surface(size)
    if tick is not None and not clip.first_tick <= tick <= clip.last_tick:
        ticks = f"ticks {clip.first_tick} to {clip.last_tick}"
        raise RushsimError(f"The play has {ticks}, and no tick {tick}.")
    if is_still:
        renderer.broadcast(
            surface, clip, clip.last_tick // 3 if tick is None else tick, insight=insight
        )
        save_png(surface, place)
        return

    from PIL import Image

    images = []
    times = np.arange(clip.first_tick, clip.last_tick + PAUSE_TICKS, TICKS_PER_SECOND / GIF_RATE)
    for time in times.tolist():
        renderer.broadcast(surface, clip, time, 1 / GIF_RATE, insight)
        if time > clip.last_tick and clip.text:
            draw_result(surface, clip, time, size[1])
        images.append(Image.frombytes("RGB", size, pygame.image.tobytes(surface, "RGB")))

    # One palette for all frames, or flat colors would flicker.
    samples = Image.fromarray(np.vstack([np.asarray(each) for each in images[:: len(images) // 5]]))
    palette = samples.quantize(128, Image.Quantize.FASTOCTREE)
    first, *rest = (image.quantize(palette=palette, dither=Image.Dither.NONE) for image in images)
    pause, beat = 1000 * PAUSE_TICKS // TICKS_PER_SECOND, 1000 // GIF_RATE
    with _writing(place):
        first.save(
            place,
            save_all=True,
            append_images=rest,
            loop=0,
            duration=[pause, *[beat] * (len(rest) - 1), pause],
        )
