"""What is on a tile, front and back."""

from collections.abc import Collection, Iterator, Sequence

from nucleum.backends.pictures.elements import Item, Pane, Sign, Strip, Tile
from nucleum.backends.pictures.strips import Strips
from nucleum.backends.text.facts import ABILITIES
from nucleum.backends.text.grammar import NOMINATIVE, capitalized
from nucleum.backends.text.lexicon import STAND_IN, WITHHELD, mark
from nucleum.model import tree as t
from nucleum.model.components import Component
from nucleum.model.layouts import CARD

_SPELT_OUT = ("settings", "functions", "verbs")


def tiles_in_box(strips: Strips, only: Sequence[str] = ()) -> Iterator[tuple[Component, Tile]]:
    """Every copy of every tile; or of those that the packs in `only` add or change."""
    ruleset = strips.writer.ruleset
    for kind in ruleset.kinds.values():
        seats = ruleset.players.components[: ruleset.outline.most_players] if kind.per_player else [None]
        components = strips.lexicon.printed(kind) if kind.layout.size else []
        for seat in seats:
            for component in components:
                if is_wanted(component, only):
                    yield from [(component, tile_of(strips, component, seat))] * component.copies


def is_wanted(component: Component, only: Sequence[str]) -> bool:
    """Whether one of these packs adds or changes it. With none named, everything is wanted."""
    return not only or not _authors(component).isdisjoint(only)


def _authors(component: Component) -> set[str]:
    """The packs that have a hand in its text, or in a word that its text spells out."""
    entries = [component.entry]
    for member in component.family():
        for tree in [*member.values.values(), *(ability.body for ability in member.abilities)]:
            used = (node.word for node in tree.walk() if isinstance(node, t.Use | t.Call))
            entries += [word.entry for word in used if word.section in _SPELT_OUT]
    return {
        component.entry.origin.pack,
        *(change.origin.pack for entry in entries for change in entry.changes),
    }


def tile_of(
    strips: Strips, component: Component, seat: Component | None = None, blanks: Collection[str] = ()
) -> Tile:
    """`blanks` are the paths of fields to leave out."""
    writer, layout = strips.writer, component.kind.layout
    face = _pane(strips, component, bool(mark(component.provenance)), blanks)
    halves = [
        _pane(strips, part, bool(mark(component.provenance)), blanks)
        for part in component.parts.get(layout.split, [])
    ]
    back = _back(strips, component)
    if seat:
        back.tint = strips.tint(seat)
        back.items.append(Item(writer.names.alone(seat)))
        face.corner += filter(None, [strips.emblem(seat.path)])
    title = writer.names.in_table(component)
    emblem = strips.emblem(component.path) or strips.emblem(f"nouns.{component.kind.noun}")
    return Tile(
        component.path, title, layout.size or CARD, face, halves, back, emblem, seat.id if seat else ""
    )


def _pane(strips: Strips, component: Component, marked: bool, blanks: Collection[str]) -> Pane:
    """On a tile that is `marked` as a stand-in, nothing else need be."""
    writer, layout = strips.writer, component.kind.layout
    if strips.lexicon.withholds(component.provenance):
        return Pane("", [], [Item(WITHHELD)])
    blank = [name for name in component.values if f"{component.path}.{name}" in blanks]
    not_listed = (*layout.corner, layout.split, *blank)
    facts = [fact for fact in writer.facts.of(component) if fact.key not in not_listed]
    items = []
    for fact in facts:
        lead = "" if fact.key == ABILITIES or (fact.is_rule and component.parent) else capitalized(fact.label)
        text = writer.sentence(fact.text) if fact.is_rule else writer.grammar.finished(fact.text)
        if component.parent:
            text = text.removesuffix(".")
        text = text.replace(STAND_IN, "") if marked else text + fact.mark
        # A figure with its unit says no more in icons.
        is_figure = fact.text[:1].isdecimal() and not fact.is_rule
        items.append(Item(text, lead, [] if is_figure else strips.fact(component, fact.key)))
    badges = (_badge(strips, component, path) for path in layout.corner if path not in blank)
    tint = "" if layout.tint in blank else strips.tint(component, layout.tint)
    return Pane(tint, list(filter(None, badges)), items)


def _badge(strips: Strips, component: Component, path: str) -> Strip:
    """A bare figure that is alone in its corner has its label."""
    badge = strips.badge(component, path)
    is_bare = badge and badge[0].value.isdecimal() and not any(sign.is_icon for sign in badge)
    if is_bare and len(component.kind.layout.corner) == 1:
        return [Sign(strips.lexicon.field(path.rpartition(".")[2], component.kind)), *badge]
    return badge


def _back(strips: Strips, component: Component) -> Pane:
    """Only what the kind lets show face down."""
    kind = component.kind
    shown = [field.name for field in kind.back]
    facts = [fact for fact in strips.writer.facts.of(component) if fact.key in shown]
    noun = capitalized(strips.writer.grammar.noun(kind.noun).inflect(NOMINATIVE, False))
    items = [Item("", noun, strips.emblem(f"nouns.{kind.noun}"))]
    items += [Item(capitalized(fact.brief.removesuffix(fact.mark))) for fact in facts]
    tint = kind.layout.tint
    badges = list(filter(None, (strips.fact(component, name) for name in shown)))
    return Pane(strips.tint(component, tint) if tint in shown else "", badges, items)
