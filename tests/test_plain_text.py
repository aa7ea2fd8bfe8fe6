import pytest

from rushsim.errors import RushsimError
from rushsim.plain_text import aligned, one_line, printable, shell_line


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("\x1b]0;title\x07", r"\x1b]0;title\x07"),
        ("\x9b2J", r"\x9b2J"),
        ("lost\rwon", r"lost\x0dwon"),
        ("\u202e7-12", r"\u202e7-12"),
        ("caf\udce9", r"caf\xe9"),
    ],
)
def test_what_a_terminal_would_obey_is_escaped(text, shown):
    assert printable(text) == one_line(text) == shown
    assert str(RushsimError(text)) == aligned([[text]]) == shown


def test_other_text_is_left_alone():
    text = "Łódź\u00a0骋 \U0001f469\u200d\U0001f4bb\t\r\n\n"
    assert printable(text) == text
    assert one_line("two\r\nlines") == "two lines"


@pytest.mark.parametrize(
    ("platform", "word", "pasted"),
    [
        ("linux", "pro/*", "'pro/*'"),
        ("win32", "pro/*", '"pro/*"'),
        ("win32", r"C:\coaches\mine.py", r"C:\coaches\mine.py"),
        ("win32", "C:\\my book\\", r'"C:\my book\\"'),
        ("win32", "svm[a=1,b=2]", '"svm[a=1,b=2]"'),
        ("win32", "R&D.py", '"R&D.py"'),
    ],
)
def test_a_command_is_quoted_for_the_systems_shell(monkeypatch, platform, word, pasted):
    monkeypatch.setattr("sys.platform", platform)
    assert shell_line(["rushsim", word]) == f"rushsim {pasted}"
