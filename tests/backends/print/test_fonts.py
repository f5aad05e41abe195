"""A pack's own font fills in for the characters that ours lack."""

import base64
import io
import re

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from support import ORCHARD, composer, on_orchard, printed

from nucleum.diagnostics import Problems

PACK = on_orchard("fruits:\n  plum: {name: 梅 자두 Слива, weight: 1}")


def font_of(characters):
    """Each is a triangle."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((400, 700))
    pen.lineTo((800, 0))
    pen.closePath()
    names = {ord(char): f"uni{ord(char):04X}" for char in characters}
    order, builder = [".notdef", *names.values()], FontBuilder(1000)
    builder.setupGlyphOrder(order)
    builder.setupCharacterMap(names)
    builder.setupGlyf(dict.fromkeys(order, pen.glyph()))
    builder.setupHorizontalMetrics(dict.fromkeys(order, (900, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Triangles", "styleName": "Regular", "psName": "Triangles"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    builder.save(content := io.BytesIO())
    return content.getvalue()


def with_font(folder, content):
    (folder / "fonts").mkdir()
    (folder / "fonts" / "mine.TTF").write_bytes(content)
    (folder / "pack.yaml").write_text(PACK, encoding="utf-8")
    return composer(ORCHARD, str(folder))


def test_every_missing_character_is_named_with_the_way_out_though_a_font_is_damaged(tmp_path):
    made = with_font(tmp_path, font_of("梅")[:90])
    printed("reference.pdf", made, problems := Problems())
    (warning,) = problems
    assert (warning.code, warning.message.partition(": ")[2]) == ("E0802", "梅 두 자")
    assert '"fonts"' in warning.hint
    assert "@font-face" not in printed("reference.html", made)[0]


def test_a_packs_font_prints_and_the_page_carries_only_what_it_needs(tmp_path):
    made = with_font(tmp_path, font_of("梅자두桃"))
    text = "".join(printed("reference.pdf", made, problems := Problems()))
    assert list(problems) == []
    assert "梅" in text
    embedded = re.search(r"data:font/sfnt;base64,([^)]+)", printed("reference.html", made)[0])[1]
    assert set(map(chr, TTFont(io.BytesIO(base64.b64decode(embedded))).getBestCmap())) == set("梅자두")
