"""A few players, staged and stepped, so that one behaviour can be watched by itself."""

import json

import numpy as np

import rushsim
from rushsim.engine.model.codes import Phase
from rushsim.engine.model.units import SIDE, TICKS_PER_SECOND
from tests.field import BOOK

# The men who fill up each side stand rooted, far from the action.
EXTRAS = {"offense": ("OL", -20), "defense": ("DL", 72)}
CALLS = "offense-scene/play", "defense-scene/play"
SLOW_AND_LOW = {"punt_seconds": 3, "place_kick_seconds": 3, "punt_hang_seconds": 1.5}  # tuning


def _files(side, actors, unit):
    position, depth = EXTRAS[side]
    extras = {f"X{k}": (position, [k - 30, depth], "wait") for k in range(SIDE - len(actors))}
    cast = actors | extras
    stances = {role: {"position": each[0], "at": each[1]} for role, each in cast.items()}
    plans = "".join(f"  {role}: {each[2]}\n" for role, each in cast.items())
    family = "family: zone\n" if side == "defense" else ""
    formation = {"side": side, "unit": unit, "players": stances}
    return {
        f"formations/{side}-scene.yaml": json.dumps(formation).encode(),
        f"{side}/{side}-scene/play.yaml": f"{family}players:\n{plans}".encode(),
    }


def staged(offense, defense, unit="scrimmage"):
    """The shipped playbook, with those actors as the plays `CALLS`."""
    files = _files("offense", offense, unit) | _files("defense", defense, unit)
    return BOOK().playbooks[0].with_files(files)


class Scene:
    """`takes` copies of one scene, each on its own dice.

    An actor is `ROLE: (position, [across, depth], plan)`, with the plan in YAML. Places and
    velocities are complex, by take: `real` is depth past the line and `imag` is across.
    """

    def __init__(self, offense, defense, takes=64, tuning=None, rules=None, **situation):
        book = rushsim.compile_book(staged(offense, defense), rules=rules, tuning=tuning)
        formations = (book.playbooks[0].formations[call.partition("/")[0]] for call in CALLS)
        self.roles = [role for formation in formations for role in formation.roles]
        self.simulation = simulation = rushsim.Simulation(book, takes)
        simulation.listen(rushsim.WATCHER, ticks=rushsim.EVERY_TICK, whistle=True)
        at = rushsim.Situation(**situation)
        simulation.start(rushsim.play_starts(book, *CALLS, np.arange(takes), 1, at))
        simulation.advance()
        self.games, self.players = simulation.games, simulation.games["players"]
        self.line, self.tick = simulation.situations["yardline"].copy(), 0
        is_extra = [role not in offense | defense for role in self.roles]
        self.players["top_speed"][:, is_extra] = 0.01

    @property
    def is_live(self):
        return self.games["situation"]["phase"] == Phase.LIVE

    def run_to(self, seconds):
        """On to that long after the snap. A take stays as it was at its whistle."""
        while self.tick < round(seconds * TICKS_PER_SECOND) and self.is_live.any():
            self.games["schedule"]["waiting"][self.is_live] = 0
            self.simulation.advance()
            self.tick += 1
        return self

    def tell(self, team, answer, takes=True):
        """Give an order now, in those takes."""
        orders = rushsim.Orders(self.simulation.views(team, np.flatnonzero(self.is_live & takes)))
        orders.add(answer)
        self.simulation.give(orders)
        return self

    def outcomes(self):
        return self.run_to(30).games["outcome"]

    def of(self, role, field):
        return self.players[field][:, self.roles.index(role)]

    def place(self, role):
        return self.of(role, "x") - self.line + 1j * self.of(role, "y")

    def velocity(self, role):
        return self.of(role, "vx") + 1j * self.of(role, "vy")

    def gap(self, one, other):
        return abs(self.place(one) - self.place(other))

    def happened(self, happening):
        """By take: whether that has happened yet."""
        events = self.games["events"]
        is_noted = np.arange(events.shape[1]) < self.games["event_count"][:, None]
        return (is_noted & (events["happening"] == happening)).any(axis=1)


def route(position, at, *points, settle=False):
    """An actor who runs through those points."""
    return position, at, json.dumps({"route": {"path": points, "settle": settle}})


def passer(plan="wait", at=(0, -6)):
    return {"QB": ("QB", list(at), plan)}


def line(plan="protect"):
    return {role: ("OL", [y, -0.6], plan) for role, y in (("LG", -1.5), ("C", 0), ("RG", 1.5))}


def in_motion():
    """Both sides of a jet sweep, on which a corner follows the motion."""
    jet = "[motion: [4, -3.5], take: [-0.5, -4], carry: [-12, 0]]"
    offense = passer("{hand-off: WR}", (0, -5)) | {"WR": ("WR", [15, -1.5], jet)}
    return offense, {"CB": ("CB", [15, 5], "{cover: R1}")}


def halfback_pass():
    """Both sides. Nobody rushes or covers."""
    return passer("{hand-off: RB}", (0, -5)) | {
        "RB": ("RB", [-2, -6], "[take: [0, -5.7], go: [3, -6], progression: [WR]]"),
        "WR": route("WR", [10, -1], [8, 10], settle=True),
    }, {}


def naked_kick(kind):
    """Both sides and their unit. With `SLOW_AND_LOW`, a rusher walks into the kick's way."""
    offense = {"K": ("K", [0, -8], f"{{kick: {kind}}}")}
    return offense, {"DE": ("DL", [0, 1], "[{go: [0, -5.5], settle: true}, wait]")}, kind
