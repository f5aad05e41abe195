"""`option_of`: a verb joins a decision, and with that everything that keeps track of the decision's options.

It is done once all packs are laid over one another, and recorded as additions by the verb's pack. Whatever a
pack has added under the verb's name by itself is left as it is.
"""

from nucleum.diagnostics import Problems, one_of
from nucleum.front.load.nodes import Mapping, Scalar
from nucleum.front.merge.merged import Merged, WrittenChange, WrittenEntry

_VERBS = ("verbs", "procedures", "decisions")


def enlist_options(merged: Merged, problems: Problems) -> None:
    rank = {pack.id: position for position, pack in enumerate(merged.packs)}
    verbs = [entry for section in _VERBS for entry in merged.entries(section)]
    for verb in sorted(verbs, key=lambda entry: (rank[entry.origin.pack], entry.id)):
        if not (written := verb.body.scalar("option_of")):
            continue
        decision = merged.find("decisions", written.text, written.origin.sees)
        if decision and decision is not verb:
            _Enlisting(merged, verb, decision, written).everywhere()
        elif merged.whole:
            others = [each for each in merged.entries("decisions") if each is not verb]
            known = [each.id for each in others if each.origin.pack in written.origin.sees]
            message = f'no other decision is called "{written.text}"'
            problems.error("E0202", message, written.span, one_of(written.text, known))


class _Enlisting:
    def __init__(self, merged: Merged, verb: WrittenEntry, decision: WrittenEntry, written: Scalar) -> None:
        self.merged, self.verb, self.decision, self.written = merged, verb, decision, written

    def everywhere(self) -> None:
        shared = [
            name for name in self.decision.body.mapping("takes") if name in self.verb.body.mapping("takes")
        ]
        arguments = ", ".join(f"{name} = {name}" for name in shared)
        self._add(self.decision, "options", f"{self.verb.id}({arguments})")
        for priority in self.merged.entries("priorities"):
            for name, _, effect in priority.body.named_scalars("one_for_each"):
                if self._means_the_decision(name, effect):
                    self._add(priority, "prefer", f"shows({effect.text}, {self.verb.id})")
        for kind in self.merged.entries("kinds"):
            followed = kind.body.scalar("one_for_each")
            if followed and self._means_the_decision(followed.text, followed):
                self._add_component(kind)

    def _means_the_decision(self, name: str, where: Scalar) -> bool:
        return self.merged.find("decisions", name, where.origin.sees) is self.decision

    def _text(self, text: str) -> Scalar:
        return Scalar(text, self.written.span, self.written.origin)

    def _add(self, entry: WrittenEntry, key: str, text: str) -> None:
        parent, name = entry.body.items.get(key), self.verb.id
        if isinstance(parent, Mapping) and name not in parent.items:
            parent.put(name, self.written.span, value := self._text(text))
            entry.changes.append(WrittenChange(value.origin, "add", (key, name), value.span, value))

    def _add_component(self, kind: WrittenEntry) -> None:
        """It is the kind's own bookkeeping, and nothing that the verb's pack brings to the table."""
        if not self.merged.called(kind.id, self.verb.id):
            span = self.written.span
            blank = Mapping({}, {}, span, kind.origin)
            self.merged.add(WrittenEntry(kind.id, self.verb.id, kind.origin, span, span, blank))
