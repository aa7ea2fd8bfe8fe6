"""pygame_gui's look, in the renderer's colors and at the window's size."""

from typing import Any

from rushsim.render import style
from rushsim.render.style import EDGE, GOLD, NIGHT, PANEL, RAISED, WHITE, Color


def _colors(**colors: Color) -> dict[str, str]:
    return {name: "#{:02x}{:02x}{:02x}".format(*color) for name, color in colors.items()}


def theme(u: float) -> dict[str, Any]:
    """For a window with `u` pixels to a layout unit."""
    flat = {"shape": "rectangle", "shadow_width": "0", "border_width": "0"}
    lit = style.mix(RAISED, EDGE, 0.45)
    return {
        "defaults": {
            "colours": _colors(
                normal_bg=RAISED,
                hovered_bg=lit,
                active_bg=EDGE,
                selected_bg=EDGE,
                disabled_bg=PANEL,
                dark_bg=NIGHT,
                normal_text=WHITE,
                selected_text=WHITE,
                text_cursor=GOLD,
                normal_border=EDGE,
            )
        },
        "button": {"misc": flat},
        "#quiet": {
            "misc": flat,
            "colours": _colors(normal_bg=PANEL, hovered_bg=PANEL, active_bg=PANEL),
        },
        "text_entry_line": {
            "misc": flat | {"border_width": str(max(round(u), 1)), "padding": f"{round(6 * u)},2"},
            "font": {"name": "noto_sans", "size": str(round(16 * u))},
        },
    }
