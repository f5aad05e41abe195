"""What is on a tile, front and back."""

from collections.abc import Iterator, Sequence

from nucleum.backends.pictures.layouts import CARD
from nucleum.backends.print.books.composer import Composer
from nucleum.backends.print.document import Item, Pane, Sign, Strip, Tile
from nucleum.backends.text.facts import ABILITIES
from nucleum.backends.text.grammar import NOMINATIVE, capitalized
from nucleum.backends.text.lexicon import STAND_IN, WITHHELD, mark
from nucleum.model import tree as t
from nucleum.model.components import Component

_SPELT_OUT = ("settings", "functions", "verbs")


def tiles_in_box(composer: Composer, only: Sequence[str] = ()) -> Iterator[tuple[Component, Tile]]:
    """Every copy of every tile; or of those that the packs in `only` add or change."""
    ruleset = composer.ruleset
    for kind in ruleset.kinds.values():
        seats = ruleset.players.components[: ruleset.outline.most_players] if kind.per_player else [None]
        components = composer.components(kind) if composer.layouts[kind].size else []
        for seat in seats:
            for component in components:
                if not only or not _authors(component).isdisjoint(only):
                    yield from [(component, tile_of(composer, component, seat))] * component.copies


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


def tile_of(composer: Composer, component: Component, seat: Component | None = None) -> Tile:
    writer, layout = composer.writer, composer.layouts[component.kind]
    face = _pane(composer, component, bool(mark(component.node)))
    halves = [
        _pane(composer, part, bool(mark(component.node))) for part in component.parts.get(layout.split, [])
    ]
    back = _back(composer, component)
    if seat:
        back.tint = composer.strips.tint(seat)
        back.items.append(Item(writer.names.alone(seat)))
        face.corner += filter(None, [composer.strips.emblem(seat.path)])
    return Tile(component.path, writer.names.in_table(component), layout.size or CARD, face, halves, back)


def _pane(composer: Composer, component: Component, marked: bool) -> Pane:
    """On a tile that is `marked` as a stand-in, nothing else need be."""
    writer, strips, layout = composer.writer, composer.strips, composer.layouts[component.kind]
    if composer.lexicon.withholds(component.node):
        return Pane("", [], [Item(WITHHELD)])
    facts = [fact for fact in writer.facts.of(component) if fact.key not in (*layout.corner, layout.split)]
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
    corner = list(filter(None, (_badge(composer, component, path) for path in layout.corner)))
    return Pane(strips.tint(component, layout.tint), corner, items)


def _badge(composer: Composer, component: Component, path: str) -> Strip:
    """A bare figure that is alone in its corner has its label."""
    badge = composer.strips.badge(component, path)
    is_bare = badge and badge[0].value.isdecimal() and not any(sign.is_icon for sign in badge)
    if is_bare and len(composer.layouts[component.kind].corner) == 1:
        return [Sign(composer.lexicon.field(path.rpartition(".")[2], component.kind)), *badge]
    return badge


def _back(composer: Composer, component: Component) -> Pane:
    """Only what the kind lets show face down."""
    kind, strips = component.kind, composer.strips
    shown = [field.name for field in kind.back]
    facts = [fact for fact in composer.writer.facts.of(component) if fact.key in shown]
    noun = capitalized(composer.writer.grammar.noun(kind.noun).inflect(NOMINATIVE, False))
    items = [Item("", noun, strips.emblem(f"nouns.{kind.noun}"))]
    items += [Item(capitalized(fact.brief.removesuffix(fact.mark))) for fact in facts]
    tint = composer.layouts[kind].tint
    badges = list(filter(None, (strips.fact(component, name) for name in shown)))
    return Pane(strips.tint(component, tint) if tint in shown else "", badges, items)
