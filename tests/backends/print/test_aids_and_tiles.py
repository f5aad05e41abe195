from collections import Counter

import pytest
from support import EVERYTHING, LANGUAGES, composer, on_orchard, pack, printed, told

from nucleum.backends.pictures.tiles import tiles_in_box
from nucleum.backends.print.pages.formats import as_pdf
from nucleum.backends.print.pages.imposition import PAPERS, tile_sheets
from nucleum.diagnostics import Problems

SHEETS = {
    "en": ("Turn summary", "turn"),
    "pl": ("tury", "Baron"),
    "cs": ("Přehled tahu", "Baronův tah"),
}


@pytest.mark.parametrize(("lang", "paper"), [("en", "letter"), ("pl", "letter"), ("cs", "a4")])
@pytest.mark.slow
def test_the_aids_keep_to_their_pages(lang, paper):
    problems = Problems()
    pages = printed("aids.pdf", composer(*EVERYTHING, lang=lang), problems, paper=paper)
    assert not told(problems)
    summary, baron = SHEETS[lang]
    for page, title, side in zip(pages, [summary, summary, baron, baron], ["1/2", "2/2"] * 2, strict=False):
        assert f"{title} {side}" in page or (title in page[:40] and side in page[:40])
    assert len(pages) == 9  # two sheets, the checklist, and fourteen quarters of cards


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.slow
def test_no_shipped_tile_overflows(lang):
    made, problems = composer(*EVERYTHING, lang=lang), Problems()
    sheets = tile_sheets(made, "a4")
    sheets.sides += [
        side for side in tile_sheets(composer("base", lang=lang), "a4").sides if not side.is_back
    ]
    seen = set()
    for side in sheets.sides:
        side.tiles = [
            each
            for each in side.tiles
            if (face := repr(each.tile.back if side.is_back else each.tile)) not in seen
            and not seen.add(face)
        ]
    as_pdf(sheets, made, "a4", problems)
    assert not told(problems)


def test_the_base_box_has_its_true_counts():
    counts = Counter(component.kind.section for component, _ in tiles_in_box(composer("base").strips))
    assert (counts["contracts"], counts["technologies"], counts["milestones"]) == (50, 32, 8)


@pytest.mark.parametrize("paper", PAPERS)
def test_each_back_lies_behind_its_front(paper):
    sides, (width, height) = tile_sheets(composer("base"), paper).sides, PAPERS[paper]
    for front, back in zip(sides[::2], sides[1::2], strict=True):
        assert (front.is_back, back.is_back) == (False, True)
        for face, reverse in zip(front.tiles, back.tiles, strict=True):
            assert (reverse.tile, reverse.y) == (face.tile, face.y)
            assert face.x + face.tile.size[0] + reverse.x == pytest.approx(width)
            assert min(face.x, reverse.x) >= 5 and face.y + face.tile.size[1] <= height - 5


def test_only_prints_what_a_pack_adds_or_changes():
    body = (
        "contracts: {X1: {tier: gold, needs: true, reward: gain 1 vp}}\npatch: {contracts.C08.reward: pass}"
    )
    tiles = tiles_in_box(composer(pack(body)).strips, ["variant"])
    assert [component.id for component, _ in tiles] == ["C08", "X1"]


def test_text_that_cannot_fit_is_a_warning_and_is_printed_whole():
    taste = "; ".join(f"gain {number} coin" for number in range(100, 160))
    body = f"layouts: {{fruits: {{size: [30, 30]}}}}\nfruits: {{K1: {{weight: 1, taste: {taste}}}}}"
    problems = Problems()
    pages = printed("tiles.pdf", composer(on_orchard(body), lang="pl"), problems)
    assert 'the "pl" text of fruits.K1 does not fit' in told(problems)
    assert "159" in pages[0]


def test_backs_can_be_left_out():
    made = composer("base")
    fronts = [side for side in tile_sheets(made, "a4").sides if not side.is_back]
    sheets = tile_sheets(made, "a4", backs=False)
    assert sheets.sides == fronts and "both sides" not in sheets.advice


def test_a_kind_with_nothing_printed_on_it_gets_tokens():
    body = """
        kinds: {crates: {noun: crate}, deeds: {noun: deed, fields: {worth: number}}}
        crates: {wooden: {name: Wooden crate, copies: 30}}
        deeds: {D1: {worth: 2}}
    """
    made, problems = composer(on_orchard(body)), Problems()
    sizes = {component.id: tile.size for component, tile in tiles_in_box(made.strips, ["variant"])}
    assert sizes == {"wooden": (22, 22), "D1": (63, 88)}
    (page,) = printed("tiles.pdf", made, problems, only=["variant"], backs=False)
    assert page.count("Wooden") == 30 and not told(problems)
