import pytest

import rushsim


@pytest.fixture(scope="module")
def planner(book):
    return rushsim.prepare_coach("planner[budget=3000,rollouts=150]", book)


@pytest.fixture
def odd_book(tmp_path):
    """Formations and plays that no coach was written for, with one defense and other rules."""
    files = {
        "playbook.yaml": "extends: none",
        "formations/empty.yaml": """
side: offense
players:
  Q: {at: [0, -5], position: QB}
  A: {at: [-16, -0.5], position: WR}
  B: {at: [-9, -1.5], position: RB}
  T: {at: [-1, -0.5], position: OL}
  U: {at: [1, -0.5], position: OL}
  X: {at: [4, -1.5], position: FB}
  Y: {at: [9, -1.5], position: TE}
  Z: {at: [16, -0.5], position: WR}
""",
        "formations/flat.yaml": "side: defense\nplayers:\n"
        + "".join(f"  D{k}: {{at: [{4 * k - 14}, 4], position: LB}}\n" for k in range(8)),
        "defense/flat/man.yaml": "family: man\nplayers:\n"
        + "".join(f"  D{k}: {'rush' if k in (3, 4) else '{cover: nearest}'}\n" for k in range(8)),
    }
    for route in ("slant", "go"):
        files[f"offense/empty/{route}.yaml"] = (
            "players:\n  Q: [progression: [A, Z]]\n  T: protect\n  U: protect\n"
            + "".join(f"  {role}: {{route: {route}}}\n" for role in "ABXYZ")
        )
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    rules = rushsim.load_rules("no-kicks").replace(downs=3, quarter_seconds=300)
    return rushsim.compile_book(tmp_path, rules=rules)
