import pytest

from tests.golden.transcripts import FOLDER, TRANSCRIPTS, text_of


@pytest.mark.parametrize("name", TRANSCRIPTS)
def test_the_football_is_as_it_was_written_down(name):
    """After a change that is meant, run `python -m tests.golden.transcripts` and read the diff."""
    assert text_of(name) == (FOLDER / f"{name}.txt").read_text(encoding="utf-8")
