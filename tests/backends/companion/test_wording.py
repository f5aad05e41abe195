"""The script's words, and the checks of the section. No browser is needed."""

import json
import re

import pytest
from companion_table import page_of, script_of
from support import EVERYTHING, ORCHARD, assert_one_error, composer, on_orchard, printed

from nucleum.backends.companion import script as s
from nucleum.backends.companion.pages import Script
from nucleum.model.catalogues import ENGLISH


def test_every_question_of_the_shipped_packs_is_worded_and_every_wording_is_used():
    made, read = composer(*EVERYTHING), set()
    catalogue = made.writer.catalogue
    find = catalogue.of
    catalogue.of = lambda entry, key, *more: read.add(f"{entry.path}.{key}") or find(entry, key, *more)
    parts = Script(made).parts
    written = {key for key in catalogue.lines(ENGLISH) if re.search(r"\.companion\.(ask|unless|tell)", key)}
    assert written - read == {"kinds.cities.companion.ask.capital"}  # Gibraltar asks for an Imperial City.

    generated = [part for part in parts if isinstance(part, s.Question) and part.text and not part.is_worded]
    is_shown = [
        question.text for question in generated if question.id != "verbs.drop_silver_contract.contract"
    ]
    assert sorted(is_shown) == [["Thaler"], ["Uranium"], ["Workers"]]


def test_no_stand_in_is_named():
    assert "†" not in page_of(*EVERYTHING)


@pytest.mark.slow
def test_each_link_leads_to_a_rule_in_the_reference():
    (reference,) = printed("reference.html", composer("solo"))
    anchors = {part.anchor for part in script_of("solo").parts if isinstance(part, s.Step)} - {""}
    assert len(anchors) > 12
    assert anchors - set(re.findall(r' id="([^"]+)"', reference)) == set()


def test_the_languages_share_one_script_so_that_a_game_can_change_language():
    def questions(lang):
        return [part.id for part in script_of("solo", lang=lang).parts if isinstance(part, s.Question)]

    assert questions("pl") == questions("en")


def test_a_pack_s_text_cannot_end_the_script():
    name = "</script><script>alert(1)</script>"
    page = page_of(
        on_orchard(f"companion: {{start: {{rank: 1, name: {json.dumps(name)}, checklist: pass}}}}")
    )
    assert page.count("</script>") == 2


@pytest.mark.parametrize(
    ("body", "code", "words"),
    [
        ("«help»: {rank: 1}", "E0110", ["checklist"]),
        ("«help»: {rank: 1, checklist: pass, scoring: pass}", "E0110", ["just one"]),
        ("help: {rank: 1, buttons: {go: pass}, counters: [«coins»]}", "E0801", ["coin"]),
        ("help: {rank: 1, buttons: {go: pass}, notices: {late: «3»}}", "E0301", ["condition"]),
        ("help: {rank: 1, buttons: {go: pass}, shared: [«og»]}", "E0801", ["button"]),
        ("help: {rank: 1, scoring: pass, remembers: [«variables.weather»]}", "E0801", ["variable"]),
        ("help: {rank: 1, scoring: pass, tells: [«verbs.juggle»]}", "E0801", ["verb or step"]),
    ],
)
def test_a_fault_in_the_section_is_pointed_at(body, code, words):
    assert_one_error(on_orchard(f"companion:\n  {body}"), code, *words, company=[ORCHARD])
