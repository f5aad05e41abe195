import json
from pathlib import Path

import jsonschema
import pytest
import yaml
from support import EVERYTHING, compilation

from nucleum.front.load.packs import files_of, shipped
from nucleum.tools.authoring.editor import editor_schema


@pytest.mark.parametrize("kind", ["contracts", "experiment", "map", "house-rule", "baron"])
@pytest.mark.slow
def test_a_starter_passes_as_it_stands_and_fits_its_schema(nucleum, kind):
    assert nucleum("new", "Żółta łódź", "--kind", kind).exit_code == 0
    result = nucleum("test", "Żółta łódź")
    assert (result.exit_code, result.stderr) == (0, "")
    assert "scenarios passed" in result.stdout
    schema = json.loads(Path("Żółta łódź/pack.schema.json").read_bytes())
    for path in files_of(Path("Żółta łódź")):
        assert path.read_bytes().startswith(b"# yaml-language-server: $schema=pack.schema.json\n")
        jsonschema.validate(yaml.safe_load(path.read_bytes()), schema)


def test_a_pack_is_never_written_over(nucleum):
    Path("mine").mkdir()
    Path("mine/notes.yaml").write_text("keep: me")
    result = nucleum("new", "mine")
    assert (result.exit_code, [path.name for path in Path("mine").iterdir()]) == (1, ["notes.yaml"])


@pytest.fixture(scope="module")
def validator():
    schema = json.loads(editor_schema(compilation(*EVERYTHING, "half-tiles", "worlds-fair")))
    return jsonschema.validators.validator_for(schema)(schema)


def test_an_editor_accepts_every_shipped_file(validator):
    for folder in [*shipped().values(), *shipped("examples").values()]:
        for path in (path for path in files_of(folder) if path.parent.name not in ("text", "icons")):
            content = yaml.load(path.read_bytes(), yaml.CSafeLoader)
            assert [error.message for error in validator.iter_errors(content)] == [], path


@pytest.mark.parametrize(
    "text",
    [
        "contract: {}",
        "contracts: {X: {tier: bronze, needs: 'true', reward: pass}}",
        "contracts: {X: {tier: gold, needs: 'true', rewards: pass}}",
        "technologies: {X: {experiment: A, now: pass}}",
    ],
)
def test_an_editor_flags_a_wrong_name(validator, text):
    assert not validator.is_valid(yaml.safe_load(text))
