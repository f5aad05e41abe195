"""All the packs that the server offers, and the choice among them that was made last."""

from collections.abc import Sequence
from pathlib import Path
from threading import Lock

from nucleum.apps.web.builds import Build
from nucleum.apps.web.selection import Kept, Selection
from nucleum.diagnostics import Problems
from nucleum.front.load.packs import DEFAULT, known_by_id, path_of
from nucleum.model.provenance import CORE

_MOST_SELECTIONS = 4


class Project:
    """A browser's tab has a choice of its own. The last one serves new tabs."""

    def __init__(self, names: Sequence[str], language: str) -> None:
        self.language = language
        self.folder = Path()
        """Where new packs are started."""
        self.offered = list(dict.fromkeys([*names, *(id for id in known_by_id() if id != CORE)]))
        """All that a page may choose from."""
        for head in sorted(self.folder.glob("[!.]*/pack.yaml")):
            self.offer(head.parent)
        self._kept: Kept = {}
        self._selections: dict[tuple[str, ...], Selection] = {}
        self._lock = Lock()
        self.choose(names)

    def offer(self, folder: Path) -> None:
        if all(path_of(name).resolve() != folder.resolve() for name in self.offered):
            self.offered.append(str(folder))

    def selection(self, names: Sequence[str]) -> Selection:
        """Of those that are offered. The few that were last asked for stay compiled."""
        chosen = tuple(name for name in self.offered if name in names) or (DEFAULT,)
        with self._lock:
            selection = self._selections.pop(chosen, None) or Selection(chosen, self._kept)
            self._selections[chosen] = selection
            if len(self._selections) > _MOST_SELECTIONS:
                del self._selections[next(iter(self._selections))]
        return selection

    def any_build(self) -> Build | None:
        """For the words of a page whose own packs have never compiled."""
        with self._lock:
            builds = [each.state.preview for each in self._selections.values()]
        return next(filter(None, builds), None) or self.selection([DEFAULT]).refresh().preview

    def choose(self, names: Sequence[str]) -> None:
        selection = self.selection(names)
        selection.refresh()
        self._last = selection

    def refresh(self) -> None:
        self._last.refresh()

    @property
    def chosen(self) -> tuple[str, ...]:
        return self._last.names

    @property
    def build(self) -> Build | None:
        """The last that had no errors."""
        return self._last.state.build

    @property
    def problems(self) -> Problems:
        return self._last.state.problems
