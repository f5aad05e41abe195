import ast
import re
from pathlib import Path

import pytest
from support import EVERYTHING, ORCHARD, assert_scenarios_pass, compiled, edition, generated, on_orchard

from nucleum.backends.python.listing import for_reading, for_running
from nucleum_runtime.errors import RuleFault


def test_the_language_does_what_its_manual_says():
    assert_scenarios_pass(compiled(ORCHARD, str(Path(__file__).with_name("language.yaml"))))


@pytest.fixture(scope="module")
def listing():
    return for_reading(generated(*EVERYTHING).module, "kernel").source


def test_laying_the_code_out_changes_no_program(listing):
    plain = for_running(generated(*EVERYTHING).module, "kernel").source
    assert ast.dump(ast.parse(listing)) == ast.dump(ast.parse(plain))


def test_the_code_fits_a_screen_and_uses_the_authors_names(listing):
    assert max(map(len, listing.splitlines())) <= 110
    assert "def do_take_turn_end_conditions(" in listing
    assert "STARTING_THALER = 4" in listing
    assert not re.search(r"FIXED_\d|_continued", listing)


def test_every_function_names_its_yaml_line(listing):
    lines = listing.splitlines()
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
    source = for_reading(generated(on_orchard(body)).module, "kernel").source
    assert not any(getattr(node, "id", "") == "SystemExit" for node in ast.walk(ast.parse(source)))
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
