"""The log's lines for events, transfers, reasons and changes of state."""

from collections.abc import Sequence

from nucleum.analysis.revisions import revisions_of
from nucleum.backends.text import Writer
from nucleum.backends.text.grammar import humanized
from nucleum.backends.text.log.blanks import Blanks, shapes_of, written_line
from nucleum.backends.text.log.things import ThingNames
from nucleum.model import types, words
from nucleum.model.catalogues import ENGLISH, forms_of
from nucleum.model.components import Component, Field, Kind
from nucleum.model.entries import Entry
from nucleum.model.playing import Happening, Transferred, Weighed
from nucleum_runtime.log_text import FieldText, Standing, Template

_DIRECTIONS = ("up", "down")
"""A number rises or falls, a flag is set or cleared, and a field comes to name a thing or nothing."""
_PLAYER = {"player": "player"}


class LineWriter:
    def __init__(self, writer: Writer, blanks: Blanks, names: ThingNames) -> None:
        self._writer, self._grammar, self.blanks, self._names = writer, writer.grammar, blanks, names
        self._counted = {
            each.counter: each for each in writer.ruleset.words_of(words.Resource) if each.counter
        }

    def happening(self, happening: Happening) -> Standing:
        if isinstance(happening, words.Event):
            return self.of_word(happening) or {
                "line": self._unwritten(happening),
                "params": [param.name for param in happening.params],
                "covers": [],
            }
        line = self.reason(happening) if isinstance(happening, Weighed) else self._transfer(happening)
        return {"line": line, "params": [], "covers": []}

    def of_word(self, word: words.Word) -> Standing | None:
        """The line that a catalogue gives an event or a verb."""
        line = written_line(self._writer, word.entry, "log")
        if line is None:
            return None
        covers = forms_of(self._writer.catalogue.own(f"{word.path}.log.covers", word.entry, ENGLISH))
        return {
            "line": self.blanks.template(line, _PLAYER | shapes_of(word.params)),
            "params": [param.name for param in word.params],
            "covers": covers,
        }

    def reason(self, weighed: Weighed, key: str = "candidates") -> Template:
        priority, preference = weighed
        shapes = dict.fromkeys(
            ("kept", "dropped"), "numbers" if priority.type is types.NUMBER else "candidates"
        )
        if preference is None:
            return self.blanks.phrase(key, shapes, {"priority": self._writer.heading(priority)})
        provenance = priority.provenances[preference]
        written = self._writer.prose.of(priority.entry, f"log.prefer.{preference}", provenance)
        text = written or self._writer.preference(priority, preference)
        return self.blanks.phrase("narrowed", shapes, {"preference": text})

    def _transfer(self, transferred: Transferred) -> Template:
        shapes = _PLAYER | {"amount": "number"}
        line = self._writer.lexicon.transfer(transferred.resource, f"log.{transferred.verb}")
        return self.blanks.template(line, shapes, {"resource": transferred.resource.name})

    def _unwritten(self, event: words.Event) -> Template:
        shapes, known = shapes_of(event.params), {"event": self._writer.heading(event)}
        if not shapes:
            return self.blanks.phrase("announces", _PLAYER, known)
        each = [self._grammar.template("log.particular").replace("{it", f"{{{name}") for name in shapes]
        line = self._grammar.template("log.announces_with").replace(
            "{particulars}", self._grammar.listing(each)
        )
        return self.blanks.template(line, _PLAYER | shapes, known)

    # State

    def state(self, holder: Field | words.Word, components: Sequence[Component]) -> FieldText:
        if isinstance(holder, words.Word):
            label = self._writer.lexicon.title(holder) or humanized(holder.name)
            up, down = (
                self._change(holder, self._line(holder, [holder.entry], "log", "game", way), label)
                for way in _DIRECTIONS
            )
            unforeseen = self._unforeseen(holder, [holder.entry], "log", "game", label)
            return {"lines": [(up, down)], "line_of": [0], "unforeseen": unforeseen, "resource": ""}
        if resource := self._counted.get(holder):
            gain, loss = (self._transfer(Transferred(verb, resource)) for verb in ("gain", "lose"))
            line_of = [0] * len(components)
            return {
                "lines": [(gain, loss)],
                "line_of": line_of,
                "unforeseen": ([], []),
                "resource": resource.path,
            }
        lines: list[tuple[Template, Template]] = []
        of_kinds = {
            kind: self._of_kind(holder, kind) for kind in dict.fromkeys(each.kind for each in components)
        }
        line_of = []
        for component in components:
            label = self._writer.lexicon.field(holder, component.kind)
            up, down = (self._change(holder, line, label, component) for line in of_kinds[component.kind])
            if (up, down) not in lines[-1:]:
                lines.append((up, down))
            line_of.append(len(lines) - 1)
        subject = "player" if holder.kinds == [self._writer.ruleset.players] else "thing"
        label, entries = (
            self._writer.lexicon.field(holder, holder.kinds[0]),
            [each.entry for each in holder.kinds],
        )
        unforeseen = self._unforeseen(holder, entries, f"log.state.{holder.name}", subject, label)
        return {"lines": lines, "line_of": line_of, "unforeseen": unforeseen, "resource": ""}

    def _unforeseen(
        self, holder: Field | words.Word, entries: list[Entry], key: str, subject: str, label: str
    ) -> tuple[Template, Template]:
        """The general lines, where only shipped packs have said that there is nothing to tell."""
        revisions, found = revisions_of(self._writer.ruleset), []
        for way in _DIRECTIONS:
            keys = [(f"{entry.path}.{each}", entry) for entry in entries for each in (f"{key}.{way}", key)]
            lines = [self._writer.catalogue.own(each, entry, ENGLISH) for each, entry in keys]
            blanks = [line for line in lines if line and not any(forms_of(line))]
            is_told = blanks and not any(revisions.is_unofficial(line.origin) for line in blanks)
            found.append(self._change(holder, self._general(holder, subject, way), label) if is_told else [])
        return found[0], found[1]

    def _of_kind(self, field: Field, kind: Kind) -> list[str]:
        """A variety of a kind goes by that one's lines, unless it has its own."""
        kinds = [kind, *(each for each in field.kinds if kind in each.varieties)]
        subject = "player" if kind is self._writer.ruleset.players else "thing"
        entries = [each.entry for each in kinds]
        return [self._line(field, entries, f"log.state.{field.name}", subject, way) for way in _DIRECTIONS]

    def _line(
        self, holder: Field | words.Word, entries: list[Entry], key: str, subject: str, way: str
    ) -> str:
        for entry in entries:
            for line in (written_line(self._writer, entry, each) for each in (f"{key}.{way}", key)):
                if line is not None:
                    return line
        return self._general(holder, subject, way)

    def _general(self, holder: Field | words.Word, subject: str, way: str) -> str:
        return self._grammar.template(f"log.of_{subject}.{holder.type.shape.name.lower()}.{way}")

    def _change(
        self, holder: Field | words.Word, line: str, label: str, component: Component | None = None
    ) -> Template:
        shape = holder.type.shape.name.lower()
        shapes = _PLAYER | {"thing": "thing", "amount": "number", "before": shape, "after": shape}
        facets = self._names.facets(component, line) if component else {}
        return self.blanks.template(line, shapes, facets | {"field": label})
