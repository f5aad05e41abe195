"""Checking kinds, and the fields and abilities of components."""

from nucleum.diagnostics import one_of
from nucleum.front.check.names import Fits, Meaning
from nucleum.front.check.references import named, part
from nucleum.front.check.texts import default_of
from nucleum.front.check.vocabulary import Vocabulary, WrittenAbility
from nucleum.front.load.nodes import Mapping, Node, Scalar, Sequence, children
from nucleum.front.load.signatures import read_signature
from nucleum.front.merge import natural
from nucleum.model import tree as t
from nucleum.model import types, words
from nucleum.model.components import Component, Field, Kind
from nucleum.model.truths import truth_of
from nucleum.model.types import Shape, Type

_TARGETS: dict[str, tuple[str, Fits]] = {
    "after": ("event", lambda meaning: isinstance(meaning, words.Event)),
    "after_anyone": ("event", lambda meaning: isinstance(meaning, words.Event)),
    "modifies": ("value", lambda meaning: isinstance(meaning, words.Value | words.Noun)),
    "instead": ("verb", lambda meaning: isinstance(meaning, words.Verb)),
    "offers": (
        "decision",
        lambda meaning: isinstance(meaning, words.Verb) and meaning.section == "decisions",
    ),
}


class Components:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary, self.texts = vocabulary, vocabulary.texts
        self.ruleset, self.problems = vocabulary.ruleset, vocabulary.problems
        self.names, self.merged = vocabulary.world.names, vocabulary.merged

    def find_places(self) -> None:
        for kind in self.ruleset.kinds.values():
            body = self.merged.body(kind.entry)
            kind.starts_in = self._place(body.scalar("starts_in"))
            kind.in_play = self._place(body.scalar("in_play"))

    def find_abilities(self) -> None:
        """Tells each word who hears or changes it, in resolving order."""
        rank = {pack.id: position for position, pack in enumerate(self.ruleset.packs)}

        def resolving_order(component: Component) -> tuple[int, list[str]]:
            return rank[component.entry.origin.pack], natural(component.id)

        able = [each for each in self.ruleset.components() if not each.written.keys().isdisjoint(_TARGETS)]
        for component in sorted(able, key=resolving_order):
            if isinstance(body := self.merged.node(component), Mapping):
                self._abilities(component, body)

    def _abilities(self, component: Component, body: Mapping) -> None:
        for key, (what, fits) in _TARGETS.items():
            for name, span, text in body.named_scalars(key):
                match self.names.find(name, text.origin, fits):
                    case [words.Word() as word, *_]:
                        self.vocabulary.abilities[word].append(WrittenAbility(key, component, text))
                    case _:
                        self.names.report(name, span, text.origin, what, fits)

    def check(self) -> None:
        for kind in self.ruleset.kinds.values():
            self._kind(kind)
            signatures = {
                name: text for name, _, text in self.merged.body(kind.entry).named_scalars("fields")
            }
            printed = [field for field in kind.fields.values() if not field.state]
            for component in kind.components:
                written = children(self.merged.node(component))
                for field in printed:
                    value = self._value(component, field, written.get(field.name), signatures.get(field.name))
                    component.values[field.name] = value

    def _kind(self, kind: Kind) -> None:
        body = self.merged.body(kind.entry)
        if text := body.scalar("active"):
            kind.active = self.texts.expression(text, types.several(kind))
        printed = {name: field for name, field in kind.fields.items() if not field.state}
        kind.back = tuple(printed[text.text] for text in body.scalars("back") if text.text in printed)
        for key, known in (
            ("back", printed),
            ("ordered_by", printed),
            ("unprinted", printed | kind.parts),
            ("listed_by", self.ruleset.kinds),
        ):
            for text in body.scalars(key):
                if text.text not in known:
                    self.problems.error(
                        "E0202", f'{key} cannot be "{text.text}"', text.span, one_of(text.text, known)
                    )

    def _place(self, text: Scalar | None) -> Component | None:
        place = self._reference(text, types.ANY_THING) if text else None
        return place.component if isinstance(place, t.Named) else None

    def _value(
        self, component: Component, field: Field, written: Node | None, declared: Scalar | None
    ) -> t.Expr | t.Block:
        """What is written, or else the default of the field's signature, or else a blank."""
        if written is None and declared:
            written = default_of(declared)
        span, shape = (written or component.provenance).span, field.type.shape
        if shape in (Shape.SET, Shape.LIST, Shape.NUMBERS):
            return t.Listed(
                span, field.type, [self._member(item, field.type.element) for item in _items(written)]
            )
        if not isinstance(written, Scalar):
            return _blank(component, field)
        if shape in (Shape.EFFECT, Shape.ACTION):
            return self.texts.block(written, this=component.kind)
        if shape is Shape.THING and written.text == "namesake":
            return self._reference(Scalar(component.id, span, component.provenance.origin), field.type)
        if shape is Shape.THING:
            return self._reference(written, field.type)
        signature = read_signature(declared.text) if declared else None
        if signature and signature.element == "flag":
            return t.Literal(span, field.type, bool(truth_of(written.text)))
        return self.texts.expression(written, field.type, this=component.kind)

    def _member(self, text: Scalar, type: Type) -> t.Expr:
        return self.texts.expression(text, type) if type is types.NUMBER else self._reference(text, type)

    def _reference(self, text: Scalar, type: Type) -> t.Expr:
        def fits(meaning: Meaning) -> bool:
            return isinstance(meaning, Component) and type.overlaps(types.one(meaning.kind))

        if text.text == "nothing":
            return t.Special(text.span, types.ANY_THING, "nothing")
        match self.names.find(text.text, text.origin, fits):
            case [Component(copies=1) as component, *_]:
                return named(component, text.span)
            case [Component(), *_]:
                self.problems.error(
                    "E0301", f'one thing is needed here, and "{text.text}" has copies', text.span
                )
            case _ if parts := self.names.parts(text.text, text.origin, fits):
                return part(parts, text.span, self.problems)
            case _:
                noun = " or ".join(sorted(kind.noun for kind in type.kinds)) or "component"
                hint = one_of(text.text, self.names.visible(text.origin, fits))
                self.names.report(text.text, text.span, text.origin, noun, fits, hint=hint)
        return t.Faulty(text.span, types.UNKNOWN)


def _items(written: Node | None) -> list[Scalar]:
    items = written.items if isinstance(written, Sequence) else [written]
    return [item for item in items if isinstance(item, Scalar)]


def _blank(component: Component, field: Field) -> t.Expr | t.Block:
    span = component.provenance.span
    if field.type.shape in (Shape.EFFECT, Shape.ACTION):
        return t.Block(span, [])
    if field.type.shape is Shape.THING:
        return t.Special(span, types.ANY_THING, "nothing")
    return t.Literal(span, field.type, False if field.type is types.CONDITION else 0)
