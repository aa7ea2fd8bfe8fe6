"""One coach in the compiled form and in the batch form, who gives every kind of order."""

import numpy as np

import rushsim
from rushsim import Phase

EVERYONE = np.ones(8, bool)


def toward(view, slot):
    me = view.side * 8 + slot
    return view.ball[0] - view.positions[me, 0], view.ball[1] - view.positions[me, 1]


class Twin(rushsim.CompiledCoach):
    wake_at = rushsim.EVERY_TICK

    def __init__(self, group: str = "linebackers"):
        self.group, self.yards, self.seen = group, 0, np.zeros(2)

    def load(self, arrays, book, team):
        return {"weights": np.arange(len(book.ids)) % 3, "patience": 12}

    def call_play(self, view, orders):
        if view.down == 1 and view.on_offense:
            orders.call("pro/curls")
        elif view.down == 2:
            orders.call(view.rng.choice(view.legal_calls * self.model["weights"]))

    def adjust(self, view, orders):
        self.seen[view.side] += 1
        if view.on_offense:
            self.attack(view, orders)
        elif view.tick == 4:
            orders.commit(self.group, "attack")
        elif view.tick > 20 and self.yards % 2:
            x, y = toward(view, 7)
            orders.steer(7, x, y, ticks=2)
            orders.tackle(EVERYONE)
            orders.swat(6)
            orders.dive(5)

    def attack(self, view, orders):
        if view.tick == 2 and view.down == 1 and self.seen[0] % 3 == 0:
            orders.switch("pro/draw", "backs")
        elif view.can_throw and view.tick > self.model["patience"] and view.rng.random() < 0.2:
            orders.throw(lead=(1, 0.5), loft=0.25)
        elif view.tick == 3:
            orders.hold(0, 4)
            orders.kick(0.9, 0.01)
        elif view.tick == 30:
            orders.juke("team", -2.5)
        elif view.tick == 50:
            orders.stiff_arm("team")
        if view.options[0] > 1 and view.tick == 9:
            orders.choose(0, view.rng.integers(view.options[0]))

    def review(self, view, orders):
        self.yards += view.result.yards

    def manage_clock(self, view, orders):
        if view.phase == Phase.HUDDLE and view.lead < 0:
            orders.tempo("hurry")


class Interpreted(Twin):
    interpreted = True


class Batch(rushsim.BatchCoach):
    wake_at = rushsim.EVERY_TICK
    load = Twin.load

    def begin(self, size):
        self.yards, self.seen = np.zeros(size, int), np.zeros((size, 2))

    def new_games(self, slots):
        self.yards[slots] = self.seen[slots] = 0

    def call_play(self, views, orders):
        orders[(views.down == 1) & views.on_offense].call("pro/curls")
        rows = np.flatnonzero(views.down == 2)
        orders[rows].call(views.rng[rows].choice(views.legal_calls[rows] * self.model["weights"]))

    def adjust(self, views, orders):
        self.seen[views.slots, views.side] += 1
        tick, ours = views.tick, views.on_offense
        orders[~ours & (tick == 4)].commit("linebackers", "attack")
        rows = ~ours & (tick > 20) & (self.yards[views.slots] % 2 == 1)
        orders[rows].steer(7, *(views.ball[rows, :2] - views.positions[rows, 15]).T, ticks=2)
        orders[rows].tackle("team")
        orders[rows].swat(6)
        orders[rows].dive(5)

        rows = ours & (tick == 2) & (views.down == 1) & (self.seen[views.slots, 0] % 3 == 0)
        orders[rows].switch("pro/draw", "backs")
        throws = views.can_throw & (tick > 12)
        throws[throws] = views.rng[throws].random() < 0.2
        orders[throws].throw(lead=(1, 0.5), loft=0.25)
        orders[ours & (tick == 3)].hold(0, 4)
        orders[ours & (tick == 3)].kick(0.9, 0.01)
        orders[ours & ~throws & (tick == 30)].juke("team", -1)
        orders[ours & ~throws & (tick == 50)].stiff_arm("team")
        rows = ours & (views.options[:, 0] > 1) & (tick == 9)
        orders[rows].choose(0, views.rng[rows].integers(views.options[rows, 0]))

    def review(self, views, orders):
        self.yards[views.slots] += views.result.yards

    def manage_clock(self, views, orders):
        orders[views.lead < 0].tempo("hurry")


# A coach's random numbers go by the name of his class.
Batch.__name__ = Interpreted.__name__ = "Twin"
