"""Invented surnames, each a beginning and an ending that sound as if they belonged together."""

from collections.abc import Collection
from itertools import product

import numpy as np

_KINDS = (
    (
        "Ash Black Brack Bram Cald Carn Crand Dray Dun Elling Farn Fen Gar Hal Hask Holl Kes Kil "
        "Lang Lark Mar Mor Nor Oak Pem Quen Rad Red Rook Sel Stan Tal Thorn Wex Whit Wyn Yar",
        "bett brook by combe cott croft dale den field ford hurst ley lock more ridge sey shaw "
        "stead wick win worth",
    ),
    (
        "Alv Bard Bel Cas Corv Dan Esc Fal Gal Lor Mald Mont Orl Pav Quint Ros Sand Tor Val Zan",
        "ado anza arro edo ella ero etti iello ino ito ondo oni ucci uela",
    ),
    (
        "Bor Dob Drag Grab Jel Kov Kras Lub Mal Nov Pol Rad Sob Tom Vas Vol Zel",
        "acek anek arik enko eski ichek ovic insky",
    ),
    (
        "Aba Ade Aki Bala Dembe Eke Ifa Kama Mba Nde Oba Oko Olu Sane Tembe Uzo",
        "bela dike foro kunde lemi mola nde ranu tayo wale",
    ),
    ("Fale Kea Lau Leo Mata Sau Tau Tui Vai", "kona lani loa moa nuku sina tele"),
    ("Ahl Berg Eck Gren Hag Lind Ny Sand Sol Vik", "bak dahl gard haug mark quist rud vold"),
)
_SURNAMES = [
    first + last
    for beginnings, endings in _KINDS
    for first, last in product(beginnings.split(), endings.split())
    if first[-1] != last[0] and first[-2:] != last[:2]
]


def new_surname(rng: np.random.Generator, taken: Collection[str]) -> str:
    free = [name for name in _SURNAMES if name not in taken]
    return free[rng.integers(len(free))]
