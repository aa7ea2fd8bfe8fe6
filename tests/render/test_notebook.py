import ast
import json
import re
import subprocess
import sys
from base64 import b64decode
from html.parser import HTMLParser
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

import rushsim

DOCS = Path(__file__).parents[2] / "docs"
MARKUP = '"><b onclick=x>$1$ &amp;'


class Page(HTMLParser):
    def __init__(self, thing):
        super().__init__()
        self.tags, self.text, self.image = set(), "", None
        self.feed(thing._repr_html_())

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        if tag == "img":
            given = dict(attributes)
            self.alt = given["alt"]
            self.image = Image.open(BytesIO(b64decode(given["src"].partition(",")[2])))

    def handle_data(self, data):
        self.text += data


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def replay():
    return rushsim.load_replay(rushsim.simulate_plays("victory/kneel", "23/cloud", 1), 0)


def test_a_replay_a_play_and_a_run_show_themselves_and_a_users_words_stay_words():
    plans = rushsim.load_playbook().source_of("pro/lead").content.decode().partition("players:")
    text = f"description: {json.dumps(MARKUP)}\n{plans[1]}{plans[2]}"
    book = rushsim.load_playbook().with_play("pro/<i>", text)
    run = rushsim.simulate_plays("pro/<i>,pro/lead", "23/cloud", 1, playbook=book)
    summary, diagram, film = map(Page, (run, book.play("pro/<i>"), rushsim.load_replay(run, 0)))
    assert (summary.tags, summary.text) == ({"pre"}, str(run)) and "pro/<i>" in summary.text
    assert (diagram.tags, diagram.image.format) == ({"img"}, "PNG") and MARKUP in diagram.alt
    assert film.tags == {"div", "img", "pre"} and film.text.startswith("pro/<i> against 23/cloud")
    assert film.image.format == "GIF" and film.image.n_frames > run.plays["ticks"][0].as_py() / 2


def test_export_writes_a_gif_or_a_png(replay):
    replay.export("new/play.GIF", size=(320, 180))
    assert Image.open("new/play.GIF").n_frames > 1
    replay.export("first.png", tick=0)
    replay.export(Path("last.png"), tick=replay.row["ticks"])
    first, last = Image.open("first.png"), Image.open("last.png")
    assert first.size == (1280, 720) and first.tobytes() != last.tobytes()


@pytest.mark.parametrize(
    ("name", "given", "words"),
    [
        ("play.mp4", {}, ".png or .gif"),
        ("play.png", {"tick": 999}, "no tick 999"),
        ("play.png", {"size": 500}, "width, height"),
        ("play.gif", {"size": (10**6, 10**6)}, "width, height"),
    ],
)
def test_a_wrong_export_is_refused(replay, name, given, words):
    with pytest.raises(rushsim.RushsimError, match=words):
        replay.export(name, **given)
    assert not Path(name).exists()


def test_only_drawing_loads_pygame():
    script = (
        "import sys, rushsim\n"
        "run = rushsim.simulate_plays('pro/lead', '23/cloud', 1)\n"
        "replay = rushsim.load_replay(run, 0)\n"
        "replay.what_if(stances={'RB': (1, -7)})._repr_html_(), repr(replay)\n"
        "assert 'pygame' not in sys.modules\n"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize("page", ["what-if.md", "notebooks.md"])
def test_the_pages_examples_run(page):
    blocks = re.findall(
        r"```python\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL
    )
    exec("\n".join(blocks), {})
    assert list(Path().glob("*.png"))


def test_the_example_notebook_runs():
    cells = json.loads((DOCS / "tour.ipynb").read_text(encoding="utf-8"))["cells"]
    names, shown = {}, []
    for cell in (cell for cell in cells if cell["cell_type"] == "code"):
        *statements, last = ast.parse("".join(cell["source"])).body
        exec(compile(ast.Module(statements, []), "cell", "exec"), names)
        if value := eval(ast.unparse(last), names):
            shown.append(Page(value).image)
    assert [image and image.format for image in shown] == ["PNG", None, "GIF", None]
