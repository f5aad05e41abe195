import re
from pathlib import Path

import pytest
from support import EVERYTHING, attempt, compiled, on_orchard, pack, told

from nucleum.tools.translating.gaps import Gaps
from nucleum.tools.translating.job import Job


@pytest.mark.parametrize("language", ["pl", "cs"])
def test_the_shipped_packs_lack_nothing(language):
    assert not Gaps(compiled(*EVERYTHING, "worlds-fair"), language).by_pack


@pytest.mark.slow
def test_a_fresh_translation_of_a_field_that_has_english_already_is_not_stale(nucleum):
    mine = pack("kinds:\n  chits: {noun: chit, fields: {do: action}}\nchits:\n  c1: {do: urbanize()}")
    assert nucleum("translate", "de", "mine.yaml", "-o", "deutsch", mine=mine).exit_code == 0
    written = "".join(path.read_text(encoding="utf-8") for path in Path("deutsch/text").iterdir())
    assert re.findall(r"fields\.do:\s+english: (.*)", written) == ["action"]


@pytest.mark.slow
def test_only_what_is_missing_is_written_with_the_forms_that_it_needs(nucleum):
    mine = pack("resources:\n  favour:\nrules:\n  tips: {name: Tips, after: {recharge: gain 1 favour}}")
    assert nucleum("translate", "pl", "mine.yaml", "-o", "polski", mine=mine).exit_code == 0
    (path,) = Path("polski/text").iterdir()
    text = path.read_text(encoding="utf-8")
    assert set(re.findall("english: (.*)", text)) == {"Variant", "Tips", "favour", "favours"}
    assert "5 forms: [nom, gen, acc, loc, ins]" in text


def test_a_contract_needs_a_few_dozen_lines_and_none_of_the_rules_behind_its_words():
    contract = "contracts:\n  X1: {tier: silver, needs: any(my mine), reward: gain 3 vp; unlock(1)}"
    keys = {task.key for task in Job(compiled(pack(contract)), "fr", ["variant"]).tasks}
    assert {"nouns.mine.one", "decisions.unlock.says"} <= keys and len(keys) < 48
    assert [key for key in keys if key.startswith("procedures.")] == []


@pytest.mark.slow
def test_a_fourth_language_needs_only_the_blanks_filled(nucleum):
    nucleum("translate", "de", "-o", "deutsch")
    for path in Path("deutsch/text").iterdir():
        text = re.sub(
            r"english: (.*)\n( +translation:)", r"english: \1\n\2 \1", path.read_text(encoding="utf-8")
        )
        path.write_text(text.replace("translation: Workers", "translation: Arbeiter"), encoding="utf-8")
    mine = pack("contracts:\n  X1: {tier: gold, needs: any(my mine), reward: gain 2 worker}")
    result = nucleum("show", "X1", "mine.yaml", "deutsch", "--lang", "de", mine=mine)
    assert ("gain 2 Arbeiter" in result.stdout, result.stderr) == (True, "")
    assert nucleum("translate", "de", "deutsch", "-o", "more").stdout == "Nothing is missing.\n"


@pytest.mark.parametrize(
    ("polish", "code", "words"),
    [
        ("nouns.gem: {gender: masculine, one: [klejnot, klejnotu], many: klejnoty}", "E0606", "has 2 forms"),
        ("nouns.gem: {gender: masculine, one: klejnot}", "E0606", "has no plural"),
        ("events.pick.log: Ktoś zrywa owoc.", "E0607", "lacks {fruit} and lacks {player}"),
        ("fruits.apple.name: {english: Pear, translation: Gruszka}", "E0608", "has changed"),
    ],
)
def test_check_warns_of_a_faulty_translation(polish, code, words):
    body = f"""
        text:
          en:
            nouns.gem: {{one: gem, many: gems}}
            events.pick.log: "{{player}} picks {{fruit}}."
            fruits.apple.name: Apple
          pl:
            {polish}
    """
    ruleset, problems = attempt(on_orchard(body))
    assert ruleset
    assert [problem.code for problem in problems] == [code], told(problems)
    assert words in told(problems)
