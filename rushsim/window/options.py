"""What the user has chosen on the options screen."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from rushsim.window.places import user_dir
from rushsim.window.stored import read_stored, write_stored
from rushsim.window.ui.keys import Layout

FILE = "options.json"
# SDL's codes: a character, or else a key's place on the keyboard
KeyCode = Annotated[int, Field(gt=0, lt=0xD800)] | Annotated[int, Field(gt=2**30, lt=2**30 + 512)]


class WindowOptions(BaseModel):
    version: Literal[1] = 1
    volume: int = Field(default=100, ge=0, le=100)
    color_blind: bool = False
    close_camera: bool = True
    replays: bool = True  # of big plays, unasked
    keys: dict[Layout, dict[str, KeyCode]] = {}  # those that were changed, by command

    @classmethod
    def read(cls) -> "WindowOptions":
        return read_stored(cls, user_dir() / FILE)

    def write(self) -> None:
        write_stored(self, user_dir() / FILE)
