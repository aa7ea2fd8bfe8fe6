"""Places for badges and panels that cover no player."""

from collections.abc import Hashable, Sequence

from pygame import Rect


class Placer:
    """Each thing stays where it is until another place is much clearer, so nothing flickers."""

    def __init__(self) -> None:
        self.players: list[Rect] = []  # on the screen, in this frame
        self.placed: list[Rect] = []
        self._chosen: dict[Hashable, int] = {}

    def begin_frame(self, players: list[Rect], is_cut: bool) -> None:
        self.players, self.placed = players, []
        if is_cut:
            self._chosen.clear()

    def _covered(self, rect: Rect) -> int:
        """The area of players, and of what has been placed, that lies under it."""
        return sum(part.width * part.height for part in map(rect.clip, self.players + self.placed))

    def place(self, name: Hashable, choices: Sequence[Rect]) -> Rect:
        """One of the choices, which come best first."""
        costs = [self._covered(choice) for choice in choices]
        best, kept = costs.index(min(costs)), self._chosen.get(name, 0)
        self._chosen[name] = chosen = best if 2 * costs[best] < costs[kept] else kept
        self.placed.append(choices[chosen])
        return choices[chosen]
