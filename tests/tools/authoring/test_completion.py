from functools import cache

import pytest
from support import attempt

from nucleum.backends.text import Writer
from nucleum.tools.authoring.completion import Completer


@cache
def completer(language):
    return Completer(Writer(attempt("base")[0], language))


def offered(before, start="block", language="en", sees=("base", "core")):
    return [each.word for each in completer(language).complete(before, start, sees)[1]]


@pytest.mark.parametrize(
    ("before", "start", "wanted", "unwanted"),
    [
        ("", "block", "gain", "thaler"),
        ("may urb", "block", "urbanize", "urban_building"),
        ("gain 2 ", "block", "thaler", "mine"),
        ("gain 2 vp p", "block", "per", "pay"),
        ("gain 2 vp per my mi", "block", "mine", "move"),
        ("ta", "block", "take", "tally"),
        ("take first(my mine) t", "block", "to", "try"),
        ("announce rech", "block", "recharge", "repeat"),
        ("count(my ener", "expr", "energized", "energize"),
        ("count(my min", "expr", "mine", "min"),
        ("my tha", "expr", "thaler", "then"),
        ("count(my purple ", "expr", "city", "thaler"),
        ("any(my mine in dre", "expr", "dresden", "draw"),
        ("any(mine where it.sto", "expr", "stock", "stop"),
    ],
)
def test_what_is_offered_can_stand_there(before, start, wanted, unwanted):
    assert wanted in offered(before, start) and unwanted not in offered(before, start)


@pytest.mark.parametrize("before", ["gain 2", "let ", "gain ) ", "gain 1 § "])
def test_nothing_is_offered_in_a_number_a_new_name_or_after_a_fault(before):
    assert offered(before) == []


@pytest.mark.parametrize(
    ("before", "first"), [("count(my min", "mine"), ("count(mine", "mine"), ("min", "min")]
)
def test_a_whole_word_comes_first_and_a_noun_before_a_thing(before, first):
    assert offered(before, "expr")[0] == first


def test_a_word_is_found_by_its_translation():
    assert offered("gain 2 robot", language="pl") == ["worker"]


def test_words_of_packs_that_are_not_required_are_left_out():
    assert offered("gain 2 ", sees=["core"]) == []
