"""Finding faults in what packs say of documents: chapters, aids, icons, symbols and layouts."""

from collections.abc import Iterable

from nucleum.backends.pictures.icons import BadIcon, cleaned
from nucleum.backends.pictures.strips import SLOT
from nucleum.backends.print.books.subjects import TABLES, subject_of
from nucleum.diagnostics import Problems, did_you_mean, one_of
from nucleum.front.load.nodes import Scalar
from nucleum.front.merge.merged import Entry
from nucleum.model import Ruleset, words
from nucleum.model.components import Kind


def check_documents(ruleset: Ruleset, problems: Problems) -> None:
    merged, checker = ruleset.merged, _Checker(ruleset, problems)
    for entry in [*merged.entries("chapters"), *merged.entries("aids")]:
        checker.contents(entry)
    for entry in merged.entries("icons"):
        checker.icon(entry)
    for entry in merged.entries("symbols"):
        checker.symbol(entry)
    for entry in merged.entries("layouts"):
        checker.layout(entry)


class _Checker:
    def __init__(self, ruleset: Ruleset, problems: Problems) -> None:
        self.ruleset, self.problems = ruleset, problems
        self.words = {word.path: word for word in ruleset.words}
        self.icons = {entry.id for entry in ruleset.merged.entries("icons")}

    def _unknown(self, what: str, text: Scalar, known: Iterable[str]) -> None:
        self.problems.error(
            "E0801", f'no {what} is called "{text.text}"', text.span, one_of(text.text, known)
        )

    def contents(self, entry: Entry) -> None:
        removed = {gone.path for gone in self.ruleset.merged.removed}
        for text in entry.body.scalars("shows"):
            if text.text not in removed and subject_of(self.ruleset, text) is None:
                self._unknown("word or kind", text, [*self.ruleset.kinds, *self.words, *TABLES])
        for text in entry.body.scalars("each"):
            if text.text not in self.ruleset.kinds:
                self._unknown("kind", text, self.ruleset.kinds)
        for text in entry.body.scalars("flow"):
            if text.text not in removed and not isinstance(subject_of(self.ruleset, text), words.Verb):
                self._unknown("procedure", text, self.words)

    def icon(self, entry: Entry) -> None:
        for text in entry.body.scalars("is"):
            try:
                cleaned(text.text)
            except BadIcon as fault:
                start = sum(map(len, text.text.splitlines(keepends=True)[: fault.line - 1]))
                at = min(start, len(text.text))
                self.problems.error("E0803", fault.message, text.locate(at, min(at + 1, len(text.text))))

    def symbol(self, entry: Entry) -> None:
        section, _, id = entry.id.partition(".")
        merged, word = self.ruleset.merged, self.words.get(entry.id)
        declared = merged.find(section, id, entry.origin.sees) or any(
            e.path == entry.id for e in merged.removed
        )
        if not declared and not (id and section in ("nouns", "adjectives", "fields")):
            paths = (each.path for entries in merged.sections.values() for each in entries)
            hint = did_you_mean(entry.id, paths) or 'write a section and an id, as in "verbs.my_verb"'
            self.problems.warn(
                "E0804", f'no entry is called "{entry.id}", so this is not used', entry.span, hint
            )
        slots = [*word.entry.body.mapping("takes"), "amount"] if word else ["value"]
        for text in [*entry.body.scalars("is"), *(text for _, _, text in entry.body.named_scalars("with"))]:
            for token in text.text.split():
                self._token(token, text, slots if word or not declared else None)

    def _token(self, token: str, text: Scalar, slots: list[str] | None) -> None:
        span = text.locate(start := text.text.index(token), start + len(token))
        if token.isidentifier() and token.islower() and token not in self.icons:
            hint = did_you_mean(token, self.icons) or f"draw it as icons/{token}.svg"
            self.problems.error("E0805", f'no icon is called "{token}"', span, hint)
        for name in SLOT.findall(token):
            if slots is not None and name not in slots:
                self.problems.error(
                    "E0805", f'nothing called "{name}" can be filled in here', span, one_of(name, slots)
                )

    def layout(self, entry: Entry) -> None:
        kind = self.ruleset.kinds.get(entry.id)
        if kind is None:
            self._unknown("kind", Scalar(entry.id, entry.span, entry.origin), self.ruleset.kinds)
            return
        for text in entry.body.scalars("split"):
            if text.text not in kind.parts:
                self._unknown(f"list of parts of {kind.noun}", text, kind.parts)
        for key in ("tint", "corner", "at", "beside"):
            for text in entry.body.scalars(key):
                self._field(kind, text)
        state = [name for name, field in kind.fields.items() if field.state]
        for text in entry.body.scalars("shows"):
            if text.text not in state:
                self._unknown(f"state of {kind.noun}", text, state)

    def _field(self, kind: Kind, text: Scalar) -> None:
        kinds = {kind, *kind.varieties}
        for step in text.text.split("."):
            known = {name: field for each in kinds for name, field in each.fields.items() if not field.state}
            if step not in known:
                self._unknown("printed field", Scalar(step, text.span, text.origin), sorted(known))
                return
            kinds = set(known[step].type.kinds)
