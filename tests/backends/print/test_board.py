import io
import json
import re
import struct
from functools import cache
from itertools import combinations
from pathlib import Path

import pytest
from maps import map_pack
from pypdf import PdfReader
from support import composer, on_orchard, pack

from nucleum.backends.pictures.board.arrangement import Arrangement
from nucleum.backends.pictures.board.terrain import stretches
from nucleum.backends.pictures.geometry import Rect, overlap
from nucleum.backends.print.pages.boards import boards_of
from nucleum.backends.print.pages.formats import as_pdf
from nucleum.backends.print.pages.imposition import PAPERS
from nucleum.diagnostics import Problems
from nucleum.tools.build import Printing, documents

NAME = "Sankt <b>Wolfgang</b> & im Salzkammergut am #Wolfgangsee"
FANCY = pack(
    f"""
    add:
      kinds.cities.fields.festival: effect = pass
      kinds.lines.fields.toll: number = 0
      kinds.urban_sites.fields.haunted: flag
      cities.town1.festival: move first(my spare turbine) to box; gain 13 vp
      maps.wide.lines.town0-town1.toll: 17
      maps.wide.cities.town2.urban_sites.1.haunted: true
    patch:
      cities.town3.name: "{NAME}"
      layouts.action_tiles.size: [70, 25]
    layouts:
      urban_sites: {{corner: [types]}}
    """,
    requires="wide",
)


@cache
def boards(*packs):
    return boards_of(composer(*packs))


def spaces_of(board):
    return [space for holder in [*board.plates, *board.courses] for space in holder.spaces]


@pytest.mark.parametrize("packs", [("gibraltar",), (map_pack(5), FANCY)], ids=["gibraltar", "a fan's"])
def test_nothing_on_a_board_collides(packs):
    board = Arrangement(boards(*packs).plans[-1])
    corner = board.put_in_a_corner([(150, 100)])[1]
    solids = [
        corner,
        *(plate.rect for plate in board.plates),
        *(s.rect for c in board.courses for s in c.spaces),
    ]
    assert [pair for pair in combinations(solids, 2) if overlap(*pair)] == []
    for plate in board.plates:
        assert max(plate.head.width, plate.remarks.width) <= plate.rect.width
        head = Rect(plate.rect.width / 2, plate.head_height / 2, plate.rect.width, plate.head_height)
        assert not any(overlap(*pair) for pair in combinations([head, *(s.rect for s in plate.spaces)], 2))
    for space in spaces_of(board):
        assert space.lettering.width <= space.rect.width and space.lettering.height <= space.rect.height
    for course in board.courses:
        crossed = {
            p.component for p in board.plates for line in stretches(course.path, 1) if overlap(line, p.rect)
        }
        assert len(crossed) <= 2


def test_each_space_holds_its_largest_piece():
    def sizes(*packs):
        board = Arrangement(boards(*packs).plans[-1])
        return {(s.component.kind.section, s.rect.width, s.rect.height) for s in spaces_of(board)}

    assert {("rail_spaces", 71, 26), ("urban_sites", 41, 41)} <= sizes(map_pack(5), FANCY)
    assert {each[1:] for each in sizes("gibraltar") if each[0] == "urban_sites"} == {(41, 57)}


def test_a_coal_area_has_room_for_its_wagons_and_a_permanent_lane_for_no_boat():
    annexes = {each.plate.component.id: each.plate for each in boards("gibraltar").plans[0].annexes}
    counts = [len(annexes[id].spaces) for id in ("tuerkiye", "england-porto", "england-bilbao")]
    assert counts == [10, 1, 0]


@pytest.mark.parametrize("paper", PAPERS)
def test_the_sheets_overlap_and_cover_the_board(paper):
    sheets = boards(map_pack(5), FANCY).sheets(paper)
    (board,) = sheets.boards
    windows = {
        (s.column, s.row): [*map(float, re.search('viewBox="(.*?)"', s.svg)[1].split())] for s in board.sheets
    }
    for (column, row), (x, y, width, height) in windows.items():
        assert width + 16 <= board.page[0] + 0.01 and height + 24 <= board.page[1] + 0.01
        if right := windows.get((column + 1, row)):
            assert (x + width - right[0], right[1]) == pytest.approx((8, y), abs=0.02)
        if below := windows.get((column, row + 1)):
            assert (below[0], y + height - below[1]) == pytest.approx((x, 8), abs=0.02)
    (left, top, *_), (x, y, width, height) = windows[0, 0], windows[max(windows)]
    assert (x + width - left, y + height - top) == pytest.approx(board.size, abs=0.02)


def test_whatever_a_pack_puts_on_its_map_is_printed_and_explained():
    made, problems = composer(map_pack(5), FANCY), Problems()
    sheets = boards(map_pack(5), FANCY).sheets("a4")
    pages = PdfReader(io.BytesIO(as_pdf(sheets, made, "a4", problems))).pages
    assert len(pages) == 1 + len(sheets.boards[0].sheets) and not list(problems)
    text = "".join("".join(page.extract_text() for page in pages[1:]).split())
    for words in (NAME, "Toll: 17", "Haunted", "[1]", "13 VP", "gain 2 Thaler", "Rail line", "Power Plant"):
        assert "".join(words.split()) in text


def test_the_legend_keeps_like_signs_together_in_alphabetical_order():
    legend = [item.text for item in boards("gibraltar").plans[0].legend]
    for group in (
        ["Green", "Orange", "Purple", "White"],
        ["Factory", "Government", "Laboratory", "Residence"],
    ):
        start = legend.index(group[0])
        assert legend[start : start + len(group)] == group
    deals = [number for number, text in enumerate(legend) if text.startswith("Minor deal")]
    assert len(deals) > 3 and deals == list(range(deals[0], deals[-1] + 1))


def test_there_is_a_board_only_of_a_map_that_is_wanted():
    assert "board.pdf" in documents(composer("base"), Printing(), Problems())
    assert "board.pdf" not in documents(composer(on_orchard("")), Printing(), Problems())
    assert boards_of(composer(pack("remove: [contracts.C08]")), ["variant"]).plans == []


@pytest.mark.slow
def test_images_and_a_saved_object(nucleum):
    deeds = "{" + ", ".join(f"D{n}: {{worth: {n}}}" for n in range(41)) + ", d1: {worth: 1, copies: 3}}"
    pack_ = map_pack(4) + (
        "kinds: {deeds: {noun: deed, fields: {worth: number}}, crowns: {noun: diadem}}\n"
        f"deeds: {deeds}\ncrowns: {{old: }}\n"
    )
    result = nucleum(
        "build", "mine.yaml", "--lang", "en", "--only", "wide", "--images", "-o", "my out", mine=pack_
    )
    assert result.exit_code == 0, result.output
    folder = Path("my out/en/images")

    def pixels(path):
        return struct.unpack(">II", path.read_bytes()[16:24])

    def local(url):
        assert url.startswith(folder.resolve().as_uri())
        return folder / url.partition("/images/")[2]

    assert pixels(folder / "tiles/deeds.D7.png") == (63 * 8, 88 * 8)
    assert len({path.name.lower() for path in folder.glob("tiles/deeds.*")}) == 42
    objects = {
        each["Nickname"]: each
        for each in json.loads((folder / "tabletop-simulator.json").read_bytes())["ObjectStates"]
    }
    assert 2000 < max(pixels(local(objects["Wide"]["CustomImage"]["ImageURL"]))) <= 4096
    assert objects["Old"]["Name"] == "Card"
    (deck,) = (each for each in objects.values() if len(each.get("DeckIDs", ())) == 44)
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
    assert len(set(deck["DeckIDs"])) == 42 and len(deck["CustomDeck"]) == 2
    for id in deck["DeckIDs"]:
        sheet = deck["CustomDeck"][str(id // 100)]
        columns, rows = sheet["NumWidth"], sheet["NumHeight"]
        assert 2 <= columns <= 10 and 2 <= rows <= 7 and id % 100 < columns * rows - 1
        assert (
            pixels(local(sheet["FaceURL"])) == pixels(local(sheet["BackURL"])) == (504 * columns, 704 * rows)
        )
        assert 704 * rows <= 4096
