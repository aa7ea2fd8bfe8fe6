"""Memory across games: rushsim sim games --home rival.py --series 10 --games 200."""

import rushsim


class Rival(rushsim.Coach):
    """Keeps a book on each opponent: what every defense has given up to him. Calls the best."""

    sides = ("defense",)

    def __init__(self) -> None:
        self.memory: rushsim.Memory = {}
        self.book: dict[str, list[int]] = {}  # by call: its plays, and their yards

    def recall(self, memory: rushsim.Memory, opponent: str) -> None:
        self.memory, self.book = memory, memory.setdefault(opponent, {})

    def remember(self) -> rushsim.Memory:
        return self.memory

    def call_play(self, view: rushsim.View) -> rushsim.Answer:
        def allowed(call: str) -> float:
            plays, yards = self.book.get(call, (0, 0))
            return yards / (plays + 1)  # so a call that he has hardly tried looks good

        calls = [call for call in view.legal_calls if view.playbook.play(call).family]
        return min(calls, key=allowed) if view.unit == "scrimmage" and calls else None

    def review(self, view: rushsim.View) -> None:
        if view.unit == "scrimmage" and view.called and view.result:
            plays, yards = self.book.get(view.called, (0, 0))
            self.book[view.called] = [plays + 1, yards + view.result.yards]
