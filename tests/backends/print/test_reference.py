import html
import re

import pytest
from support import EVERYTHING, composer, on_orchard, pack, printed, told

from nucleum.backends.print.books.reference import reference
from nucleum.backends.print.pages.typography import binder
from nucleum.backends.text.collation import sort_key
from nucleum.diagnostics import Problems

MARKUP = '<b>x</b> #panic() $y$ *z* {{ 1 }} \\ @a "q"'


def test_the_chapters_come_in_the_order_of_play():
    titles = [chapter.title for chapter in reference(composer("base")).chapters]
    assert titles[1:6] == ["Setup", "Your turn", "Actions", "The end of the game", "Components"]
    assert titles[-2:] == ["Glossary", "Index"]


def test_the_pdf_is_set_whole_and_every_page_says_what_it_is():
    problems = Problems()
    pages = printed("reference.pdf", composer("base", lang="pl"), problems)
    assert not told(problems)
    for words in ("Przygotowanie gry", "C50†", "S13", "Talar Thaler"):
        assert words in " ".join(pages)
    assert all("nieoficjaln" in page.lower() for page in pages)


def test_an_expansions_step_is_in_place_and_tagged():
    chapters = {chapter.title: chapter for chapter in reference(composer(*EVERYTHING)).chapters}
    steps = next(block for block in chapters["Setup"].sections[1].blocks if block.type == "items").items
    assert [step.tags for step in steps if "neutral boat" in step.text.lower()] == [["Gibraltar"]]
    assert [step.tags for step in steps if "Milestone tile" in step.text] == [[]]


@pytest.mark.parametrize("name", ["reference.pdf", "reference.html", "tiles.pdf"])
def test_an_authors_text_stays_text(name):
    made = composer(on_orchard(f"fruits:\n  K1:\n    weight: 1\n    name: '{MARKUP}'"))
    text = "".join(printed(name, made))
    assert "".join(MARKUP.split()) in "".join(html.unescape(text).split())
    assert name.endswith(".pdf") or "<b>x" not in text


def test_a_character_that_the_fonts_lack_is_a_warning():
    problems = Problems()
    printed("reference.pdf", composer(on_orchard("fruits: {K1: {weight: 1, name: 桃}}")), problems)
    assert [(problem.severity, "桃" in problem.message) for problem in problems] == [("warning", True)]


FANCY = pack("""
    kinds:
      patents: {noun: patent, fields: {reward: effect}}
    patents:
      P1: {reward: gain 17 thaler}
    rules:
      tithe: {name: Tithe, ruling: Kings pay too., after: {recharge: lose 1 thaler}}
    patch:
      verbs.collect_turbine_fee: gain 3 vp
      settings.starting_thaler: 23
      contracts.C08.reward: gain 19 vp
      technologies.A2.after.energize: gain 29 thaler
""")


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        (
            "reference.html",
            ["17 Thaler", "23 Thaler", "19 VP", "29 Thaler", "Kings pay too.", "Collect turbine fee"],
        ),
        ("reference.pdf", ["17 Thaler", "23 Thaler", "19 VP", "29 Thaler", "lose 1 Thaler"]),
        ("aids.pdf", ["17 Thaler", "23 Thaler", "29 Thaler", "lose 1 Thaler"]),
        ("tiles.pdf", ["17 Thaler", "19 VP", "29 Thaler"]),
        ("text.json", ["17 Thaler", "23 Thaler", "19 VP", "29 Thaler"]),
    ],
)
@pytest.mark.slow
def test_a_fans_kinds_rules_and_numbers_are_in_every_document_that_states_them(name, expected):
    text = " ".join(printed(name, composer(FANCY), only=["variant"]))
    assert [words for words in expected if words not in text] == []
    assert "4 Thaler and 2 Workers" not in text


@pytest.mark.parametrize("name", ["reference.html", "aids.pdf", "text.json"])
@pytest.mark.slow
def test_stand_ins_can_be_left_out(name):
    text = " ".join(printed(name, composer(*EVERYTHING, stand_ins=False)))
    assert "†" not in text and not re.search(
        r"\b(C50|C1|L15|GS1)\b(?![.\d])", re.sub('base64,[^"]*', "", text)
    )
    assert re.search(r"\bA2\b", text)


@pytest.mark.parametrize(
    ("lang", "words"),
    [
        ("pl", ["las", "lód", "łan", "zysk", "źle", "żeton"]),
        ("cs", ["cíl", "část", "hráč", "chod", "Úl", "uran"]),
    ],
)
def test_each_language_sorts_by_its_own_alphabet(lang, words):
    assert sorted(set(words), key=sort_key(composer("base", lang=lang).writer.grammar)) == words


def test_no_one_letter_word_can_end_a_line():
    bind = binder(composer("base", lang="pl").writer.grammar)
    assert bind("W mieście i w sieci, na mapie") == "W\xa0mieście i\xa0w\xa0sieci, na mapie"
