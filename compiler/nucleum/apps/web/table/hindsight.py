"""An earlier position, got by taking back the changes that the record has listed since."""

from collections.abc import Sequence

from nucleum_runtime.causes import Changed, Entry, Moved
from nucleum_runtime.probe import Sight


class Hindsight:
    """What a seat saw just after one entry. It answers as much of `Sight` as a map asks."""

    def __init__(self, present: Sight, record: Sequence[Entry], index: int) -> None:
        self._present, self._seen = present, record[index].seen[present.player - 1]
        self._places: dict[int, int] = {}
        self._states: dict[tuple[int, str], int] = {}
        for entry in record[index + 1 :]:
            match entry.deed:
                case Moved(thing, source):
                    self._places.setdefault(thing, source)
                case Changed(thing, field, before):
                    self._states.setdefault((thing, field), before)

    def sees(self, thing: int) -> bool:
        return bool(self._seen >> thing & 1)

    def place(self, thing: int) -> int:
        return self._places.get(thing, self._present.place(thing))

    def inside(self, thing: int) -> list[int]:
        candidates = sorted({*self._present.inside(thing), *self._places})
        return [each for each in candidates if self._lies_in(each, thing) and self.sees(each)]

    def state(self, thing: int, name: str) -> int:
        return self._states.get((thing, name), self._present.state(thing, name))

    def _lies_in(self, thing: int, place: int) -> bool:
        while thing and thing != place:
            thing = self.place(thing)
        return thing == place
