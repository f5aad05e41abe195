from support import EVERYTHING, ORCHARD, attempt, compilation, compiled, on_orchard, told

from nucleum.apps.cli.show import describe, to_patch
from nucleum.diagnostics import Problems
from nucleum.tools.authoring.patches import as_patch
from nucleum.tools.authoring.vocabulary import vocabulary


def test_the_game_is_shown_as_a_patch_and_in_words():
    base = compilation("base")
    assert to_patch(base, "game.most_players", Problems()).endswith("patch:\n  game.most_players: 4")
    assert "\n  game.wins: total_score >=" in to_patch(base, "game", Problems())
    assert "The game is for 2 to 4 players." in describe(base, "game.most_players", "en", Problems())


def test_a_path_may_lead_to_one_step_and_a_wrong_one_lists_the_others(nucleum):
    assert "procedures.setup.steps.map: lay_map()" in to_patch(
        compilation("base"), "procedures.setup.steps.map", Problems()
    )
    result = nucleum("show", "procedures.harvest.zzz", ORCHARD, "--yaml")
    assert result.exit_code == 1
    assert "steps" in result.stderr


def test_a_whole_game_pasted_back_is_the_same_game():
    orchard = compilation(ORCHARD)
    entries = [entry for entry in orchard.ruleset.entries if entry.origin.pack == "orchard"]
    pasted, problems = attempt(on_orchard(as_patch(entries, [], orchard.merged)))
    assert pasted, told(problems)
    assert pasted.fingerprint == compiled(ORCHARD).fingerprint


def test_the_vocabulary_lists_places_and_says_whose_values_it_shows():
    page = vocabulary(compilation(*EVERYTHING), "en")
    assert "| `tile_piles` | base | shared | nobody |" in page
    assert "| `workers_per_player` | base, patched by court | `20` |" in page
    assert "`military` (gibraltar)" in page
