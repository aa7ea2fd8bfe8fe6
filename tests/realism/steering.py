"""Tricks: a shipped play, and steering by the clock that sees nothing of the defense.

A trick is plain data. A leg is [seconds, degrees to the right of upfield, share of top speed], and
after his last leg a man goes back to his plan. Only `play` is needed.

    play: split/quick-outs
    steer: {QB: [[5.4, -115, 1]], LWR: [[2, 0, 1], [3, 40, 1]]}  # from the snap, until a throw
    carrier: [[4, -30, 1]]  # from the snap too, for whoever is given the ball
    throw: {at: 5.4, to: any}  # or `keep`; without it the passer's plan decides
    lead: [2, 0]  # of that throw
    loft: 0.5
    move: {make: juke, from: 2, side: 1}  # the carrier's, as often as he can from that second on
"""

from functools import partial

import numpy as np

import rushsim
from rushsim.engine.model.units import ANYONE, HALF_WIDTH, PASSER, SIDE, TICKS_PER_SECOND
from rushsim.lab.design.matchups import Outcomes
from rushsim.lab.design.optimizer import Optimizer
from rushsim.training.trials import run_trials

STRIDE = 2  # ticks between orders
LAST_TICK = 120
WAKES = range(0, LAST_TICK + 1, STRIDE)
CARRIER = SIDE  # his row among the players' headings
NEAR_SIDELINE = HALF_WIDTH - 2.5  # where a passer throws early
WAVE = 1024
NO_MOVE = {"make": "", "from": 0, "side": 0}


def headings(legs):
    """[wakes, 2] velocities, which are NaN after the last leg."""
    table, start = np.full((len(WAKES), 2), np.nan, np.float32), 0
    for seconds, degrees, speed in legs:
        end, angle = start + round(seconds * TICKS_PER_SECOND / STRIDE), np.radians(degrees)
        table[start:end], start = (speed * np.cos(angle), speed * np.sin(angle)), end
    return table


class Blind(rushsim.BatchCoach):
    """Runs a trick in each game. `rows` says, by slot, which one."""

    sides = ("offense",)
    wake_at = WAKES

    def learn(self, tricks, playbook):
        self.headings = np.full((len(tricks), len(WAKES), SIDE + 1, 2), np.nan, np.float32)
        self.hold, self.target = np.zeros(len(tricks), int), np.full(len(tricks), -1)
        self.throws = np.zeros(len(tricks), bool)
        self.lead = np.array([trick.get("lead", (0, 0)) for trick in tricks])
        self.loft = np.array([trick.get("loft", 0) for trick in tricks])
        moves = [trick.get("move", NO_MOVE) for trick in tricks]
        self.move, self.move_from, self.side = (
            np.array([m[key] for m in moves]) for key in NO_MOVE
        )
        for row, trick in enumerate(tricks):
            roles, throw = playbook.plays[trick["play"]].lineup.roles, trick.get("throw")
            for role, legs in trick.get("steer", {}).items():
                self.headings[row, :, roles.index(role)] = headings(legs)
            self.headings[row, :, CARRIER] = headings(trick.get("carrier", ()))
            if throw == "keep":
                self.hold[row] = LAST_TICK + 1
            elif throw:
                self.hold[row], self.throws[row] = round(throw["at"] * TICKS_PER_SECOND), True
                self.target[row] = ANYONE if throw["to"] == "any" else roles.index(throw["to"])

    def adjust(self, views, orders):
        rows, tick, holder = self.rows[views.slots], views.tick, views.holder
        has_ball, is_carried = holder == PASSER, (holder > PASSER) & (holder < SIDE)
        is_cornered = abs(views.field_positions[:, PASSER, 1]) > NEAR_SIDELINE
        is_due = has_ball & self.throws[rows] & ((tick >= self.hold[rows]) | is_cornered)
        table = self.headings[rows, tick // STRIDE]
        is_steered = (has_ball & ~is_due) | (tick == 0)
        moves = np.where(is_steered[:, None, None], table[:, :SIDE], np.nan)
        moves[is_carried, holder[is_carried]] = table[is_carried, CARRIER]
        x, y = np.nan_to_num(moves).transpose(2, 0, 1)
        orders.steer(~np.isnan(moves[..., 0]), x, y, STRIDE)
        orders[is_steered & (tick < self.hold[rows])].hold(PASSER, STRIDE)
        is_thrown = is_due & views.can_throw
        thrown = rows[is_thrown]
        orders[is_thrown].throw(self.target[thrown], self.lead[thrown], self.loft[thrown])
        is_time = (has_ball | is_carried) & (tick >= self.move_from[rows] * TICKS_PER_SECOND)
        jukes, fends = (is_time & (self.move[rows] == move) for move in ("juke", "stiff-arm"))
        orders[jukes].juke(holder[jukes], self.side[rows[jukes]])
        orders[fends].stiff_arm(holder[fends])


class Field:
    """Plays many tricks at once against every defense of a playbook."""

    def __init__(self, rules=None, tuning=None, playbook=None):
        self.book, self.coach = rushsim.compile_book(playbook, rules=rules, tuning=tuning), Blind()
        self.playbook = self.book.playbooks[0]
        self.defenses = self.playbook.select("*", "defense")
        prepared = rushsim.prepare_coach(self.coach, self.book)
        self.match = rushsim.Match(self.book, prepared, None, WAVE, log=False)

    def play(self, tricks, reps, seed=0, training=False):
        """The `Outcomes` of each trick."""
        self.coach.learn(tricks, self.playbook)
        offense = np.array([self.book.number(trick["play"]) for trick in tricks])[:, None, None]
        defense = np.array([self.book.number(key, 1) for key in self.defenses])[:, None]
        starts = rushsim.play_starts(self.book, offense, defense, reps, seed, training=training)
        owners, found = np.repeat(np.arange(len(tricks)), len(defense) * len(reps)), []
        for first in range(0, len(starts), WAVE):
            wave = starts[first : first + WAVE]
            self.coach.rows = owners[first + wave.shuffle_order()]
            results = run_trials(self.match, wave, None, False, None).results
            found.append((results.yards, results.turnover))
        shape = (len(tricks), len(defense), len(reps))
        yards, turnovers = (
            np.concatenate(each).reshape(shape) for each in zip(*found, strict=True)
        )
        return list(map(Outcomes, yards.astype(np.int64), turnovers))


def _legs(genes, slot, name, turn):
    return [
        [
            genes.number(slot, f"{name} {leg} seconds", (0.2, 2, 7), STRIDE / TICKS_PER_SECOND),
            genes.number(slot, f"{name} {leg} heading", turn, 5),
            genes.number(slot, f"{name} {leg} speed", (0, 1, 1), 0.1)
            if genes.chance(slot, f"{name} {leg} eases", 0.15)
            else 1,
        ]
        for leg in range(genes.pick(slot, f"{name} legs", (1, 2, 2, 3)))
    ]


def new_trick(plays, genes):
    play = genes.pick(CARRIER, "play", plays)
    roles, eligible = play.lineup.roles, play.lineup.eligible
    trick, steer = {"play": play.id}, {}
    ending = genes.pick(PASSER, "ending", ("throw", "throw", "throw", "keep", "plan"))
    if ending == "keep":
        steer[roles[PASSER]] = _legs(genes, PASSER, "keep", (-150, 0, 150))
    elif genes.chance(PASSER, "steered", 0.8 if ending == "throw" else 0.3):
        side = genes.pick(PASSER, "side", (-1, 1))
        legs = _legs(genes, PASSER, "drop", (0, 125, 270))
        steer[roles[PASSER]] = [[seconds, side * turn, speed] for seconds, turn, speed in legs]
    receivers = [slot for slot in range(SIDE) if eligible[slot]]
    for slot in receivers:
        if genes.chance(slot, "steered", 0.6):
            steer[roles[slot]] = _legs(genes, slot, "route", (-130, 0, 130))
    trick["steer"] = steer
    if genes.chance(CARRIER, "steered", 0.5 if ending == "plan" else 0.1):
        trick["carrier"] = _legs(genes, CARRIER, "carry", (-120, 0, 120))
    if ending == "keep":
        trick["throw"] = "keep"
    elif ending == "throw":
        to = genes.pick(PASSER, "target", ["any"] * 4 + [roles[slot] for slot in receivers])
        at = genes.number(PASSER, "throw at", (0.4, 3.4, 8), STRIDE / TICKS_PER_SECOND)
        trick["throw"] = {"at": at, "to": to}
        if genes.chance(PASSER, "placed", 0.3):
            trick["lead"] = [genes.number(PASSER, f"lead {way}", (-4, 0, 4), 0.5) for way in "xy"]
            trick["loft"] = genes.number(PASSER, "loft", (0, 0, 1), 0.1)
    if genes.chance(CARRIER, "moves", 0.3):
        trick["move"] = {
            "make": genes.pick(CARRIER, "move", ("juke", "stiff-arm")),
            "from": genes.number(CARRIER, "move from", (0.4, 2.6, 6), STRIDE / TICKS_PER_SECOND),
            "side": genes.pick(CARRIER, "move side", (-1, 0, 1)),
        }
    return trick


def find_trick(field, budget, seed, progress=None):
    """The trick that gains the most plain yards."""

    def scores(tricks, places, reps):
        found = field.play([tricks[place] for place in places], reps, seed, training=True)
        return np.array([each.yards.mean() for each in found])

    plays = [field.playbook.plays[key] for key in field.playbook.select("*", "offense")]
    optimizer = Optimizer(lambda tricks: partial(scores, tricks), len(field.defenses), seed)
    return optimizer.search(partial(new_trick, plays), budget, progress)
