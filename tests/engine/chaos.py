"""Random playbooks under random orders. `test_chaos` runs this with bounds checking on."""

import json
import random
import re
import sys
import tempfile
from pathlib import Path

import numpy as np

import rushsim
from rushsim.engine.model.units import MAX_TICKS
from rushsim.playbook.plans.conditions import CONDITIONS
from rushsim.playbook.plans.steps import MODIFIERS, STEP_WORDS
from rushsim.playbook.plans.verbs import DEFENDERS, LEVERAGES, MARKS
from tests.engine.invariants import check_games, check_plays
from tests.field import Film

OFFENSE, DEFENSE = [f"O{n}" for n in range(8)], [f"D{n}" for n in range(8)]
WORDS = {*STEP_WORDS, *MODIFIERS, *CONDITIONS, *MARKS, *LEVERAGES, "abort"}
WORDS |= {"man", "leave", "key", "leverage", "cushion", "settle"}
WORDS -= {"kick", "field", "kneel", "spike"}  # every book has the shipped plays for these


class Author:
    """Writes plans that make no football sense. The checker decides which of them may run."""

    def __init__(self, seed):
        self.dice = random.Random(seed)
        self.pick = self.dice.choice
        self.receivers = OFFENSE[1 : self.dice.randint(2, 6)]

    def point(self):
        scale = self.pick([0, 1, 3, 10, 30])
        return [round(self.dice.uniform(-1, 1) * scale, 1) for _ in "xy"]

    def formation(self, side):
        roles, way = (OFFENSE, -1) if side == "offense" else (DEFENSE, 1)
        widths = self.dice.sample(range(-26, 27, 2), 8)
        players = {}
        for role, across in zip(roles, widths, strict=True):
            position = "WR" if role in self.receivers else "QB" if role == "O0" else "OL"
            spot = [0 if role == "O0" else across + 1, way * self.pick([1, 2, 5, 12])]
            players[role] = {"at": spot, "position": position if way < 0 else "LB"}
        return {"side": side, "players": players}

    def condition(self, roles, depth=0):
        simple = [
            {"time": self.pick([0.1, 1, 4])},
            {"after": self.pick([0.1, 1])},
            {"pressure": 3},
            {"hurried": self.pick([0, 0.5, 5])},
            {"room": self.pick([0, 4, 100])},
            "last-chance",
            self.pick(["blitz", "blitz", "always"]),
            {"reached": {self.pick(roles): "top"}},
            {"arrived": 2},
            {"read": self.pick(["run", "pass"])},
            {"has-ball": self.pick(roles)},
            {"in": {"who": self.pick([*roles, "opponent"]), "depth": [-3, 5]}},
        ]
        if roles == OFFENSE:
            simple += [{"open": self.pick([*self.receivers, "any"])}] * 2
            simple += [{"covered": self.pick([*LEVERAGES, "man", "zone"])}]
        if depth > 1 or self.dice.random() < 0.6:
            return self.pick(simple)
        parts = [self.condition(roles, depth + 1) for _ in range(2)]
        return self.pick([{"all": parts}, {"any": parts}, {"not": parts[0]}])

    def verb(self, role):
        point, mate = self.point(), self.pick(self.receivers)
        verbs = [
            {"go": point},
            {"step": point, "settle": self.pick([True, False])},
            {"wait": 0.5},
            {"block": point},
            {"pursue": None},
            {"carry": point},
        ]
        if role in DEFENSE:
            zone = {"at": point, "radius": self.pick([1, 9, 40]), "deep": self.pick([True, False])}
            cover = {"leverage": self.pick([*LEVERAGES]), "cushion": self.pick([0, 0.5, 2, 10])}
            return self.pick(
                [
                    *verbs,
                    {"rush": 2},
                    {"cover": self.pick([*MARKS])} | cover,
                    {"stunt": self.pick(DEFENSE)},
                    {"zone": zone},
                    {"spy": None},
                    {"fit": point},
                ]
            )
        foe = self.pick([*DEFENDERS])
        blocks = [{"double": self.pick(OFFENSE)}, {"pull": point}]
        blocks += [{"block": None, key: foe} for key in ("man", "leave")]
        gives = [{verb: mate} for verb in ("hand-off", "fake", "pitch")]
        gives += [{"option": mate, "key": foe}, {"pitch": "O0"}]
        passes = [{"throw": mate}, {"throw": "any"}, {"scramble": None}, {"progression": [mate]}]
        passes += [{"pump": mate}, {"throw-away": None}]
        verbs += [{"protect": None}, self.pick(blocks), self.pick(gives)]
        if role == "O0":
            verbs += [*passes, verbs[-1], {"take": point}, {"drop": self.pick([1, 7, 20])}]
        elif role in self.receivers:
            verbs += [self.pick(passes)]
        if role in self.receivers:
            verbs += [{"route": {"path": [point, self.point()]}}, {"take": point}] * 2
        return self.pick(verbs)

    def plan(self, role):
        roles, steps = OFFENSE if role in OFFENSE else DEFENSE, []
        for _ in range(self.dice.randint(1, 4)):
            option = {"when": self.condition(roles)} | self.verb(role)
            step = {"choose": [option]} if self.dice.random() < 0.15 else self.verb(role)
            extras = [
                {},
                {"until": self.condition(roles)},
                {"branches": [option]},
                {"else": {"goto": "top"}},
            ]
            steps.append(step | {"timeout": self.pick([0.1, 1, 3])} | self.pick(extras))
        steps[0]["label"] = "top"
        return self.before_the_snap(role) + steps

    def before_the_snap(self, role):
        if role not in (*self.receivers, *DEFENSE) or self.dice.random() < 0.7:
            return []
        across, depth = self.point()[0], self.pick([1, 3, 20])
        moves = [{"shift": [across, -depth]}, {"motion": [across, -depth]}]
        if role in DEFENSE:
            moves = [{"shift": [across, depth]}, {"line-up": depth}]
        return [self.pick(moves) | {"pace": self.pick([0.1, 1, 1])}]

    def playbook(self, folder):
        (folder / "formations").mkdir(parents=True)
        (folder / "playbook.yaml").write_text("extends: none")
        starters = {}
        for side, roles, verb in (("offense", OFFENSE, "block"), ("defense", DEFENSE, "pursue")):
            (folder / f"formations/{side[0]}.yaml").write_text(json.dumps(self.formation(side)))
            (folder / side / side[0]).mkdir(parents=True)
            head = {"family": "man"} if side == "defense" else {}
            starters[side[0]] = head | {"players": {role: [verb] for role in roles}}
            (folder / side / side[0] / "plain.yaml").write_text(json.dumps(starters[side[0]]))
        playbook, accepted = rushsim.load_playbook(folder), 0
        for formation, play in starters.items():
            for name in "abc":
                for role in [*reversed(play["players"]), *play["players"]]:  # a back throws last
                    changed = play | {"players": play["players"] | {role: self.plan(role)}}
                    if self.dice.random() < 0.1:
                        when = self.condition(list(play["players"]))
                        changed["abort"] = {"when": when, "players": {role: [self.verb(role)]}}
                    try:
                        playbook = playbook.with_play(f"{formation}/{name}", json.dumps(changed))
                    except rushsim.RushsimError:
                        continue
                    play, accepted = changed, accepted + 1
        assert accepted > 16
        return playbook


class Meddler(rushsim.BatchCoach):
    """Gives every kind of legal order at random, and imagines a future now and then."""

    wake_at = rushsim.EVERY_TICK
    dice = np.random.default_rng(1)  # quicker than the views' own

    def adjust(self, views, orders):
        def sometimes(share):
            return self.dice.random((len(views), 8)) < share

        assert np.isfinite(views.positions).all() and np.isfinite(views.ball).all()
        formations = np.array(
            [views.book.formation_names.index(play.formation) for play in views.book.plays]
        )
        orders.switch(views.rng.choice(formations == views.formation[:, None]), sometimes(0.02))
        orders.steer(sometimes(0.05), views.rng.normal(8), views.rng.normal(8), ticks=5)
        orders.hold(sometimes(0.01), 3)
        orders.juke(sometimes(0.02), views.rng.integers(3) - 1)
        orders.stiff_arm(sometimes(0.02))
        orders.swat(sometimes(0.005))
        orders.tackle(sometimes(0.005))
        orders.dive(sometimes(0.002))
        orders.commit(sometimes(0.01), "attack")
        orders.commit(sometimes(0.01), "stay")
        orders.choose(sometimes(0.1) & (views.options > 0), np.maximum(views.options - 1, 0))
        throws = views.can_throw & (views.rng.random() < 0.02)
        rng, eligible = views[throws].rng, views[throws].eligible[:, :8]
        eligible = eligible & (np.arange(8) != views.holder[throws, None])
        orders[throws].throw(rng.choice(eligible), 4 * rng.normal(2), rng.random())
        for target in ("any", "away"):
            orders[views.can_throw & (views.rng.random() < 0.005)].throw(target, (-5, 5), 1)
        orders[views.rng.random() < 0.05].kick(0.6, 0.3)
        dreams = views.rng.random() < 0.002
        if dreams.any():
            assert views[dreams].imagine().run().ticks.max() <= MAX_TICKS


def try_playbook(playbook, seed):
    """Every four seeds in a row have both rule sets, with and without orders."""
    rules = rushsim.load_rules("arcade" if seed & 2 else "standard").replace(quarter_seconds=30)
    book = rushsim.compile_book(playbook, rules=rules)
    coaches = [rushsim.prepare_coach(Meddler if seed & 1 else None, book, team) for team in (0, 1)]
    match = rushsim.Match(book, *coaches, size=96, film=True)
    situations = [rushsim.Situation(yardline=line, across=3.5) for line in (1, 50, 99) * 32]
    match.play(rushsim.play_starts(book, None, None, range(96), seed, situations))
    log = match.take_log()
    check_plays(log.plays, rules)
    film = Film(log)
    assert np.isfinite(film.place).all()
    assert np.nanmax(film.speed) < 11.5
    assert np.nanpercentile(abs(film.acceleration), 99) < rules.tuned()["jostle"] + 1.5
    match.start(rushsim.game_starts(book, range(4), seed))
    match.run()
    check_games(match.take_log().plays, match.simulation.situations[:4], rules)


if __name__ == "__main__":
    try_playbook("modern", 1)
    try_playbook("modern", 3)
    unused = set(WORDS)
    for seed in range(int(sys.argv[1])):
        with tempfile.TemporaryDirectory() as folder:
            playbook = Author(seed).playbook(Path(folder))
            try_playbook(playbook, seed)
        unused -= set(re.findall(r'"([\w-]+)"', b"".join(playbook.files.values()).decode()))
    assert not unused, f"No play had {sorted(unused)}."
    print("All played.")
