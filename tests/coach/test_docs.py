import re
import sys
from pathlib import Path

import pytest

import rushsim
from rushsim.coach.views import single as simple
from rushsim.lab.contract import check_coach

DOCS = Path(__file__).parents[2] / "docs"
BLOCKS = [
    pytest.param(block, id=f"{page}-{number}")
    for page in ("coaches.md", "coach-training.md", "compiled-coaches.md")
    for number, block in enumerate(
        re.findall(r"```python\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)
    )
]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr("rushsim.training.model_cache.cache_dir", lambda: tmp_path)


@pytest.mark.parametrize("block", BLOCKS)
def test_the_reference_s_examples_run(block, capsys):
    if "\nclass " in block:
        Path("example.py").write_text(block)
        report = check_coach("example.py", plays=8, games=1)
        assert report.passed, report.findings
    else:
        exec(block, {})
        assert -10 < float(capsys.readouterr().out) < 75


def test_the_reference_covers_every_attribute_of_a_view():
    page = (DOCS / "coaches.md").read_text(encoding="utf-8")
    names = {name for name in vars(simple.View) if not name.startswith("_")} - {"imagine"}
    assert not [name for name in names if not re.search(rf"`(view\.)?{name}\b", page)]
    assert all(f"`{group}`" in page for group in rushsim.GROUPS)
