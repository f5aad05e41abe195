"""Scenarios printed as worked examples."""

import pytest
from support import assert_one_error, compiled, composer, pack, printed, told

from nucleum.backends.print.books.reference import reference
from nucleum.diagnostics import Problems
from nucleum.tools.examples import worked_examples

FAN = pack("""
    contracts:
      LW1: {tier: silver, needs: any(my mine), reward: gain 7 vp}
    scenarios:
      a_mine_is_enough:
        example_of: contracts.LW1
        given: put_contract(LW1); put(mine_1, bruex)
        steps: [{do: fulfill_contract(), expect: my vp is 7}]
      a_spare_step:
        example_of: verbs.advance
        name: <b>Overflow</b>
        given: set vp_income.space to 15
        steps: [{do: "advance(vp_income, 1)", expect: my vp is 1}]
      wishful:
        example_of: procedures.recharge
        steps: [{do: recharge(), expect: my vp is 99}]
    text:
      en:
        scenarios.a_spare_step.about: Red's marker is on space {last_income_space}.
""")
BARON = ["railway", "recharge", "urbanize", "industrialize", "develop", "contract", "energize"]
BARON_RULES = [*(f"procedures.baron_{each}" for each in BARON), "procedures.score_baron"]


def examples(*packs, lang="en", problems=None):
    """The examples of each section of the reference, by its id, or else its title."""
    worked = worked_examples(compiled(*packs), lang, problems or Problems())
    found = {}
    for chapter in reference(composer(*packs, lang=lang), worked).chapters:
        for section in chapter.sections:
            for note in (block for block in section.blocks if block.type == "example"):
                found.setdefault(section.id or section.title, []).append(f"{note.lead}: {note.text}")
    return found


def test_each_example_of_the_books_stands_once_beside_its_rule():
    found = examples("gibraltar", "court", "solo")
    rules = [*BARON_RULES, "procedures.hold_court", "options.auction", "verbs.swap_for"]
    assert {rule: len(notes) for rule, notes in found.items()} == dict.fromkeys(rules, 1)
    assert all(said in found["procedures.baron_recharge"][0] for said in ("space 7", "6 VP", "2 VP"))


@pytest.mark.slow
def test_an_example_that_a_variant_makes_untrue_is_left_out():
    problems = Problems()
    found = examples(pack("patch: {settings.baron_marker_step: 5}", requires="solo"), problems=problems)
    assert set(BARON_RULES) - set(found) == {"procedures.baron_recharge"}
    assert list(problems) == []


@pytest.mark.slow
def test_a_fans_example_needs_no_prose_and_no_translation():
    (english,) = examples(FAN)["contracts"]
    assert english.startswith("Example (LW1): Set it up as Red. Put Contract LW1 on your player board.")
    assert "Brüx" in english and "7 VP" in english and "Experiment" not in english
    (polish,) = examples(FAN, lang="pl")["contracts"]
    assert polish.startswith("Przykład (LW1): ") and "7 PZ" in polish and "Red" not in polish


def test_an_example_whose_rule_has_no_section_is_printed_at_the_back_as_text():
    (page,) = printed("reference.html", composer(FAN))
    back = page.rpartition("Further examples")[2]
    assert "Example (&lt;b&gt;Overflow&lt;/b&gt;)" in back and "marker is on space 15." in back


def test_a_failing_example_is_not_printed_and_its_author_is_told():
    problems = Problems()
    assert "procedures.recharge" not in examples(FAN, problems=problems)
    assert [(problem.severity, problem.code) for problem in problems] == [("warning", "E0702")]
    assert "wishful" in told(problems) and "99 was expected" in told(problems)


def test_an_example_of_nothing_is_a_fault():
    body = "scenarios: {s: {example_of: «procedures.rechrage», steps: [{do: pass}]}}"
    assert_one_error(pack(body), "E0801", "procedures.recharge")
