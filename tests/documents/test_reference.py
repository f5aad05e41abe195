import html
import io

import pytest
from pypdf import PdfReader
from support import compiled, on_orchard, pack

from nucleum.diagnostics import Problems
from nucleum.documents.formats import as_html, as_pdf
from nucleum.documents.reference import reference
from nucleum.text import Writer

MARKUP = '<b>x</b> #panic() $y$ *z* {{ 1 }} \\ @a "q"'


def document(*packs, lang="en"):
    return reference(Writer(compiled(*packs), lang))


def pdf_text(document, problems=None):
    pages = PdfReader(io.BytesIO(as_pdf(document, problems or Problems()))).pages
    return " ".join(" ".join(page.extract_text() for page in pages).split())


def test_the_chapters_come_in_the_order_of_play():
    titles = [chapter.title for chapter in document("base").chapters]
    assert titles[1:6] == ["Setup", "Your turn", "Actions", "The end of the game", "Components"]


@pytest.mark.parametrize(
    ("lang", "words"),
    [("en", "House ruling: Tied players"), ("pl", "Przygotowanie gry"), ("cs", "Závěrečné bodování")],
)
def test_the_pdf_is_set_whole_in_each_language(lang, words):
    problems = Problems()
    text = pdf_text(document("base", lang=lang), problems)
    assert words in text and "C50†" in text and "S13" in text
    assert list(problems) == []


def test_an_authors_text_stays_text():
    made = document(on_orchard(f"fruits:\n  K1:\n    weight: 1\n    name: '{MARKUP}'"))
    assert "".join(MARKUP.split()) in "".join(pdf_text(made).split())
    assert "<b>x" not in as_html(made) and MARKUP in html.unescape(as_html(made))


def test_a_character_that_the_fonts_lack_is_a_warning():
    problems = Problems()
    pdf_text(document(on_orchard("fruits: {K1: {weight: 1, name: 桃}}")), problems)
    assert [(problem.severity, "桃" in problem.message) for problem in problems] == [("warning", True)]


def test_a_fans_kinds_rules_and_changes_are_printed():
    body = """
        kinds:
          patents: {noun: patent, fields: {reward: effect}}
        patents:
          P1: {reward: gain 7 thaler}
        rules:
          tithe: {name: Tithe, ruling: Kings pay too., after: {recharge: lose 1 thaler}}
        patch:
          verbs.collect_turbine_fee: gain 3 vp
    """
    page = as_html(document(pack(body)))
    for words in (
        "Gain 7 Thaler.",
        "After each Recharge, lose 1 Thaler.",
        "Kings pay too.",
        "Collect turbine fee",
    ):
        assert words in page
