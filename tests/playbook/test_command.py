from typer.testing import CliRunner

from rushsim.cli.playbook import app
from rushsim.playbook import PlaybookError


def run(*words):
    return CliRunner().invoke(app, [str(word) for word in words], env={"COLUMNS": "120"})


def test_list_shows_a_users_text_as_written(folder):
    folder.offense("odd", head="description: '[/bold] :smile:'", QB="[throw: RB]")
    lines = run("list", "ace/o*", "--playbook", folder.path).output.splitlines()
    assert lines[1].split() == ["ace/odd", "offense", "pass", "[/bold]", ":smile:"]
    assert len(lines) == 2


def test_check_passes_a_good_book_and_fails_a_bad_one(folder):
    assert "no problems" in run("check").output
    assert "no problems" in run("check", folder.path).output
    folder.offense(QB="[throw: nobody]")
    assert isinstance(run("check", folder.path).exception, PlaybookError)


def test_check_prints_its_warnings_and_passes(folder):
    folder.write("call-sheet.txt", "")
    result = run("check", folder.path)
    assert "call-sheet.txt: Warning: " in result.output and "1 warning in" in result.output
    assert result.exit_code == 0 and "no problems" not in result.output
