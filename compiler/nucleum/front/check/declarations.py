"""Giving every kind, field, word and component its name, before anything that uses names is read."""

from collections.abc import Iterator

from nucleum.diagnostics import Problems, Span
from nucleum.front.check.names import BUILT_IN, Names
from nucleum.front.check.things import Tally
from nucleum.front.load.nodes import Mapping, Node, Scalar, children, provenance_of, text_of, text_under
from nucleum.front.load.signatures import Signature, read_signature
from nucleum.front.merge import natural
from nucleum.front.merge.merged import WrittenEntry
from nucleum.front.syntax import keywords
from nucleum.model import Ruleset, types, words
from nucleum.model.components import Component, Field, Kind
from nucleum.model.entries import Entry
from nucleum.model.provenance import CORE
from nucleum.model.types import Shape, Type

_SORTS: dict[str, type[words.Word]] = {
    "settings": words.Setting,
    "options": words.Option,
    "variables": words.Variable,
    "resources": words.Resource,
    "nouns": words.Noun,
    "adjectives": words.Adjective,
    "functions": words.Function,
    "values": words.Value,
    "verbs": words.Verb,
    "procedures": words.Verb,
    "decisions": words.Verb,
    "priorities": words.Priority,
    "events": words.Event,
}
PLAIN_TYPES = {
    "number": types.NUMBER,
    "flag": types.CONDITION,
    "condition": types.CONDITION,
    "effect": types.EFFECT,
    "action": types.ACTION,
    "thing": types.ANY_THING,
}
_RESERVED_FIELDS = (
    "owner", "place", "position", "name", "copies", "source", "sources", "ruling",
    "after", "after_anyone", "modifies", "instead", "offers",
)  # fmt: skip


def contained(element: Type, signature: Signature, span: Span, problems: Problems) -> Type:
    """The type of `signature`, given that of its element."""
    if signature.container is None or element.shape is Shape.UNKNOWN:
        return element
    if element.shape is Shape.THING and signature.container != "parts":
        return element.shaped(Shape.SET if signature.container == "set" else Shape.LIST)
    if element.shape is Shape.NUMBER and signature.container == "list":
        return types.NUMBERS
    problems.error("E0301", f"there can be no {signature.container} of {signature.element} here", span)
    return types.UNKNOWN


class Declarations:
    def __init__(self, ruleset: Ruleset, names: Names, problems: Problems) -> None:
        self.ruleset, self.names, self.problems = ruleset, names, problems
        self.merged = names.merged
        self.shared: dict[tuple[str, bool, Type], Field] = {}
        self.things = Tally()

    def declare(self) -> None:
        for written in self.merged.entries("kinds"):
            self._kind(written)
        for kind in self.ruleset.kinds.values():
            if parent := self.ruleset.kinds.get(self.merged.body(kind.entry).text("kind_of")):
                parent.varieties.append(kind)
        for kind in self.ruleset.kinds.values():
            self._fields(kind)
        for section, sort in _SORTS.items():
            for written in self.merged.entries(section):
                self._vocabulary(sort(self.merged.in_model(written)))
        for kind in self.ruleset.kinds.values():
            for position, written in enumerate(self._in_order(kind), 1):
                self._whole(kind, written, position)

    def _kind(self, written: WrittenEntry) -> None:
        entry, body = self.merged.in_model(written), written.body
        kind = Kind(entry.id, body.text("noun", entry.id), entry, body.flag("per_player"))
        kind.signatures = {name: text_of(text) for name, _, text in body.named_scalars("fields")}
        kind.unprinted = frozenset(name.text for name in body.scalars("unprinted"))
        self.ruleset.kinds[entry.id] = kind
        self._word(kind.noun, body.items.get("noun", body).span, entry, kind)

    def _vocabulary(self, word: words.Word) -> None:
        entry = word.entry
        self.ruleset.words.append(word)
        self._word(entry.id, entry.span, entry, word)
        if isinstance(word, words.Variable):
            word.starts_turn_order = self.merged.body(entry).flag("starts_turn_order")
        if isinstance(word, words.Resource) and "amount" not in entry.written:
            word.counter = Field(entry.id, types.NUMBER, state=True)
            self._attach(word.counter, self.ruleset.players, entry.origin.pack)

    def _in_order(self, kind: Kind) -> list[WrittenEntry]:
        entries = self.merged.entries(kind.section)
        field = self.merged.body(kind.entry).text("ordered_by")
        return sorted(entries, key=lambda entry: natural(entry.body.text(field))) if field else entries

    def _whole(self, kind: Kind, written: WrittenEntry, position: int) -> None:
        entry = self.merged.in_model(written)
        component = Component(kind, entry.id, entry, entry.provenance, position)
        self._component(component, written.body, times=1)
        self.names.declare(entry.id, entry.origin.pack, component)
        if "." in entry.id or "@" in entry.id:
            self.problems.error("E0205", 'an id can hold neither "." nor "@"', entry.span)

    def _word(self, name: str, span: Span, entry: Entry, meaning: words.Word | Kind) -> None:
        event = isinstance(meaning, words.Event)
        if not name.isidentifier():
            self.problems.error("E0205", f'"{name}" cannot be a word', span, "use letters, digits and _")
        elif name in keywords() or name in BUILT_IN:
            self.problems.error("E0205", f'"{name}" is part of the language', span, "choose another name")
        for twin in self.names.find(name, entry.origin, lambda m: isinstance(m, words.Event) == event):
            if isinstance(twin, words.Word | Kind) and twin.entry.origin.pack == entry.origin.pack:
                first = (twin.entry.span, "first defined here")
                self.problems.error("E0104", f'"{name}" is defined twice', span, "rename one", first)
        self.names.declare(name, entry.origin.pack, meaning)

    def _fields(self, kind: Kind) -> None:
        if "active" in kind.entry.written:
            self._share(kind, "now", types.EFFECT, False, CORE)
            self._share(kind, "scores", types.NUMBER, False, CORE)
        for key in ("fields", "state"):
            for name, span, written in self.merged.body(kind.entry).named_scalars(key):
                if name in _RESERVED_FIELDS or name in kind.fields:
                    self.problems.error("E0205", f'every {kind.noun} has "{name}" already', span, "rename it")
                elif signature := read_signature(written.text):
                    self._field(kind, name, signature, written, state=key == "state")

    def _field(self, kind: Kind, name: str, signature: Signature, written: Scalar, state: bool) -> None:
        named = self.names.first(signature.element, written.origin, Kind)
        element = PLAIN_TYPES.get(signature.element) or (types.one(named) if named else types.UNKNOWN)
        if element is types.UNKNOWN:
            hint = f"write a kind's noun, or one of: {', '.join(PLAIN_TYPES)}"
            self.names.report(
                signature.element,
                written.span,
                written.origin,
                "type",
                lambda m: isinstance(m, Kind),
                hint=hint,
            )
        if signature.container == "parts" and named and not state:
            kind.parts[name] = named
            return
        type = contained(element, signature, written.span, self.problems)
        changeable = (Shape.NUMBER, Shape.CONDITION, Shape.THING, Shape.UNKNOWN)
        if state and (type.shape not in changeable or signature.default_at):
            message = "state is a number, a flag or one thing, and starts at 0, false or nothing"
            self.problems.error("E0301", message, written.span)
        self._share(kind, name, type, state, _declarer(kind, name, written))

    def _share(self, kind: Kind, name: str, type: Type, state: bool, pack: str) -> None:
        self._attach(self.shared.setdefault((name, state, type), Field(name, type, state)), kind, pack)

    def _attach(self, field: Field, kind: Kind, pack: str) -> None:
        if not field.kinds:
            self.ruleset.fields.append(field)
        field.kinds.append(kind)
        kind.fields[field.name] = field
        former = (each.old for each in self.merged.renamings if each.new == field.name)
        self.names.declare(next(former, field.name), pack, field)

    def _component(self, component: Component, body: Node, times: int, cause: Node | None = None) -> None:
        """Declares it and its parts.

        `times` is how many copies there are of what it is a part of, and `cause` is where that is written.
        """
        kind, fields = component.kind, children(body)
        kind.components.append(component)
        component.written = {key: provenance_of(node) for key, node in fields.items()}
        component.name, component.ruling = text_under(body, "name"), text_under(body, "ruling")
        if isinstance(body, Mapping):
            component.copies = int(body.text("copies", "1"))
        times *= component.copies
        if component.copies > 1:
            cause = fields["copies"]
        self.things.add(times, (cause or body).span, (cause or body).origin)
        if self.things.is_too_many:
            return
        for name, part_kind in kind.parts.items():
            component.parts[name] = []
            prefix = f"{component.id}.{part_kind.noun}" if len(kind.parts) > 1 else component.id
            for position, (key, node) in enumerate(_parts(fields.get(name)), 1):
                id = f"{prefix}.{key}" if key.isdecimal() else key
                part = Component(part_kind, id, component.entry, provenance_of(node), position)
                part.parent, part.step = component, f"{name}.{key}"
                self._component(part, node, times, cause)
                component.parts[name].append(part)
                if part.has_own_id:
                    self.names.declare_part(part)


def _declarer(kind: Kind, field: str, written: Scalar) -> str:
    """A pack that only patches a field's signature does not take the field from those who use it."""
    changes = [change for change in kind.entry.changes if change.path[1:] == (field,)]
    if not any(change.operation == "patch" for change in changes):
        return written.origin.pack
    return next((each.origin.pack for each in changes if each.operation == "add"), kind.entry.origin.pack)


def _parts(written: Node | None) -> Iterator[tuple[str, Node]]:
    if isinstance(written, Scalar) and written.text.isdecimal():
        for position in range(1, int(written.text) + 1):
            yield str(position), Mapping({}, {}, written.span, written.origin)
    elif written:
        yield from children(written).items()
