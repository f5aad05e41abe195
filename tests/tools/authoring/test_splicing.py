from random import Random

import pytest
from support import ORCHARD

from nucleum.front.load.packs import shipped
from nucleum.tools.authoring.outline import Sort, at, data_of, outline
from nucleum.tools.authoring.splicing import CannotSplice, put, rename

BLOCK = "a:\n  # above\n  b: 1   # beside\n  c: 2\n\n# next\nd: 3\n"
LIST = "a:\n  - {x: 1}  # one\n  - {x: 2}  # two\n  - {x: 3}  # three\n"

CASES = {
    "a value": (BLOCK, "a.b", "7", BLOCK.replace("b: 1", "b: 7")),
    "a new key": (BLOCK, "a.e", "7", BLOCK.replace("c: 2\n", "c: 2\n  e: 7\n")),
    "a deletion": (BLOCK, "a.b", None, BLOCK.replace("  b: 1   # beside\n", "")),
    "a new section": (BLOCK, "e.f", {"g": "1"}, BLOCK + "\ne:\n  f:\n    g: 1\n"),
    "a section that lists": ("a: 1\n", "remove", ["x.y"], "a: 1\n\nremove:\n  - x.y\n"),
    "under a blank": ("a:  # none yet\nb: 1\n", "a.c", "2", "a:  # none yet\n  c: 2\nb: 1\n"),
    "no last line end": ("a:\n  b: 1", "a.c", "2", "a:\n  b: 1\n  c: 2"),
    "only comments": ("# soon\n", "a.b", "1", "# soon\n\na:\n  b: 1\n"),
    "deeper indents": ("a:\n    b: 1\n", "a.c", {"d": "2"}, "a:\n    b: 1\n    c:\n        d: 2\n"),
    "a comma in brackets": ("a: {b: 1}\n", "a.b", "x, y", 'a: {b: "x, y"}\n'),
    "added in brackets": ("a: { b: 1 }\n", "a.c", "2", "a: { b: 1, c: 2 }\n"),
    "into empty brackets": ("a: {}\n", "a.c", "2", "a: {c: 2}\n"),
    "first in brackets": ("a: {b: 1, c: 2}\n", "a.b", None, "a: {c: 2}\n"),
    "last in brackets": ("a: {b: 1, c: 2}\n", "a.c", None, "a: {b: 1}\n"),
    "after a comment": ("a: [x, # why\n  y]\n", "a", ["x"], "a: [x, # why\n  ]\n"),
    "the middle of a list": (LIST, "a", [{"x": "1"}, {"x": "3"}], LIST.replace("  - {x: 2}  # two\n", "")),
    "a list level with its key": ("a:\n- x\nb: 1\n", "a", ["x", "y"], "a:\n- x\n- y\nb: 1\n"),
    "after a dash": ("a:\n  - b: 1\n    c: 2\n", "a", [{"c": "2"}], "a:\n  - c: 2\n"),
    "folded text": ("a: > # c\n  x\n  y\n\nb: 1\n", "a", "z", "a: > # c\n  z\n\nb: 1\n"),
    "below folded text": ("a:\n  b: >\n    x\n\nc: 1\n", "a.d", "2", "a:\n  b: >\n    x\n  d: 2\n\nc: 1\n"),
    "text that needs quotes": ("a: x\n", "a", "No: #5", 'a: "No: #5"\n'),
    "after other scripts": ("a: 🚂 żółć\nb: 1\n", "b", "2", "a: 🚂 żółć\nb: 2\n"),
    "over what is inherited": (
        "s: &s {b: 1}\na: {<<: *s}\n",
        "a.b",
        "2",
        "s: &s {b: 1}\na: {<<: *s, b: 2}\n",
    ),
    "through an alias": ("s: &s {b: 1}\na: *s\n", "a.b", "2", "s: &s {b: 1}\na: {b: 2}\n"),
}


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("case", CASES)
def test_only_what_is_meant_changes(case, newline):
    text, path, value, wanted = CASES[case]
    changed = put(text.replace("\n", newline), tuple(path.split(".")), value)
    assert changed == wanted.replace("\n", newline)


def test_a_value_that_others_share_is_refused():
    with pytest.raises(CannotSplice):
        put("a: &s {b: 1}\nc: *s\n", ("a", "b"), "2")


def test_a_key_is_renamed_where_it_stands():
    assert rename(BLOCK, ("a", "b"), "z") == BLOCK.replace("b: 1", "z: 1")


def test_any_text_of_a_real_pack_is_replaced_within_its_own_lines(round):
    rng = Random(round)
    files = [file for file in sorted(shipped()["base"].rglob("*.yaml")) if file.stat().st_size < 4000]
    for file in [*rng.sample(files, 6), type(files[0])(ORCHARD)]:
        text = file.read_text(encoding="utf-8")
        texts = [(keys, value) for keys, _, value in outline(text).walk() if value.sort is Sort.TEXT]
        keys, old = rng.choice(texts)
        changed = put(text, keys, "x, y: z")
        assert at(data_of(changed), keys) == "x, y: z"
        assert changed.startswith(text[: old.start]) and changed.endswith(text[old.end :])
