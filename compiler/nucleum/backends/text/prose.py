"""Written prose, whose numbers are placeholders bound to the rules."""

from dataclasses import replace

from nucleum.backends.text.catalogue import ENGLISH
from nucleum.backends.text.constants import for_everyone, is_common
from nucleum.backends.text.expressions import Context
from nucleum.backends.text.grammar import Phrase, fixed
from nucleum.backends.text.lexicon import mark
from nucleum.backends.text.statements import Statements
from nucleum.backends.text.templates import placeholders
from nucleum.front.load.nodes import Node, Scalar
from nucleum.front.merge.merged import Entry
from nucleum.model import Ruleset, words
from nucleum.model import tree as t


def bound_word(ruleset: Ruleset, name: str, line: Scalar) -> words.Calculation | None:
    """The setting or value that a placeholder of this line means."""
    sees = line.origin.sees
    found = [word for word in ruleset.words if word.name == name and word.entry.origin.pack in sees]
    numbers = [word for word in found if isinstance(word, words.Setting | words.Value)]
    return min(numbers, key=lambda word: sees.index(word.entry.origin.pack), default=None)


class Prose:
    def __init__(self, statements: Statements) -> None:
        self.statements, self.lexicon = statements, statements.lexicon
        self.grammar, self.catalogue = self.lexicon.grammar, self.lexicon.catalogue
        self.quoted: set[words.Word] = set()
        """The settings and values that prose has shown so far."""
        self.authors: list[str] = []
        """The packs that have had a hand in the prose so far: in its English, or in its numbers."""

    def of(self, entry: Entry, key: str, *describes: Node | None) -> str | None:
        """None if there is none, or if a pack that its author did not know has changed what it describes."""
        lines = [self.catalogue.of(entry, key, node) for node in describes or [None]]
        if not (lines[0] and all(lines)):
            return None
        if english := self.catalogue.own(f"{entry.path}.{key}", entry, ENGLISH):
            self.authors.append(english.origin.pack)
        return self.filled(lines[0])

    def filled(self, line: Scalar) -> str:
        names = {placeholder.name for placeholder in placeholders(line.text)}
        found = {name: bound_word(self.lexicon.ruleset, name, line) for name in sorted(names)}
        slots = {name: self.value(word) for name, word in found.items() if word}
        for word in filter(None, found.values()):
            self.quoted.add(word)
            self.authors += [change.origin.pack for change in word.entry.changes if change.path == ("is",)]
            self.authors += [ability.node.origin.pack for ability in word.abilities if is_common(ability)]
        return self.grammar.finished(self.grammar.fill(line.text, slots))

    def value(self, word: words.Calculation) -> Phrase:
        if isinstance(word, words.Setting):
            phrase = self.statements.phrase(t.Use(word.entry.span, word.type, word, {}), Context())
            text = self.grammar.fill("{it}", {"it": phrase})
            written = word.entry.body.items.get("is")
            return replace(
                fixed(self.lexicon.marked(text.rstrip(mark(written)), written)), counting=phrase.counting
            )
        total = for_everyone(word) if isinstance(word, words.Value) else None
        body = word.body if total is None else t.Literal(word.entry.span, word.type, total)
        return self.statements.phrase(body, Context())
