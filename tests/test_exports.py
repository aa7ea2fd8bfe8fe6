import ast
import re
from collections import Counter
from pathlib import Path

import rushsim
from rushsim.testing import make_view


def test_every_public_name_loads():
    assert "Coach" in rushsim.__all__
    assert all(hasattr(rushsim, name) for name in rushsim.__all__)


def test_every_public_name_is_in_the_docs():
    """As code, on a page for users."""
    pages = set((Path(__file__).parents[1] / "docs").glob("*.md"))
    text = "\n".join(p.read_text(encoding="utf-8") for p in pages if p.stem != "architecture")
    named = set(re.findall(r"(?:\brushsim\.|`(?!rushsim\.))(\w+)", text))
    assert sorted(set(rushsim.__all__) - named) == []


def test_the_slices_part_the_offense_from_the_defense():
    depths = make_view(0).positions[:, 0]
    offense, defense = depths[rushsim.OFFENSE_PLAYERS], depths[rushsim.DEFENSE_PLAYERS]
    assert len(offense) == len(defense) == rushsim.TEAM_SIZE
    assert offense.max() < defense.min()


def test_no_two_classes_share_a_name():
    root = Path(__file__).parents[1]
    files = [path for folder in ("rushsim", "ai") for path in (root / folder).rglob("*.py")]
    names = Counter(
        node.name
        for path in files
        if not path.is_relative_to(root / "rushsim/engine")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ClassDef)
    )
    assert [name for name, count in names.items() if count > 1] == []
