import re
from pathlib import Path

from rushsim.playbook import load_playbook, load_rules
from rushsim.playbook.plans.conditions import CONDITIONS
from rushsim.playbook.plans.steps import MODIFIERS, STEP_WORDS

DOCS = Path(__file__).parents[2] / "docs"
LANGUAGE, TEAMS = (
    (DOCS / page).read_text(encoding="utf-8") for page in ("playbooks.md", "teams-and-rules.md")
)


def test_the_examples_make_a_playbook(folder, tmp_path):
    folder.path = tmp_path / "mine"
    for name, text in re.findall(r"```yaml\n# (\S+\.yaml)\n(.*?)```", LANGUAGE + TEAMS, re.DOTALL):
        folder.write(name, text)
    book = folder.load().with_play("pro/smash-left", "mirror: pro/smash-right")
    assert book.plays.keys() - load_playbook().plays.keys() >= {"twins/stick", "twins-left/stick"}


def test_every_word_and_rule_is_documented():
    for word in (*STEP_WORDS, *MODIFIERS, *CONDITIONS):
        assert re.search(f"`{word}[`:]", LANGUAGE), word
    for rule, value in load_rules().values.items():
        assert re.search(rf"\| `{rule}` \| `?{str(value).lower()}`? \|", TEAMS), rule
