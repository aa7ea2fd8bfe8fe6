"""Two numbers by which a process that watches a match knows whose coach has hung or crashed."""

BEATS, SPEAKER = 0, 1  # how often control has changed hands; whose coach has it, or -1


class Pulse:
    """An `on_call` for a `Match`. Compiled coaches cannot call it, and write `counters` instead."""

    def __init__(self, counters: memoryview) -> None:
        self.counters = counters

    def __call__(self, team: int) -> None:
        self.counters[BEATS] += 1
        self.counters[SPEAKER] = team
