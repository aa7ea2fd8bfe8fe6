import json

from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from rushsim.playbook import data_dir
from rushsim.playbook.files.folders import gather, identify
from rushsim.playbook.schema import schemas


def errors(shape, content):
    schema = json.loads((data_dir("assets") / "schema" / f"{shape}.json").read_text())
    data = json.loads(json.dumps(YAML(typ="safe", pure=True).load(content)))
    return [error.message for error in Draft202012Validator(schema).iter_errors(data)]


def test_the_schema_files_are_current():
    folder = data_dir("assets") / "schema"
    written = {file.name: json.loads(file.read_text()) for file in folder.iterdir()}
    assert written == schemas(), "run: python -m rushsim.playbook.schema"


def test_the_schemas_accept_the_shipped_files():
    assets = data_dir("assets")
    books = [data_dir("plays"), *assets.glob("playbooks/*/")]
    files = [(identify(source).shape, source) for book in books for source in gather(book)]
    files += [("team", source) for source in gather(assets / "teams")]
    files += [("rules", source) for source in gather(assets / "rules")]
    for shape, source in files:
        assert errors(shape, source.content) == [], source.path


def test_the_play_schema_catches_a_wrong_verb():
    assert errors("play", "players: {QB: [drop: 5]}") == []
    assert errors("play", "players: {QB: [dorp: 5]}")


def test_the_play_schema_knows_which_conditions_stand_alone():
    assert errors("play", "players: {QB: {wait: {any: [last-chance, arrived, room: 4]}}}") == []
    assert errors("play", "players: {QB: {wait: {any: [hurried]}}}")
