import ast
from pathlib import Path

import pytest
from support import ORCHARD, assert_scenarios_pass, compiled, edition, on_orchard

from nucleum.backends.python import generate
from nucleum_runtime.errors import RuleFault


def test_the_language_does_what_its_manual_says():
    assert_scenarios_pass(compiled(ORCHARD, str(Path(__file__).with_name("language.yaml"))))


def test_every_function_names_its_yaml_line():
    lines = generate(compiled("base")).lines
    for number, line in enumerate(lines):
        if line.startswith("def "):
            assert any(".yaml:" in above for above in lines[number - 2 : number]), line


def test_authors_names_reach_the_code_only_as_safe_names():
    body = """
        fruits:
          "x'); raise SystemExit #\\n": {weight: 1, taste: gain 1 gem}
        verbs:
          import:
            takes: {class: number, g: number, len: number, do_import: number, żółw: number}
            do: let None = class + g + len + do_import + żółw; may gain None coin
        patch:
          procedures.harvest.steps.picking: for each fruit do resolve it.taste; import(1, 2, 3, 4, 5)
    """
    source = generate(compiled(on_orchard(body))).source("kernel")
    assert not any(isinstance(node, ast.Raise) for node in ast.walk(ast.parse(source)))
    game = edition(on_orchard(body)).new_game(1, 0)
    game.play("yes")
    assert game.scores() == [2 + 1 + 15]


@pytest.mark.parametrize(
    ("after", "words"),
    [
        ("announce pick(fruit)", "without end: .*variant/pack.yaml:6"),
        ("'either { announce pick(fruit) } or pay 99 gem'", "without end: .*variant/pack.yaml:6"),
        ("while true do pass", "without end: variant/pack.yaml:6"),
        ("repeat 999999999 + my gem do pass", "variant/pack.yaml:6 .* too much"),
        ("move basket to fruit", "variant/pack.yaml:6 .* into itself"),
    ],
)
def test_a_fault_in_play_names_its_line_and_changes_nothing(after, words):
    body = f"charms:\n  echo: {{after: {{pick: {after}}}}}\npatch:\n  kinds.charms.active: charm"
    game = edition(on_orchard(body)).new_game(2, 0)
    before = game.view(0)
    with pytest.raises(RuleFault, match=words):
        game.play("apple")
    assert game.view(0) == before and "apple" in game.choices()
