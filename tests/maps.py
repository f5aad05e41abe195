"""Maps of any size, as a fan would write them."""

import random
from math import isqrt

import yaml

_COLOURS = ("white", "green", "orange", "purple")
_TYPES = ("residence", "factory", "laboratory")


def map_pack(count, seed=0, tangled=False):
    """Cities strewn over a rough grid, each with a line to a neighbour or two; if `tangled`, to any city."""
    chance, across = random.Random(seed), isqrt(count - 1) + 1
    cities, listings, lines = {}, {}, {}
    for number in range(count):
        id, (row, column) = f"town{number}", divmod(number, across)
        east, north = (100 * each + chance.randint(0, 70) for each in (column, row))
        cities[id] = {"name": f"Town {number}", "longitude": east, "latitude": north}
        sites = [{"types": [chance.choice(_TYPES)]} for _ in range(chance.randint(1, 4))]
        listings[id] = {"number": number + 1, "color": _COLOURS[number % 4], "urban_sites": sites}
        if number % 5 == 0:
            cities[id] |= {"has_plant": True, "nucleum_bonus": "gain 2 thaler"}
            listings[id] |= {"turbine_sites": 2, "mine_sites": 1}
        neighbours = [number - 1] * bool(column) + [number - across] * bool(row)
        if tangled and number:
            neighbours = [number - 1, chance.randrange(number)]
        for other in dict.fromkeys(neighbours[: chance.randint(1, 2)]):
            lines[f"town{other}-{id}"] = {"joins": [f"town{other}", id], "spaces": chance.randint(1, 3)}
    board = {"name": "Wide", "fewest_players": 1, "most_players": 4, "cities": listings, "lines": lines}
    board["coal_areas"] = {"pit": {"feeds": ["town0"], "wagons": 4}}
    pack = {"format": 1, "id": "wide", "name": "Wide", "requires": ["base"], "cities": cities}
    pack["maps"] = {"wide": board}
    pack["setup_cards"] = {f"W{n}": {"neutral": f"town{n}", "nucleum": "town0"} for n in range(4)}
    return yaml.safe_dump(pack, sort_keys=False)
