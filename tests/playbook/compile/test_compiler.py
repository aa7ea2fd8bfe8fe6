import itertools
import pickle

import pytest

from rushsim.engine.model.book import END, NO, YES
from rushsim.engine.model.codes import Action, Condition, Mark, PlayType
from rushsim.engine.model.units import ANYONE, AWAY, HOME, NOBODY, ROSTER
from rushsim.playbook import compile_book, load_rules


class Tables:
    """One play, read back from the engine's record."""

    def __init__(self, folder, play_id="ace/test"):
        self.book = folder.compile()
        self.record = self.book.record[0]
        self.play = self.record["plays"][self.book.number(play_id)]
        self.roles = self.book.roles[self.play["formation"]]
        self.steps = self.record["steps"]

    def first(self, role):
        return self.play["first_step"][self.roles.index(role)]

    def line(self, role):
        found, number = [], self.first(role)
        while number != END:
            found.append(self.steps[number])
            number = found[-1]["next"]
        return found

    def ways(self, step, kind="branch"):
        first, count = step[f"first_{kind}"], step["branches" if kind == "branch" else "options"]
        return self.record["branches"][first : first + count]


def point(step):
    return float(step["across"]), float(step["depth"])


def test_a_plan_becomes_linked_steps(folder):
    folder.offense(QB="[{step: [1, -2], pace: 0.5}, wait: 0.3, drop: 7, throw: any]")
    tables = Tables(folder)
    step, wait, drop, throw = tables.line("QB")
    assert tables.roles[0] == "QB"
    assert tables.play["kind"] == PlayType.PASS
    assert (step["action"], step["from_stance"], step["pace"]) == (Action.GO, True, 0.5)
    assert (wait["timeout"], wait["on_timeout"]) == (3, tables.first("QB") + 2)
    assert (point(drop), drop["settle"], drop["pace"]) == ((0, -7), True, 1)
    assert (throw["action"], throw["man"]) == (Action.THROW, ANYONE)
    assert tables.steps[END]["action"] == Action.FREE


def test_named_routes_run_toward_the_nearer_sideline(folder):
    folder.offense(
        LWR="[route: hook]",
        RWR="[{route: {name: hook, depth: 12}, timeout: 2, pace: 0.8}]",
        RB="[route: {name: hook, side: left}]",
        FB="[route: hook]",
    )
    tables = Tables(folder)
    assert [point(leg) for leg in tables.line("LWR")] == [(-14, 6), (-17, 4)]
    assert [point(leg) for leg in tables.line("RWR")] == [(14, 12), (17, 8)]
    assert [point(tables.line(role)[-1]) for role in ("RB", "FB")] == [(-3, 4), (3, 4)]
    legs = [(leg["looking"], leg["settle"], leg["timeout"]) for leg in tables.line("RWR")]
    assert legs == [(False, False, 0), (True, True, 20)]
    assert [leg["pace"] for leg in tables.line("RWR")] == pytest.approx([0.8, 0.8])


def test_options_rejoin_the_plan_after_the_choice(folder):
    choose = "{choose: [{when: {open: RB}, throw: RB}, {when: {time: 1}, goto: top}], timeout: 2"
    folder.offense(QB=f"[{{drop: 3, label: top}}, {choose}, else: [wait: 1, go: [3, 0]]}}, carry]")
    tables = Tables(folder)
    first, choice = tables.first("QB"), tables.line("QB")[1]
    throw, again = tables.ways(choice, "option")
    assert tables.steps[throw["goto"]]["next"] == first + 2
    assert again["goto"] == first
    run = tables.steps[tables.steps[choice["on_timeout"]]["next"]]
    assert (run["action"], run["next"]) == (Action.GO, first + 2)
    assert tables.book.branch_labels[choice["first_option"]] == "open RB: throw RB"


def test_a_progression_is_a_choice_with_a_way_out(folder):
    folder.offense(QB="[progression: [RWR, FB]]")
    tables = Tables(folder)
    (choice,) = tables.line("QB")
    men = [tables.steps[option["goto"]]["man"] for option in tables.ways(choice, "option")]
    assert men[:2] == [tables.roles.index("RWR"), tables.roles.index("FB")]
    assert choice["timeout"] > 0
    assert choice["on_timeout"] != END


def test_abort_is_the_first_branch_of_every_ordinary_step(folder):
    abort = "abort: {when: {pressure: 1}, players: {QB: throw-away}}"
    folder.offense(head=abort, QB="[{drop: 5, until: {time: 1}}, throw: RB]")
    tables = Tables(folder)
    drop, throw = tables.line("QB")
    way_out, until = tables.ways(drop)
    assert tables.ways(throw)[0]["goto"] == way_out["goto"]
    assert until["goto"] == drop["next"]
    aborted = tables.steps[way_out["goto"]]
    assert (aborted["action"], aborted["branches"], aborted["next"]) == (Action.THROW_AWAY, 0, END)
    assert tables.line("RB")[0]["branches"] == 0


def test_chains_of_checks_compute_their_condition(folder):
    when = "{any: [{time: 0, not: {any: [time: 1, time: 2]}}, not: {all: [time: 3, time: 4]}]}"
    folder.offense(QB=f"[wait: {when}, carry]")
    tables = Tables(folder)
    (branch,) = tables.ways(tables.line("QB")[0])
    for facts in itertools.product((False, True), repeat=5):
        number = branch["check"]
        while number not in (YES, NO):
            check = tables.record["checks"][number]
            following = check["if_true" if facts[int(check["value"])] else "if_false"]
            assert following < 0 or following > number
            number = following
        a, b, c, d, e = facts
        assert (number == YES) == ((a and not (b or c)) or not (d and e))


def test_reached_names_a_teammates_step(folder):
    folder.offense(QB="[wait: {reached: {RWR: cut}}]", RWR="[go: [9, 3], {block: , label: Cut}]")
    tables = Tables(folder)
    check = tables.record["checks"][tables.ways(tables.line("QB")[0])[0]["check"]]
    assert (check["condition"], check["step"]) == (Condition.REACHED, tables.first("RWR") + 1)


def test_a_mirror_equals_the_play_written_the_other_way(folder):
    for name, near, far, sign, side in (("a", "R", "L", 1, "right"), ("b", "L", "R", -1, "left")):
        box = f"{{in: {{who: opponent, across: [{sign * 2}, {sign * 9}]}}}}"
        folder.offense(
            name,
            QB=f"[{{drop: 5, until: {box}}}, progression: [{near}WR, RB]]",
            RB=f"[route: {{name: hook, side: {side}}}]",
            FB="[route: hook]" if sign > 0 else "[route: {name: hook, side: left}]",
            **{f"{near}WR": "[route: hook]", f"{far}G": f"[protect: {side}]"},
        )
        zone = "wide" if sign > 0 else "{at: [-12, 15], radius: 9, deep: true}"
        plans = {f"{near}CB": f"[cover: {near}1]", f"{near}S": f"[zone: {zone}]"}
        folder.defense(name, **plans, **{f"{far}E": f"[rush: {sign * 3}]"})
    for place in ("offense/ace", "defense/base"):
        folder.write(f"{place}/flipped.yaml", "mirror: a")
        folder.write(f"{place}/twice.yaml", "mirror: flipped")
    prints = {key: play.fingerprint for key, play in folder.load().plays.items()}
    for formation in ("ace", "base"):
        a, b, flipped, twice = (prints[f"{formation}/{n}"] for n in ("a", "b", "flipped", "twice"))
        assert a == twice != b == flipped


def test_spots_hold_each_teams_men(folder):
    book = folder.compile()
    spots = book.record[0]["spots"]
    ace, base = (book.formation_names.index(name) for name in ("ace", "base"))
    assert spots[HOME, ace, 0]["speed"] == 0.5
    assert spots[AWAY, ace, 0]["player"] == ROSTER
    assert spots[HOME, ace]["eligible"].sum() == 4
    assert list(spots[HOME, base]["over"][3:6]) == [NOBODY, Mark.L1, Mark.R1]


def test_two_playbooks_are_joined_and_one_is_shared(folder):
    one = folder.compile()
    other = folder.load().with_play("ace/dive", folder.offense("x", QB="carry").read_text())
    (folder.path / "offense/ace/x.yaml").unlink()
    two = folder.compile(away_playbook=other)
    assert one.number("ace/dive", HOME) == one.number("ACE/Dive", AWAY)
    assert len(two.ids) == 2 * len(one.ids)
    record = two.record[0]
    firsts = [record["plays"][two.number("ace/dive", t)]["first_step"][0] for t in (HOME, AWAY)]
    assert list(record["steps"][firsts]["action"]) == [Action.HAND_OFF, Action.CARRY]
    assert one.fingerprint != two.fingerprint


def test_a_book_pickles_as_its_inputs(folder):
    book = folder.compile(rules=load_rules().replace(downs=3))
    pickled = pickle.dumps(book)
    (folder.path / "offense/ace/dive.yaml").unlink()
    copy = pickle.loads(pickled)
    assert len(pickled) < 1_000_000
    assert (copy.fingerprint, copy.ids) == (book.fingerprint, book.ids)
    assert copy.record[0]["rules"]["downs"] == 3


def test_the_defaults_compile():
    book = compile_book()
    assert book.record[0]["play_count"] == len(book.playbooks[HOME].plays) > 0
