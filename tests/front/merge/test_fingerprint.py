"""A change that alters play alters the fingerprint, and no other does."""

import json
from random import Random

import pytest
import yaml
from support import ORCHARD, attempt, compiled, edition, on_orchard, pack, told

from nucleum.backends.editions import edition_of
from nucleum.backends.python import generate
from nucleum.diagnostics import Problems
from nucleum.front.load.packs import from_sources, known_by_id
from nucleum.front.load.releases import released_packs
from nucleum.tools.saves.rules_of import released_fingerprints
from nucleum_runtime.errors import BadSave

AWKWARD = ["name", "source", "sources", "ruling", "unprinted", "text", "plain"]
"""For steps, options, events and parts. Elsewhere, most of these keys are commentary."""


def generated_pack(rng):
    """As plain data. Each FIGURE reaches the score, and each REMARK is only ever printed."""
    step, option, event, part, param, preference = (rng.choice(AWKWARD) for _ in range(6))
    remarks = {"name": "REMARK", "ruling": "REMARK"}
    return {
        "kinds": {
            "crates": {"noun": "crate", "fields": {"slats": "parts of slat"}, **remarks},
            "slats": {"noun": "slat", "fields": {"length": "number", "across": "number = REMARK"}},
        },
        "crates": {
            "chest": {"slats": {part: {"length": "FIGURE", "across": "REMARK", **remarks}}, **remarks}
        },
        "settings": {"tip": {"is": "FIGURE", **remarks}},
        "events": {event: remarks},
        "charms": {"luck": {"after": {event: "gain FIGURE coin"}, **remarks}},
        "functions": {"rebate": {"takes": {param: "number = FIGURE"}, "is": param}},
        "priorities": {"taste": {"of": "number", "prefer": {preference: "it is FIGURE"}}},
        "decisions": {"errand": {"options": {option: "gain FIGURE coin"}}},
        "procedures": {
            "chores": {
                "steps": {
                    step: "gain FIGURE coin",
                    "more": f"try errand(); announce {event}()",
                    "tips": "gain (tip + rebate() + sum(slat, it.length)) coin",
                    "last": "try { choose best from 1 to 9 by taste; gain best coin }",
                },
                **remarks,
            }
        },
        "panels": {"crates": {"rank": "REMARK", "rows": "crate"}},
        "scenarios": {"idle": {"steps": [{"expect": "REMARK > 0"}]}},
        "text": {"pl": {"procedures.chores.name": "REMARK"}},
        "patch": {"game.start": "chores()", "kinds.charms.active": "charm"},
    }


def fingerprint_and_score(template, numbers):
    text = template
    for number in numbers:
        text = text.replace("@", str(number), 1)
    ruleset, problems = attempt(on_orchard(text))
    assert ruleset, told(problems)
    return ruleset.fingerprint, edition_of(generate(ruleset)).new_game(1, 0).scores()


def test_it_changes_exactly_when_play_does(round):
    rng = Random(round)
    text = yaml.safe_dump(generated_pack(rng), sort_keys=False)
    slots = [word for word in text.replace("'", " ").split() if word in ("FIGURE", "REMARK")]
    template = text.replace("FIGURE", "@").replace("REMARK", "@")
    numbers = [rng.randint(1, 8) for _ in slots]
    fingerprint, score = fingerprint_and_score(template, numbers)
    for index, slot in enumerate(slots):
        changed = [*numbers[:index], numbers[index] + 1, *numbers[index + 1 :]]
        new_fingerprint, new_score = fingerprint_and_score(template, changed)
        assert (new_score != score) == (slot == "FIGURE")
        assert (new_fingerprint != fingerprint) == (slot == "FIGURE"), f"slot {index} of\n{text}"


def test_print_and_sources_are_no_part_of_it():
    printed = on_orchard("add: {kinds.fruits.unprinted: [weight], fruits.apple.source: owner}")
    assert compiled(printed).fingerprint == compiled(ORCHARD).fingerprint


def test_a_function_counts_once_a_rule_comes_to_it():
    def with_tip(tip, start):
        body = f"functions: {{tip: {tip}, tips: 2 * tip}}\npatch: {{game.start: {start}}}"
        return compiled(on_orchard(body)).fingerprint

    assert with_tip(1, "harvest()") == with_tip(2, "harvest()") == compiled(ORCHARD).fingerprint
    assert with_tip(1, "gain tips coin") != with_tip(2, "gain tips coin")


def test_the_same_text_counts_as_another_where_its_words_mean_another_thing():
    patch = "patch: {game.start: gain wage coin}"
    richer = "settings: {wage: 7}\n"
    by_richer = [on_orchard(richer + patch, "richer")]
    by_another = [on_orchard(richer, "richer"), on_orchard(patch, "another")]
    assert [edition(*packs).new_game(1, 0).scores() for packs in (by_richer, by_another)] == [[7], [2]]
    assert compiled(*by_richer).fingerprint != compiled(*by_another).fingerprint


TINY = pack(
    """
    game: {fewest_players: 1, most_players: 1, seats: 1, start: may gain 1 coin, scenario_start: pass,
           score: my coin, wins: true, categories: nothing, points: 0}
    players: {ann: {}}
    resources: {coin: {}}
    """,
    "tiny",
    requires="",
)


@pytest.mark.parametrize("written", ["cc703dd227f0c933", "bbe799e6ecb44281"], ids=["0.1.0", "since"])
def test_what_a_release_called_a_fans_rules_is_still_accepted(written):
    save = {"format": 1, "packs": ["core", "tiny"], "fingerprint": written}
    text = json.dumps(save | {"players": 1, "options": {}, "seed": 0, "choices": ["yes"]})
    assert edition(TINY).load(text).scores() == [1]
    with pytest.raises(BadSave):
        edition(TINY.replace("gain 1", "gain 2")).load(text)


@pytest.mark.parametrize(
    ("old", "new", "accepted"),
    [
        ("unprinted: [rank, total]", "unprinted: [rank]", True),
        ("starting_thaler: 4", "starting_thaler: 5", False),
    ],
)
def test_a_released_fingerprint_is_accepted_while_only_print_has_changed(old, new, accepted):
    kept = released_packs("0.1.0")
    base = {label: text.replace(old, new) for label, text in kept["base"].items()}
    assert base != kept["base"]
    packs = from_sources([kept["core"], base], Problems())
    for each in packs:
        each.path = known_by_id()[each.id]
    assert ("22a4802b1b832987" in released_fingerprints(packs)) == accepted
