"""Checking what packs say of documents: chapters, aids, icons, symbols and layouts."""

from collections.abc import Iterable

from nucleum.diagnostics import Problems, did_you_mean, one_of
from nucleum.front.check.svg import BadIcon, cleaned
from nucleum.front.load.nodes import Mapping, Scalar
from nucleum.front.merge.merged import Merged, WrittenEntry
from nucleum.model import Ruleset, words
from nucleum.model.components import Kind
from nucleum.model.documents import AIDS, SLOT, TABLES, AidPlan, KindField, Plan, Subject, Symbol
from nucleum.model.layouts import CARD, TOKEN, Layout


def check_documents(ruleset: Ruleset, merged: Merged, problems: Problems) -> None:
    """Reports the faults, and gives the rule set what is sound."""
    checker = _Checker(ruleset, merged, problems)
    for entry in [*merged.entries("chapters"), *merged.entries("aids")]:
        checker.contents(entry)
    for entry in merged.entries("icons"):
        checker.icon(entry)
    for entry in merged.entries("symbols"):
        checker.symbol(entry)
    for entry in merged.entries("layouts"):
        checker.layout(entry)
    ruleset.chapters = [checker.chapter(entry) for entry in merged.ranked("chapters")]
    ruleset.aids = [checker.aid(entry) for entry in merged.ranked("aids")]
    ruleset.symbols = {path: _symbol(body) for path, body in merged.latest("symbols").items()}
    _lay_out(ruleset, merged)


def _symbol(body: Mapping) -> Symbol:
    remarks = {name: template.text for name, _, template in body.named_scalars("with")}
    return Symbol(
        body.text("is"), remarks, _colour(body.text("tint")), _colour(body.text("ink")), body.text("cost")
    )


def _colour(digits: str) -> str:
    return "#" + digits.removeprefix("#") if digits else ""


def _lay_out(ruleset: Ruleset, merged: Merged) -> None:
    """A kind with no layout takes that of the kind that it is a kind of.

    Failing that, a fan's is a card; or a token, if nothing is printed on any of its components.
    """
    declared: dict[str, Layout] = {}
    for entry in (entry for entry in merged.entries("layouts") if entry.sound):
        declared[entry.id] = _layout(ruleset, entry.body, declared.get(entry.id, Layout()))
    official = {pack.id for pack in ruleset.packs if pack.official}
    for kind in ruleset.kinds.values():
        if layout := declared.get(kind.section) or declared.get(merged.body(kind.entry).text("kind_of")):
            kind.layout = layout
        elif kind.entry.origin.pack not in official:
            kind.layout = Layout(size=TOKEN if _is_blank(kind) else CARD)


def _is_blank(kind: Kind) -> bool:
    if any(name not in kind.unprinted for name in kind.signatures):
        return False
    return not any(each.abilities or each.written.keys() & {"now", "scores"} for each in kind.components)


def _layout(ruleset: Ruleset, body: Mapping, earlier: Layout) -> Layout:
    """It replaces an earlier one, but for what that says of the board."""

    def listed(key: str) -> tuple[str, ...]:
        return tuple(each.text for each in body.scalars(key))

    size = listed("size")
    return Layout(
        size=(int(size[0]), int(size[1])) if size else None,
        tint=body.text("tint"),
        corner=listed("corner"),
        split=body.text("split"),
        at=listed("at"),
        beside=body.text("beside"),
        dashed=body.flag("dashed"),
        shows=listed("shows"),
        unlisted=body.flag("unlisted"),
        holds=tuple(ruleset.kinds[id] for id in listed("holds") if id in ruleset.kinds) or earlier.holds,
        spots=listed("spots") or earlier.spots,
        full=body.text("full") or earlier.full,
        track=int(body.text("track") or earlier.track),
    )


class _Checker:
    def __init__(self, ruleset: Ruleset, merged: Merged, problems: Problems) -> None:
        self.ruleset, self.merged, self.problems = ruleset, merged, problems
        self.words = {word.path: word for word in ruleset.words}
        self.icons = {entry.id for entry in merged.entries("icons")}
        self.removed = {entry.path for entry in merged.removed}
        self._by_entry = {word.entry: word for word in ruleset.words}

    def chapter(self, entry: WrittenEntry) -> Plan:
        shows = self._subjects(entry.body.scalars("shows"))
        whole = self.merged.find("chapters", entry.body.text("part_of"), entry.origin.sees)
        part_of = self.merged.in_model(whole) if whole and not whole.body.text("part_of") else None
        return Plan(self.merged.in_model(entry), shows, entry.body.flag("unfolds"), part_of=part_of)

    def aid(self, entry: WrittenEntry) -> AidPlan:
        body = entry.body
        return AidPlan(
            self.merged.in_model(entry),
            shows=self._subjects(body.scalars("shows")),
            unfolds=body.flag("unfolds"),
            checklist=body.flag("checklist"),
            size=body.text("size"),
            each=self.ruleset.kinds.get(body.text("each")),
            flow=[each for each in self._subjects(body.scalars("flow")) if isinstance(each, words.Verb)],
            document=body.text("document", AIDS),
            brief=body.flag("brief"),
        )

    def _subjects(self, paths: list[Scalar]) -> list[Subject]:
        """Without those that a pack has removed."""
        return [subject for path in paths if (subject := self._subject(path))]

    def _subject(self, path: Scalar) -> Subject | None:
        if path.text in TABLES:
            return path.text
        section, _, id = path.text.partition(".")
        if not id:
            return self.ruleset.kinds.get(section)
        if section == "kinds":
            kind_id, _, name = id.partition(".fields.")
            kind = self.ruleset.kinds.get(kind_id)
            return KindField(kind, name) if kind and name in kind.signatures else None
        entry = self.merged.find(section, id, path.origin.sees)
        if entry and section == "chapters":
            return self.merged.in_model(entry)
        return self._by_entry.get(self.merged.in_model(entry)) if entry else None

    def _unknown(self, what: str, text: Scalar, known: Iterable[str]) -> None:
        self.problems.error(
            "E0801", f'no {what} is called "{text.text}"', text.span, one_of(text.text, known)
        )

    def contents(self, entry: WrittenEntry) -> None:
        for text in entry.body.scalars("shows"):
            if self._subject(text) is None and not self.merged.is_removed(text.text):
                self._unknown("word or kind", text, [*self.ruleset.kinds, *self.words, *TABLES])
        for text in entry.body.scalars("part_of"):
            wholes = [each.id for each in self.merged.entries("chapters") if not each.body.text("part_of")]
            if text.text not in wholes and f"chapters.{text.text}" not in self.removed:
                self._unknown("whole chapter", text, wholes)
        for text in entry.body.scalars("each"):
            if text.text not in self.ruleset.kinds:
                self._unknown("kind", text, self.ruleset.kinds)
        for text in entry.body.scalars("flow"):
            if text.text not in self.removed and not isinstance(self._subject(text), words.Verb):
                self._unknown("procedure", text, self.words)

    def icon(self, entry: WrittenEntry) -> None:
        for text in entry.body.scalars("is"):
            try:
                self.ruleset.icons[entry.id] = cleaned(text.text)
            except BadIcon as fault:
                start = sum(map(len, text.text.splitlines(keepends=True)[: fault.line - 1]))
                at = min(start, len(text.text))
                self.problems.error("E0803", fault.message, text.locate(at, min(at + 1, len(text.text))))

    def symbol(self, entry: WrittenEntry) -> None:
        section, _, id = entry.id.partition(".")
        word = self.words.get(entry.id)
        declared = self.merged.find(section, id, entry.origin.sees) or entry.id in self.removed
        if not declared and not (id and section in ("nouns", "adjectives", "fields")):
            paths = (each.path for each in self.ruleset.entries)
            hint = did_you_mean(entry.id, paths) or 'write a section and an id, as in "verbs.my_verb"'
            self.problems.warn(
                "E0804", f'no entry is called "{entry.id}", so this is not used', entry.span, hint
            )
        slots = [*self.merged.body(word.entry).mapping("takes"), "amount"] if word else ["value"]
        for text in [
            *entry.body.scalars("is"),
            *entry.body.scalars("cost"),
            *(text for _, _, text in entry.body.named_scalars("with")),
        ]:
            for token in text.text.split():
                self._token(token, text, slots if word or not declared else None)

    def _token(self, token: str, text: Scalar, slots: list[str] | None) -> None:
        start = text.text.index(token)
        span = text.locate(start, start + len(token))
        if token.isidentifier() and token.islower() and token not in self.icons:
            hint = did_you_mean(token, self.icons) or f"draw it as icons/{token}.svg"
            self.problems.error("E0805", f'no icon is called "{token}"', span, hint)
        for name in SLOT.findall(token):
            if slots is not None and name not in slots:
                self.problems.error(
                    "E0805", f'nothing called "{name}" can be filled in here', span, one_of(name, slots)
                )

    def layout(self, entry: WrittenEntry) -> None:
        kind = self.ruleset.kinds.get(entry.id)
        if kind is None:
            self._unknown("kind", Scalar(entry.id, entry.span, entry.origin), self.ruleset.kinds)
            return
        for text in entry.body.scalars("split"):
            if text.text not in kind.parts:
                self._unknown(f"list of parts of {kind.noun}", text, kind.parts)
        for key in ("tint", "corner", "at", "beside", "spots", "full"):
            for text in entry.body.scalars(key):
                self._field(kind, text)
        for text in entry.body.scalars("holds"):
            if text.text not in self.ruleset.kinds:
                self._unknown("kind", text, self.ruleset.kinds)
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
