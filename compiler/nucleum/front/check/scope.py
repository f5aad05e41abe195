"""What one piece of text can see."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import TypeVar

from lark import ParseTree, Token

from nucleum.diagnostics import Problems, Span, did_you_mean
from nucleum.front.check.inspection import Inspections
from nucleum.front.check.names import Fits, Meaning, Names
from nucleum.front.load.nodes import Scalar
from nucleum.front.merge.merged import Merged
from nucleum.front.syntax import HYPHENATED, Start, parse
from nucleum.model import Ruleset, types
from nucleum.model import tree as t
from nucleum.model.components import Kind
from nucleum.model.words import Word

W = TypeVar("W", bound=Word)
Syntax = ParseTree | Token


@dataclass(frozen=True)
class World:
    ruleset: Ruleset
    names: Names
    problems: Problems
    prepare: Callable[[Word, Span], None]
    """Works out a word's parameters and type, where its first use comes before its turn."""
    inspections: Inspections

    @property
    def merged(self) -> Merged:
        return self.names.merged


@dataclass(frozen=True)
class Scope:
    world: World
    text: Scalar
    vars: dict[str, t.Var] = field(default_factory=dict)
    this: Kind | None = None
    lenient: bool = False
    """An earlier step could not be read, so an unknown name may be one that it binds."""
    seen: dict[str, t.Var] = field(default_factory=dict)
    """What the word in question `sees`. Unlike `vars`, these hide nothing."""

    def binding(self, *vars: t.Var) -> Scope:
        return replace(self, vars=self.vars | {var.name: var for var in vars})

    def within(self, word: Word) -> Scope:
        """With all that the word's definition and its abilities can read."""
        seen = {var.name: var for var in word.sees}
        return replace(self, seen=seen).binding(*(each for each in word.params if each not in word.sees))

    def parse(self, start: Start) -> ParseTree | None:
        """`a-b` is one name if it is an id, and `a` cannot be a number."""
        names, origin = self.world.names, self.text.origin
        runs = HYPHENATED.findall(self.text.text)
        ids = [run for run in runs if run.partition("-")[0] not in self.vars and names.is_id(run, origin)]
        return parse(self.text, start, self.world.problems, tuple(ids))

    def span(self, syntax: Syntax) -> Span:
        place = syntax if isinstance(syntax, Token) else syntax.meta
        return self.text.locate(place.start_pos or 0, place.end_pos or 0)

    def written(self, syntax: ParseTree) -> str:
        return " ".join(self.text.text[syntax.meta.start_pos : syntax.meta.end_pos].split())

    def fault(self, code: str, message: str, span: Span, hint: str = "") -> t.Faulty:
        self.world.problems.error(code, message, span, hint)
        return t.Faulty(span, types.UNKNOWN)

    def find(self, name: str, fits: Fits) -> list[Meaning]:
        return self.world.names.find(name, self.text.origin, fits)

    def unknown(
        self, name: str, span: Span, what: str, fits: Fits, code: str = "E0202", hint: str = ""
    ) -> t.Faulty:
        if not self.lenient:
            hint = hint or did_you_mean(name, self.vars)
            self.world.names.report(name, span, self.text.origin, what, fits, code, hint)
        return t.Faulty(span, types.UNKNOWN)

    def word(self, name: Token, sort: type[W], what: str, code: str = "E0202") -> W | None:
        """The word of that sort, ready for use. None if there is none, which is reported."""
        if word := self.world.names.first(name, self.text.origin, sort):
            self.world.prepare(word, self.span(name))
            return word
        self.unknown(name, self.span(name), what, lambda meaning: isinstance(meaning, sort), code)
        return None
