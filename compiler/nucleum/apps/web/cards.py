"""What the workshop tells of components: which there are, and all about one."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from textwrap import dedent, indent

from nucleum.apps.web.builds import Build, Localized
from nucleum.backends.pictures.drawing import chart_figure
from nucleum.backends.pictures.elements import Figure, Tile
from nucleum.backends.text.grammar import NOMINATIVE, capitalized, folded
from nucleum.diagnostics import Span
from nucleum.front.load.nodes import Mapping, Node, children
from nucleum.model.components import Component


@dataclass
class Excerpt:
    address: str
    text: str


@dataclass
class FieldSource:
    field: str
    source: str
    address: str


@dataclass
class Card:
    tile: Tile
    figure: Figure | None
    sentences: dict[str, str]
    """By language."""
    yaml: list[Excerpt]
    """Its entry, then each change to it."""
    values: list[FieldSource]

    @property
    def draft(self) -> str:
        """Its entry under a new id, as it would stand in a pack."""
        section = self.tile.id.partition(".")[0]
        return f"{section}:\n  draft:{indent(self.yaml[0].text, '  ').partition(':')[2]}\n"


def headings(build: Build, localized: Localized) -> dict[str, str]:
    """By section. Kinds that the language calls the same are told apart by it."""
    kinds, noun = dict.fromkeys(each.kind for each in build.ruleset.wholes()), localized.writer.grammar.noun
    plurals = {kind.section: capitalized(noun(kind.noun).inflect(NOMINATIVE, True)) for kind in kinds}
    uses = Counter(plurals.values())
    return {section: each + f" ({section})" * (uses[each] > 1) for section, each in plurals.items()}


def by_packs(build: Build, ids: set[str]) -> list[Component]:
    """Those that the packs add or change."""
    return [component for component in build.ruleset.wholes() if component.entry.authors & ids]


def matching(build: Build, localized: Localized, query: str) -> list[Component]:
    """Every word must be in its id, name or text, whatever the accents. One with that very id comes first."""

    def text(component: Component) -> str:
        name = localized.writer.names.alone(component)
        return folded(f"{component.path} {name} {localized.entries.get(component.path, '')}")

    found = [
        each for each in build.ruleset.wholes() if all(map(text(each).__contains__, folded(query).split()))
    ]
    return sorted(found, key=lambda each: folded(each.id) != folded(query).strip())


def card_of(build: Build, localized: Localized, component: Component) -> Card:
    entry = build.compilation.merged.written(component.entry)
    changes = (_excerpt(change.span, change.value) for change in entry.changes)
    return Card(
        localized.tile(component),
        chart_figure(localized.composer.strips, component),
        {language: build.localized(language).writer.component(component) for language in build.languages},
        [_excerpt(entry.span, entry.body), *changes],
        [*_values(entry.body, "", None)],
    )


def _excerpt(key: Span, value: Node | None) -> Excerpt:
    """Whole lines, from the key to the end of its value."""
    text = key.file.text
    end = max(key.end, value.span.end if value and value.span.file is key.file else 0)
    start, end = text.rfind("\n", 0, key.start) + 1, len(text[:end].rstrip())
    return Excerpt(key.citation, dedent(text[start:end] + text[end:].partition("\n")[0]))


def _values(node: Node, path: str, above: Node | None) -> Iterator[FieldSource]:
    """Each field, and whatever inside one has another origin."""
    for key, child in children(node).items():
        if key not in ("source", "sources"):
            if above is None or child.origin != node.origin:
                span = (
                    node.keys[key]
                    if isinstance(node, Mapping) and child.origin == node.origin
                    else child.span
                )
                yield FieldSource(path + key, child.origin.source, span.citation)
            yield from _values(child, f"{path}{key}.", node)
