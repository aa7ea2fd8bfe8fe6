"""Plans that cannot run are refused, with the line, the cause and a fix."""

import pytest

LOOP = "[{wait: , label: top, branches: [goto: top]}]"

MISTAKES = [
    ("QB", "[throw: RWT]", 'QB throws to "RWT", who is not in formation ace. Did you mean RWR?'),
    ("QB", "[throw]", "QB throws to nothing"),
    ("QB", "[throw: LG]", "not an eligible receiver"),
    ("QB", "[progression: [RWR, C]]", "not an eligible receiver"),
    ("RB", "[throw: RWR]", "RB cannot `throw`, since he is never given the ball"),
    ("RB", "[pump: RWR]", "RB cannot `pump`, since he is never given the ball"),
    ("RB", "[spike]", "Only QB can"),
    ("QB", "[pump: any]", "needs one receiver"),
    ("QB", "[option: RB]", "has no `key`"),
    ("QB", "[{option: RB, key: mike}]", "RB, who never takes it"),
    ("LG", "[{block, man: left-edn}]", "Did you mean left-end?"),
    ("LG", "[{block, man: nose, leave: mike}]", "both `man` and `leave`"),
    ("LG", "[double: LG]", "himself"),
    ("LG", "[stunt: C]", "only for the defense"),
    ("RWR", "[wait: {covered: tight}]", '`covered` cannot be "tight"'),
    ("RWR", "[go: [9, 3], motion: [5, -2]]", "Make it RWR's first step"),
    ("RWR", "[motion: [5, -0.5]]", "Keep it from -20 to -1"),
    ("RWR", "[shift: [5, 1]]", "Keep it from -20 to 0"),
    ("RWR", "[shift: [0, -7]]", "RWR is on top of RB at the snap"),
    ("RWR", "[{motion: [5, -2], timeout: 1}]", "does not belong"),
    ("RWR", "[line-up: 3]", "only for the defense"),
    ("LG", "[shift: [-5, -1]]", "Only an eligible receiver can"),
    ("QB", "[hand-off: RB]", "RB, who never takes it"),
    ("QB", "[pitch: QB]", "to himself"),
    ("QB", "[rush]", "only for the defense"),
    ("QB", "[kick: punt]", "unit: punt"),
    ("QB", "[goto: away]", 'no step labelled "away"'),
    ("QB", "[wait: {reached: {RB: hole}}]", 'RB\'s plan has no step labelled "hole"'),
    ("QB", "[{goto: top, label: top}]", "no time passing"),
    ("QB", LOOP, "no time passing"),
    ("QB", "[{carry: , label: a}, {block: , label: A}]", "is already on line"),
    ("QB", "[choose: [{when: {open: RB}, throw: RB}]]", "for ever"),
    ("RB", "[protect, route: hook]", "give `protect` an `until` or a `timeout`"),
    ("QB", "[throw: RB, block]", "can never get past `throw RB` to `block`. Remove that step."),
    ("QB", "[progression: [RB], carry]", "past `progression` to `carry`. Remove that step."),
    ("QB", "[kneel, carry]", "can never get past `kneel`"),
    ("QB", "[{drop: 3, label: top}, goto: top, carry]", "can never get past `goto top`"),
    ("QB", "[{drop: 3, else: carry}]", "without a `timeout`"),
    ("QB", "[{wait: 1, timeout: 2}]", "its own `timeout`"),
    ("QB", "[go: [.nan, 1]]", "must be a number"),
    ("QB", "[go: [1, 1e999]]", "Keep it from -110 to 110"),
    ("QB", "[go: [40, 1]]", "Keep it from -31.5 to 31.5"),
    ("QB", "[go: [1,5, 3]]", "Decimals take a point"),
    ("QB", "[wait: {after: 0,5}]", "Decimals take a point"),
    ("QB", "[wait: '0,5']", "Decimals take a point"),
    ("QB", "[wait: {presure: 2}]", "Did you mean pressure?"),
    ("QB", "[{drop: 3, pace: 2}]", "Keep it from 0.1 to 1"),
    ("QB", "[{drop: 3, cushion: 2}]", "does not belong"),
    ("QB", "[{drop: 3, throw: RB}]", "both `drop` and `throw`"),
    ("QB", "[drop: 3, timeout: 2]", "no verb"),
    ("QB", "[drop 3]", "Put a colon"),
    ("QB", "[drop:3]", "space after the colon"),
    ("QB", "[scrambel]", "Did you mean scramble?"),
    ("QB", "[]", "nothing to do"),
    ("RWR", "[route: hookk]", "Did you mean hook?"),
    ("RWR", "[route: {name: hook, depth: -3}]", "cannot be scaled"),
    ("LG", "[route: hook]", "not an eligible receiver"),
    ("QB", f"[{'block, ' * 129}]", "more than 128 steps"),
    ("QB", f"[choose: [{'carry, ' * 17}]]", "at most 16 options"),
    ("QB", f"[wait: {{any: [{'always, ' * 33}]}}]", "more than 32 tests"),
]


@pytest.mark.parametrize(("role", "plan", "said"), MISTAKES, ids=[row[1][:40] for row in MISTAKES])
def test_a_mistake_is_named_on_its_line(folder, role, plan, said):
    file = folder.offense(**{role: plan})
    problem = folder.problem()
    assert str(problem).startswith(f"{file}:2: ")
    assert said in str(problem)


@pytest.mark.parametrize(
    ("plan", "said"),
    [
        ("[motion: [0, 3]]", "only for the offense"),
        ("[shift: [0, -1]]", "Keep it from 0 to 75"),
        ("[{block, man: mike}]", "`man` is only for the offense"),
        ("[wait: {covered: man}]", "`covered` is only for the offense"),
        ("[{cover: L3, leverage: man}]", '`leverage` cannot be "man"'),
        ("[stunt: LE]", "himself"),
    ],
)
def test_a_defenders_mistake_is_named(folder, plan, said):
    folder.defense(LE=plan)
    assert said in str(folder.problem())


def test_only_one_man_is_in_motion_but_any_may_shift(folder):
    folder.offense(LWR="[motion: [-5, -2]]", RWR="[motion: [5, -2]]")
    assert "both in motion" in folder.problem().cause
    folder.offense(LWR="[motion: [-5, -2]]", RWR="[shift: [5, -2]]", RB="[shift: [14, -1]]")
    assert "ace/test" in folder.load().plays


def test_a_man_who_is_given_the_ball_may_throw_but_not_to_himself(folder):
    folder.offense(QB="[pitch: RB]", RB="[take: [4, -7], throw: RWR]")
    assert "pass" in folder.load().plays["ace/test"].tags
    folder.offense(QB="[pitch: RB]", RB="[take: [4, -7], throw: RB]")
    assert "himself" in folder.problem().cause


@pytest.mark.parametrize("verb", ["motion", "shift"])
def test_a_named_route_starts_from_where_he_is_at_the_snap(folder, verb):
    folder.offense(RWR=f"[{verb}: [-6, -2], route: hook]")
    legs = folder.load().plays["ace/test"].plans["RWR"].steps[1].acts
    assert [(leg.across, leg.depth) for leg in legs] == [(-6, 6), (-9, 4)]


def test_a_stunt_loops_at_the_same_point_after_a_change_of_depth(folder):
    def depth_of_loop(plan, stance):
        folder.defense(LLB=plan)
        return stance + folder.load().plays["base/test"].plans["LLB"].steps[-1].acts[0].depth

    assert depth_of_loop("[line-up: 2, stunt: LE]", 2) == depth_of_loop("[stunt: LE]", 5)


def test_every_mistake_is_reported_at_once(folder):
    folder.offense(
        "a", head="descripton: x", QB="[drop: deep, throw: X]", RB="\n  - block\n  - fly"
    )
    folder.defense("b", head="", LE="[zone: nowhere]")
    found = [(problem.file[-6:], problem.line) for problem in folder.problems()]
    assert found == [("b.yaml", 1), ("b.yaml", 2)] + [("a.yaml", line) for line in (2, 2, 5, 12)]


def test_mistakes_of_every_kind_in_one_play_come_in_one_round(folder):
    folder.offense(
        QB="[drop: deep, hand-off: RB, goto: away]",
        RB="[protect, block]",
        FB="[{goto: top, label: top}]",
        C="[fly]",
        LG=None,
    )
    causes = "\n".join(problem.cause for problem in folder.problems())
    said = ("must be a number", "never takes", "away", "get past", "no time", "fly", "for LG")
    assert [part for part in said if part not in causes] == []
    assert len(folder.problems()) == len(said)


def test_a_step_that_cannot_be_read_is_not_blamed_on_others(folder):
    folder.offense(
        QB="[wait: {reached: {RB: set}}, hand-off: RB]",
        RB="[{tkae: [0, -4], label: set}, goto: set]",
    )
    assert "Did you mean take?" in str(folder.problem())


def test_roles_must_be_the_formations(folder):
    folder.offense(RB=None)
    assert "no plan for RB" in folder.problem().cause
    folder.offense(RWR=None, RW="block")
    assert folder.problem().fix == "Did you mean RWR?"


def test_a_loop_that_takes_time_is_allowed(folder):
    folder.offense(RB="[{go: [3, 3], label: top}, go: [-3, 3], goto: top]")
    layout = folder.load().plays["ace/test"].layout
    assert layout.links[layout.first_step[2]].next == layout.first_step[2]


def test_a_kickoff_needs_a_kick_and_has_no_motion(folder):
    folder.write("formations/tee.yaml", (folder.path / "formations/ace.yaml").read_text())
    with (folder.path / "formations/tee.yaml").open("a") as file:
        file.write("unit: kickoff\n")
    folder.write("special/tee/deep.yaml", folder.offense().read_text())
    assert "never kicks off" in folder.problem().cause
    tee = folder.offense(QB="[kick: kickoff]", RWR="[motion: [5, -2]]").rename(folder.path / "x")
    folder.write("special/tee/deep.yaml", tee.read_text())
    assert "A kickoff has no `motion`" in folder.problem().cause


def test_mirrors_must_lead_to_a_play_in_a_mirrored_formation(folder):
    folder.write("offense/ace/a.yaml", "mirror: ace/b")
    folder.write("offense/ace/b.yaml", "mirror: ace/a")
    assert "lead to no players" in folder.problem().cause
    folder.write("offense/ace/b.yaml", "mirror: ace/dove")
    assert "ace/dive" in folder.problem().fix
    folder.write("offense/ace/b.yaml", "mirror: ace/dive")
    ace = (folder.path / "formations/ace.yaml").read_text()
    folder.write("formations/ace.yaml", ace.replace("[14, -1]", "[12, -1]"))
    assert "mirror image of LWR" in folder.problem().cause


def test_kind_tags_and_fingerprint(folder):
    folder.offense("knee", QB="kneel")
    folder.offense("a", head="tags: [Short_Yardage]\ndescription: One", QB="[throw: RB]")
    folder.offense("b", head="# a comment", QB="\n   - THROW: rb")
    folder.offense("c", QB="[throw: FB]")
    knee, a, b, c = (folder.load().plays[f"ace/{name}"] for name in ("knee", "a", "b", "c"))
    assert knee.special and not a.special
    assert a.tags == ("short-yardage", "pass")
    assert a.fingerprint == b.fingerprint != c.fingerprint
