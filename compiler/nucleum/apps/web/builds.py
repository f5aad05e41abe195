"""A rule set, with all that pages need of it made when first asked for."""

from functools import cached_property
from threading import RLock

from nucleum.backends.editions import edition_of
from nucleum.backends.pictures.charts import Chart, chart_of
from nucleum.backends.pictures.elements import Tile
from nucleum.backends.pictures.tiles import tile_of
from nucleum.backends.print.books.composer import Composer
from nucleum.backends.python import Program, generate
from nucleum.backends.text import Writer
from nucleum.model import Ruleset
from nucleum.model.catalogues import ENGLISH
from nucleum.model.components import Component
from nucleum.pipeline import Compilation
from nucleum.tools.authoring.completion import Completer
from nucleum.tools.bots import RANDOM
from nucleum_runtime.game import Edition

LOCK = RLock()
"""Neither the compiler's caches nor a game may be used by two requests at once."""

_SCREEN = 212, 172
"""A map's size, in the units of its icons. It is smaller than on paper, which makes them larger."""
_TILE = 6.2
"""The room for a tile that is laid on one of its links."""


class Localized:
    """A build in one language."""

    def __init__(self, ruleset: Ruleset, language: str) -> None:
        self.language, self.writer = language, Writer(ruleset, language)
        self.composer = Composer(self.writer)
        self._tiles: dict[Component, Tile] = {}
        self._charts: dict[Component, Chart | None] = {}

    def say(self, key: str, /, **slots: object) -> str:
        return self.writer.grammar.say(key, **{name: str(value) for name, value in slots.items()})

    def bot(self, id: str) -> str:
        """What a player calls it."""
        if id == RANDOM:
            return self.say("random_bot")
        line = self.writer.catalogue.text(f"bots.{id}.name")
        return line.text if line else id

    def tile(self, component: Component) -> Tile:
        if component not in self._tiles:
            self._tiles[component] = tile_of(self.composer.strips, component)
        return self._tiles[component]

    def chart(self, whole: Component) -> Chart | None:
        if whole not in self._charts:
            self._charts[whole] = chart_of(self.composer.strips, whole, _SCREEN, _TILE)
        return self._charts[whole]

    @cached_property
    def entries(self) -> dict[str, str]:
        return self.writer.entries()

    @cached_property
    def completer(self) -> Completer:
        return Completer(self.writer)


class Build:
    def __init__(self, compilation: Compilation) -> None:
        self.compilation, self.packs, self.ruleset = compilation, compilation.packs, compilation.ruleset
        self.languages, self.icons = self.ruleset.languages, self.ruleset.icons
        self._localized: dict[str, Localized] = {}

    def localized(self, language: str) -> Localized:
        """In English, if the packs lack that language."""
        language = language if language in self.languages else ENGLISH
        if language not in self._localized:
            self._localized[language] = Localized(self.ruleset, language)
        return self._localized[language]

    @cached_property
    def program(self) -> Program:
        return generate(self.ruleset)

    @cached_property
    def edition(self) -> Edition:
        return edition_of(self.program)

    def prepare_for_play(self, language: str) -> None:
        """Makes what a game's first page needs. It is called without the lock, and lets others in between."""
        with LOCK:
            localized, edition = self.localized(language), self.edition
        for make in (edition.wording, edition.phrasebook):
            with LOCK:
                make(localized.language, self.ruleset.outline.fewest_players)
        for whole in self.ruleset.wholes():
            if whole.kind.layout.size:
                with LOCK:
                    localized.tile(whole)
