"""Undo and redo."""

from typing import Generic, TypeVar

T = TypeVar("T")


class History(Generic[T]):
    """The versions of something that is being edited. `now` is the one in use."""

    def __init__(self, first: T) -> None:
        self._versions, self._place = [first], 0

    @property
    def now(self) -> T:
        return self._versions[self._place]

    @property
    def can_undo(self) -> bool:
        return self._place > 0

    @property
    def can_redo(self) -> bool:
        return self._place < len(self._versions) - 1

    def add(self, version: T) -> None:
        if version != self.now:
            self._place += 1
            self._versions[self._place :] = [version]

    def undo(self) -> None:
        self._place -= self.can_undo

    def redo(self) -> None:
        self._place += self.can_redo
