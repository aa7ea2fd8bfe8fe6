"""Coaches for the tests of batches, named by this file as a user's would be."""

import os
import re
import signal
import time
from pathlib import Path

import rushsim


class Switcher(rushsim.Coach):
    wake_at = (3,)

    def adjust(self, view):
        if view.on_offense and view.formation == "pro" and view.rng.random() < 0.5:
            belief = {"23/pinch": 0.75, "23/cloud": 0.249, "23/contain": 0.001}
            return [
                rushsim.Switch("pro/draw", players=["QB", "RB", "FB"]),
                rushsim.Note("=1+1", belief=belief, recognized="23/pinch"),
            ]


class Kneeler(rushsim.Coach):
    def __init__(self, down: int = 1):
        self.down = down

    def call_play(self, view):
        if view.on_offense and view.down and view.down >= self.down:
            return "victory/kneel"


class Raiser(rushsim.Coach):
    wake_at = (3,)

    def adjust(self, view):
        if view.positions[0][0] * 1000 % 1 < 0.002:
            raise ValueError(f"[bold]lost at {view.positions[0][0]:.6f}")


class BatchRaiser(rushsim.BatchCoach):
    wake_at = (3,)

    def adjust(self, views, orders):
        for row in (views.positions[:, 0, 0] * 1000 % 1 < 0.002).nonzero()[0]:
            raise ValueError(f"lost at {views.positions[row, 0, 0]:.6f}")


class Sleeper(rushsim.Coach):
    def call_play(self, view):
        time.sleep(3600)


class Crasher(rushsim.Coach):
    def call_play(self, view):
        os._exit(7)


class Victim(rushsim.Coach):
    """His process is killed the first few times that he loads, trains or calls a play."""

    def __init__(self, tally: str, during: str, times: int = 1):
        self.tally, self.during, self.times = tally, during, times
        self.meet_fate("loading")

    def meet_fate(self, doing):
        tally = Path(self.tally)
        if doing == self.during and len(kills := tally.read_text()) < self.times:
            tally.write_text(kills + "x")
            os.kill(os.getpid(), signal.SIGKILL)

    def train(self, scout):
        self.meet_fate("training")
        return {}

    def call_play(self, view):
        self.meet_fate("playing")


class Hoarder(rushsim.Coach):
    """Leaves his process so little memory that whoever wants some next fails."""

    def __init__(self, fate: str):
        self.fate = fate

    def call_play(self, view):
        os.environ["NO_MEMORY"] = self.fate

    def review(self, view):
        if view.quarter > 1:
            allocate()


class Bystander(rushsim.Coach):
    def call_play(self, view):
        allocate()


def allocate():
    if os.environ.get("NO_MEMORY") == "killed":
        os.kill(os.getpid(), signal.SIGKILL)
    if os.environ.get("NO_MEMORY"):
        raise MemoryError


class Spinner(rushsim.Coach):
    """Writes his process's id to STALL_FLAG, and hangs where no other thread can run."""

    def call_play(self, view):
        Path(os.environ["STALL_FLAG"]).write_text(str(os.getpid()))
        re.match("(a+)+b", "a" * 64)


class Gambler(rushsim.Coach):
    """His own dice decide whether the play is thrown away."""

    def adjust(self, view):
        if view.rng.random() < 0.5:
            return rushsim.Steer("team", 0, 0, ticks=200)


class Staller(Switcher):
    """With STALL_FLAG set, the first process to reach 600 plays writes its id there and stalls."""

    calls = 0

    def adjust(self, view):
        Staller.calls += 1
        flag = os.environ.get("STALL_FLAG")
        if flag and Staller.calls == 600 and not Path(flag).exists():
            Path(flag).write_text(str(os.getpid()))
            time.sleep(3600)
        return super().adjust(view)


class Learner(rushsim.Coach):
    def train(self, scout):
        def build():
            reps = scout.each("Scouting", [1, 2], lambda n: scout.run_rows("pro/draw", None, n))
            return {"down": 1 + sum(each.results.ticks for each in reps) % 4}

        return scout.cached("down", ["pro/draw"], build)

    def call_play(self, view):
        if view.on_offense and view.down == self.model["down"]:
            return "pro/draw"


class Dreamer(Learner):
    def train(self, scout):
        time.sleep(3600)


class Talker(rushsim.Coach):
    def adjust(self, view):
        print("Hut!")
