import textwrap

import pytest

from rushsim.playbook import PlaybookError, compile_book, load_playbook, load_team

ACE = """\
side: offense
players:
  C: {at: [0, -0.5], position: OL}
  QB: {at: [0, -2], position: QB}
  RB: {at: [0, -7], position: RB}
  FB: {at: [0, -4], position: FB}
  LG: {at: [-1.5, -0.5], position: OL}
  RG: {at: [1.5, -0.5], position: OL}
  LWR: {at: [-14, -1], position: WR}
  RWR: {at: [14, -1], position: WR}
"""
BASE = """\
side: defense
players:
  LE: {at: [-2, 1], position: DL}
  RE: {at: [2, 1], position: DL}
  LLB: {at: [-3, 5], position: LB}
  RLB: {at: [3, 5], position: LB}
  LCB: {at: [-14, 5], position: CB, over: L1}
  RCB: {at: [14, 5], position: CB, over: R1}
  LS: {at: [-7, 12], position: S}
  RS: {at: [7, 12], position: S}
"""
POSITIONS = "QB RB FB WR WR TE OL OL OL DL DL LB LB CB CB S S K".split()  # noqa: SIM905
TEAM = 'name: Montréal\nabbreviation: MTL\ncolors: {primary: "#102030", secondary: "#FFFFFF"}\n'
TEAM += "players:\n" + "".join(
    f"  - {{number: {n + 1}, position: {position}, speed: {50 + n}, power: 60, skill: 70}}\n"
    for n, position in enumerate(POSITIONS)
)


def play_text(head, roles, default, plans):
    """The plans given come first, so the first is on line 2."""
    plans = plans | {role: default for role in roles.split() if role not in plans}
    lines = [f"  {role}: {plan}\n" for role, plan in plans.items() if plan is not None]
    return "players:\n" + "".join(lines) + head


class Folder:
    """A small stand-alone playbook on disk."""

    def __init__(self, path):
        self.path = path / "book"
        self.team_file = path / "team.yaml"
        self.team_file.write_text(TEAM, encoding="utf-8")
        self.write("playbook.yaml", "extends: none\n")
        self.write("formations/ace.yaml", ACE)
        self.write("formations/base.yaml", BASE)
        self.write("routes.yaml", "routes:\n  hook: {path: [[0, 6], [3, 4]], settle: true}\n")
        self.write("zones.yaml", "zones:\n  wide: {at: [12, 15], radius: 9, deep: true}\n")
        self.offense("dive", QB="[hand-off: RB]", RB="[take: [1, -4], carry]")
        self.offense("hook", QB="[drop: 5, progression: [RWR]]", RWR="[route: hook]")
        self.defense("man")

    def write(self, name, text):
        file = self.path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(text if isinstance(text, bytes) else textwrap.dedent(text).encode())
        return file

    def offense(self, name="test", head="", **plans):
        text = play_text(head, "QB RB FB C LG RG LWR RWR", "block", plans)
        return self.write(f"offense/ace/{name}.yaml", text)

    def defense(self, name="test", head="family: man\n", **plans):
        text = play_text(head, "LE RE LLB RLB LCB RCB LS RS", "pursue", plans)
        return self.write(f"defense/base/{name}.yaml", text)

    def load(self):
        return load_playbook(self.path)

    def compile(self, **more):
        team = load_team(self.team_file)
        return compile_book(self.load(), home_team=team, away_team=team, **more)

    def problems(self):
        with pytest.raises(PlaybookError) as caught:
            self.load()
        return caught.value.problems

    def problem(self):
        (only,) = self.problems()
        return only


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path)
