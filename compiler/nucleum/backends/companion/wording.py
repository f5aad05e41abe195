"""The script's words: a pack's own where it has them, and otherwise generated.

A pack words a question under the entry that holds it, as `companion.ask.KEY`. The key is the name that a
statement binds, or else says what the statement is, after the name of its step: `blocked`,
`conditions.require_2`.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from nucleum.analysis.constants import figure
from nucleum.backends.companion.known import Known
from nucleum.backends.companion.scope import Scope
from nucleum.backends.companion.script import ME, Blank, Formula, PreferenceList, Text
from nucleum.backends.text import Writer
from nucleum.backends.text.grammar import Phrase, capitalized, fixed_by_case
from nucleum.backends.text.telling import Place
from nucleum.model import Ruleset, types, words
from nucleum.model import tree as t
from nucleum.model.companion import Role
from nucleum.model.entries import Entry
from nucleum.model.provenance import Provenance
from nucleum.model.templates import placeholders

_BLANK = re.compile("(\ue001\\d+\ue001)")
"""Holds a blank's place while the grammar works on the text round it."""


@dataclass(frozen=True)
class Site:
    """Where a question may be worded."""

    entry: Entry
    key: str
    describes: Provenance | None

    @property
    def id(self) -> str:
        return ".".join(filter(None, [self.entry.path, self.key]))


def sites_in(ruleset: Ruleset) -> dict[t.Tree, Site]:
    """By statement; for a transfer, by amount."""
    sites: dict[t.Tree, Site] = {}
    for entry, step, describes, block in _blocks(ruleset):
        seen = Counter[str]()
        for node in block.walk():
            if isinstance(node, t.Let | t.Choose | t.Draw):
                sites[node] = Site(entry, node.var.name, describes)
            elif sort := _sort_of(node):
                seen[sort] += 1
                key = sort if seen[sort] == 1 else f"{sort}_{seen[sort]}"
                sites[node] = Site(entry, f"{step}.{key}" if step else key, describes)
    return sites


def _blocks(ruleset: Ruleset) -> Iterator[tuple[Entry, str, Provenance | None, t.Block]]:
    for word in ruleset.words:
        if isinstance(word, words.Verb) and word.steps:
            yield from ((word.entry, step.name, step.provenance, step.body) for step in word.steps)
        elif isinstance(word, words.Verb):
            yield word.entry, "", word.definition, word.body
        for ability in word.abilities:
            if isinstance(ability.body, t.Block):
                yield ability.component.entry, word.name, ability.provenance, ability.body
    for page in ruleset.companion:
        yield from ((page.entry, name, None, body) for name, body in page.buttons.items())


def _sort_of(node: t.Tree) -> str:
    if isinstance(node, t.Amount):
        return node.resource.name
    if isinstance(node, t.Call):
        return node.word.name
    if isinstance(node, t.Assign):
        return "add" if node.adds else "set"
    asking = isinstance(
        node, t.Require | t.If | t.While | t.Repeat | t.As | t.Resolve | t.May | t.Either | t.ForEach
    )
    return type(node).__name__.lower() if asking else ""


class Wording:
    def __init__(self, writer: Writer, known: Known) -> None:
        self.writer, self.grammar, self.known = writer, writer.grammar, known
        self.sites = sites_in(writer.ruleset)
        self._blanks: dict[str, Blank] = {}

    def phrase(self, name: str) -> str:
        return self.grammar.finished(self.grammar.say(f"companion.{name}"))

    # What packs have written

    def written(self, entry: Entry, key: str, describes: Provenance | None, at: Scope) -> Text | None:
        """None if there is no such line, and empty if the line is."""
        line = self.writer.catalogue.of(entry, key, describes)
        if line is None:
            return None
        slots = {"player": self._blank(ME)}
        slots |= {var.name: self._blank(value) for var, value in at.names.items() if value is not None}
        for placeholder in placeholders(line.text):
            if word := self.writer.ruleset.bound_word(placeholder.name, line.origin):
                slots[placeholder.name] = self._setting(word, at)
        return self._text(self.grammar.finished(self.grammar.fill(line.text, slots)))

    def at_site(self, site: Site | None, part: str, at: Scope) -> Text | None:
        """`part` is `ask`, `unless` or `tell`."""
        if site is None:
            return None
        key = ".".join(filter(None, ["companion", part, site.key]))
        return self.written(site.entry, key, site.describes, at)

    def has_phrase(self, word: words.Word) -> bool:
        return self.writer.catalogue.of(word.entry, "says", word.definition) is not None

    def _setting(self, word: words.Calculation, at: Scope) -> Phrase:
        """One that varies with the players or the options is filled in by the page."""
        use = t.Use(word.entry.span, word.type, word, {})
        varies = word.type is types.NUMBER and figure(use) is None
        formula = self.known(use, at) if varies else None
        return self.writer.prose.value(word) if formula is None else self._blank(formula)

    def preferences(self, priority: words.Priority) -> PreferenceList:
        texts = [self.writer.preference(priority, name) for name in priority.preferences]
        return PreferenceList(self.writer.heading(priority), [text for text in texts if text])

    # What is generated

    def command(self, statement: t.Statement, at: Scope) -> Text:
        """Empty if it is all bookkeeping."""
        said = self.writer.teller.sentences(t.Block(statement.span, [statement]), self._place(at))
        return self._addressed(self.writer.sentence(said), at) if said else []

    def caption(self, block: t.Block) -> str:
        """For a button. A lone verb goes by its name."""
        match block.statements:
            case [t.Call(word=word, args=args)] if not args and self.writer.lexicon.title(word):
                return self.writer.lexicon.title(word)
        return self.writer.sentence(self.writer.teller.caption(block)).removesuffix(".")

    def whether(self, condition: t.Expr, at: Scope) -> Text:
        return self._framed("whether", condition, at)

    def statement(self, condition: t.Expr, at: Scope) -> str:
        return self.writer.sentence(self.writer.teller.value(condition, self._place(at)))

    def how_many(self, things: t.Expr, at: Scope) -> Text:
        return self._framed("candidates", things, at)

    def label(self, expr: t.Expr, at: Scope) -> Text:
        return [capitalized(self.writer.teller.value(expr, self._place(at)))]

    def _framed(self, key: str, expr: t.Expr, at: Scope) -> Text:
        said = self.writer.teller.value(expr, self._place(at))
        return [self.grammar.finished(self.grammar.say(f"companion.{key}", it=said))]

    def _addressed(self, sentence: str, at: Scope) -> Text:
        """In play, a command to a person says which one it is for."""
        if self._place(at).subject or at.role is Role.CHECKLIST:
            return [sentence]
        return self._text(self.grammar.say("companion.addressed", player=self._blank(ME), it=sentence))

    def _place(self, at: Scope) -> Place:
        """A rule that everyone shares is told in the third person too, while an automatic seat follows it."""
        return replace(at.place, subject=self._automatic_noun if at.is_automatic else "")

    @cached_property
    def _automatic_noun(self) -> str:
        nouns = map(self.writer.teller.subjects.of_word, self.writer.ruleset.words)
        return next(filter(None, nouns), "")

    # Blanks

    def _blank(self, formula: Formula) -> Phrase:
        def placed(forms: dict[str, str]) -> str:
            token = f"\ue001{len(self._blanks)}\ue001"
            self._blanks[token] = Blank(formula, forms)
            return token

        def counting(noun: Phrase) -> Phrase:
            categories = sorted({*self.grammar.locale.plural_form.tags, "other"})
            return fixed_by_case(
                lambda case: placed(
                    {each: self.grammar.after_numeral(each, noun, case) for each in categories}
                )
            )

        return Phrase(lambda case, many: placed({}), counting=counting)

    def _text(self, text: str) -> Text:
        return [self._blanks.get(piece, piece) for piece in _BLANK.split(text) if piece]
