"""The land under a map's nodes and links. Dashed links cross water."""

from functools import lru_cache

from nucleum.backends.pictures.board.terrain import Terrain
from nucleum.backends.pictures.charts import Chart
from nucleum.backends.pictures.geometry import Point, Rect

_SCALE = 4
"""The terrain is made for a printed board, whose units are smaller."""
_SHORE, _CHANNEL = 30, 20


def ground_of(chart: Chart) -> str:
    def scaled(x: float, y: float) -> Point:
        return x * _SCALE, y * _SCALE

    land = [Rect(*scaled(node.x, node.y), *scaled(*node.size)) for node in chart.nodes]
    water: list[Rect] = []
    for link in chart.links:
        strip = Rect.between(scaled(*link.route[0]), scaled(*link.route[-1]), 2 * _SCALE)
        (water if link.dashed else land).append(strip)
    return _coast(tuple(land), tuple(water))


@lru_cache(maxsize=8)
def _coast(land: tuple[Rect, ...], water: tuple[Rect, ...]) -> str:
    terrain = Terrain(Rect.around([corner for rect in land for corner in rect.corners()]))
    terrain.raise_land(land, _SHORE)
    terrain.flood(water, _CHANNEL)
    rings = (" ".join(f"{x / _SCALE:.1f},{y / _SCALE:.1f}" for x, y in ring) for ring in terrain.coasts())
    outline = "".join(f"M{ring}Z" for ring in rings)
    return f'<path class="shallows" d="{outline}"/><path class="land" d="{outline}"/>'
