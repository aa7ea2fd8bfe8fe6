import re
import shlex
import subprocess
import sys
from pathlib import Path

from typer.testing import CliRunner

from rushsim.cli import app

TUTORIAL = Path(__file__).parents[2] / "docs" / "coach-tutorial.md"
STEP = re.compile(r"as `([\w.]+)`:\n\n```python\n(.*?)```|^\$ ([^\n]+)", re.DOTALL | re.MULTILINE)


def run(command):
    program, *words = shlex.split(command)
    if program == "python":
        return subprocess.run([sys.executable, *words], check=True, stdout=-1, text=True).stdout
    words += ["--workers", "1"] if words[0] == "sim" else []
    result = CliRunner().invoke(app, words, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def test_the_tutorial_goes_from_nothing_to_a_measured_comparison(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    said = ""
    for name, code, command in STEP.findall(TUTORIAL.read_text(encoding="utf-8")):
        if command:
            said += run(command)
        else:
            Path(name).write_text(code)
    assert "reader.py passes" in said
    assert said.count("95% interval") >= 2
    assert "1 passed" in said
    assert Path("my-coach/src/my_coach/__init__.py").exists()
