import random
from itertools import combinations

import pytest

from nucleum.backends.pictures.geometry import Rect, overlap
from nucleum.backends.pictures.measure import text_width, wrapped
from nucleum.backends.pictures.spacing import Bond, Box, spread


def test_a_turned_rectangle_is_judged_by_its_own_sides():
    square, slant = Rect(0, 0, 10, 10), 0.5**0.5
    assert overlap(Rect(9, 0, 10, 10), square) == (1, (1, 0))
    assert overlap(Rect(11, 0, 10, 10), square, gap=3) == (2, (1, 0))
    assert overlap(Rect(7, 7, 30, 2, slant, -slant), square) is None
    assert overlap(Rect(7, 7, 30, 2, slant, slant), square)


def test_text_is_measured_and_wrapped():
    assert text_width("WWW", 10) > 3 * text_width("iii", 10) > 0
    assert text_width("Łódź", 10, bold=True) > text_width("Łódź", 10)
    lines = wrapped("a few short words and Llanfairpwllgwyngyllgogerych", 4, 20)
    assert "".join(lines).replace(" ", "") == "afewshortwordsandLlanfairpwllgwyngyllgogerych"
    assert all(text_width(line, 4) <= 20 for line in lines)


@pytest.mark.parametrize("turned", [False, True])
@pytest.mark.parametrize("homes", ["strewn", "in a row", "all in one place"])
def test_nothing_covers_anything_else(homes, turned, round):
    chance = random.Random(round)
    east, south = {"strewn": (99, 99), "in a row": (99, 0), "all in one place": (0, 0)}[homes]
    boxes = [
        Box((chance.randint(0, east), chance.randint(0, south)), (chance.randint(12, 30), 12))
        for _ in range(10)
    ]
    bonds = [Bond(n, chance.randrange(n), ((8, 4),) * chance.randint(1, 3), 0, turned) for n in range(1, 10)]
    found = spread(tuple(boxes), tuple(bonds), (60, 60), 2)
    beads = [bead for strand in found.strands for bead in strand.beads]
    assert [pair for pair in combinations([*found.boxes, *beads], 2) if overlap(*pair)] == []
    assert all(
        0 <= x <= found.size[0] and 0 <= y <= found.size[1] for b in found.boxes for x, y in b.corners()
    )


def test_a_map_with_room_keeps_its_size_and_its_compass():
    boxes = tuple(Box(home, (10, 10)) for home in [(0, 0), (5, 1), (2, 9)])
    found = spread(boxes, (Bond(0, 1, ((4, 4),)),), (200, 100), 2)
    west, east, south = found.boxes
    assert found.size == (200, 100) and west.x < south.x < east.x and west.y < east.y < south.y
