"""Formulas that ask the player for what only the table shows, and work out the rest."""

from collections.abc import Callable
from dataclasses import replace

from nucleum.backends.companion import formulas as f
from nucleum.backends.companion.formulas import Maybe
from nucleum.backends.companion.known import Known
from nucleum.backends.companion.scope import Scope
from nucleum.backends.companion.script import Formula, Question, Text, parts_of
from nucleum.backends.companion.variants import Variants
from nucleum.backends.companion.wording import Site, Wording
from nucleum.backends.text.grammar import NOMINATIVE, capitalized
from nucleum.model import tree as t
from nucleum.model import types, words
from nucleum.model.components import Field

_ARITHMETIC = ("+", "-", "*", "/")


class Asking:
    def __init__(self, known: Known, wording: Wording) -> None:
        self.known, self.wording, self.lexicon = known, wording, wording.writer.lexicon
        self._variants = Variants(known)

    def value(self, expr: t.Expr, site: Site | None, at: Scope) -> Maybe:
        """None for things that the page does not know, which are never asked for by name."""
        formula = self.known(expr, at)
        if formula is not None or not at.may_ask:
            return formula
        if expr.type is types.CONDITION:
            return self.condition(expr, site, at)
        if expr.type is not types.NUMBER:
            return None
        number = self.number(expr, site, at)
        if isinstance(expr, t.FieldOf) and expr.field.state:
            return f.conditional(self._variants.may_change(expr.field), number, 0)
        return number

    def question(self, expr: t.Expr, site: Site | None, at: Scope, generate: Callable[[], Text]) -> Question:
        text = self.wording.at_site(site, "ask", at)
        id = site.id if site else _id_of(expr, at)
        is_number = expr.type is types.NUMBER
        return Question(id, generate() if text is None else text, expr, at.trail, text is not None, is_number)

    def exception(self, expr: t.Expr, site: Site | None, at: Scope, usually: bool = False) -> Formula | None:
        """A box to tick, if the pack has worded one for this site."""
        text = self.wording.at_site(site, "unless", at)
        if site is None or text is None:
            return None
        return ("ask", Question(site.id, text, expr, at.trail, is_worded=True, usually=usually))

    # Conditions

    def condition(self, expr: t.Expr, site: Site | None, at: Scope, usually: bool = False) -> Formula:
        """The site's wording stands for the part that the table shows, if there is just one such part."""
        parts = self._table_parts(expr, at)

        def ask(part: t.Expr) -> Formula:
            own = site if len(parts) == 1 else None
            if box := self.exception(part, own, at, usually):
                return box
            if self.wording.at_site(own, "ask", at) is None:
                own = self._site_of_word(part, at) or own
            return ("ask", self.question(part, own, at, lambda: self.wording.whether(part, at)))

        def joined(part: t.Expr) -> Maybe:
            if part in parts:
                return ask(part)
            match part:
                case t.Binary(operator="and"):
                    return f.both(joined(part.left), joined(part.right))
                case t.Binary(operator="or"):
                    return f.either(joined(part.left), joined(part.right))
                case t.Not():
                    return f.negated(joined(part.operand))
            return self.known(part, at)

        formula = joined(expr)
        assert formula is not None
        return formula

    def _table_parts(self, expr: t.Expr, at: Scope) -> list[t.Expr]:
        """The largest parts of a condition in which the page knows nothing."""
        if self.known(expr, at) is not None:
            return []
        if isinstance(expr, t.Binary) and expr.operator in ("and", "or"):
            operands = [expr.left, expr.right]
        elif isinstance(expr, t.Not):
            operands = [expr.operand]
        else:
            return [expr]
        parts = [part for operand in operands for part in self._table_parts(operand, at)]
        return [expr] if parts == operands else parts

    # Numbers

    def number(self, expr: t.Expr, site: Site | None, at: Scope) -> Formula:
        """A worksheet, with a line for each part that the table shows.

        The site's wording stands for that part if there is just one, and otherwise for the whole number.
        """
        lines = self._lines(expr, at)
        if (text := self.wording.at_site(site, "ask", at)) is not None:
            match [part for part in parts_of(lines) if isinstance(part, Question)]:
                case [only]:
                    only.text, only.is_worded = text, True
                case _:
                    lines = ("ask", self.question(expr, site, at, list))
        box = self.exception(expr, site, at)
        return ("if", box, ("worksheet", lines), 0) if box else ("worksheet", lines)

    def _lines(self, expr: t.Expr, at: Scope) -> Maybe:
        formula = self.known(expr, at)
        if formula is not None and not self._unseen_modifiers(expr, at):
            return formula
        if expr.type not in (types.NUMBER, types.CONDITION):
            return None
        site = self._site_of_word(expr, at)
        if site is None and expr.type is types.NUMBER and (formula := self._arithmetic(expr, at)) is not None:
            return formula
        question = self.question(expr, site, at, lambda: self._label(expr, at))
        return ("ask", replace(question, id=_id_of(expr, at)))

    def _arithmetic(self, expr: t.Expr, at: Scope) -> Maybe:
        """None if it cannot be taken apart."""
        match expr:
            case t.Binary() if expr.operator in _ARITHMETIC:
                return f.apply(expr.operator, self._lines(expr.left, at), self._lines(expr.right, at))
            case t.Conditional():
                return f.conditional(
                    *(self._lines(part, at) for part in (expr.condition, expr.then, expr.otherwise))
                )
            case t.Use(word=words.Calculation() as word):
                formula = self.known.written_out(expr, word, at, self._lines)
                return (
                    f.apply("+", formula, self._extra(expr, at))
                    if self._unseen_modifiers(expr, at)
                    else formula
                )
            case t.FieldOf(subject=subject):
                return self.known.field_of(
                    self.known(subject, at), expr.field, subject.type.kinds, at, self._lines
                )
            case t.Builtin(name="sum", args=[things, each]) if self.known(things, at) is None:
                assert expr.it
                return self._rows(things, each, at.naming(expr.it, None))
            case t.Builtin():
                return self.known.builtin(expr, at, self._lines)
        return None

    def _rows(self, things: t.Expr, each: t.Expr, at: Scope) -> Maybe:
        """Asks how many things there are, and then the same of each."""
        count = t.Builtin(things.span, types.NUMBER, "count", [things])
        site = self._site_of_word(things, at) or self._site_within("sum", at)
        question = self.question(count, site, at, lambda: self.wording.label(count, at))
        noun = capitalized(self.lexicon.noun_of(things.type).inflect(NOMINATIVE, False))
        body = self._lines(each, at)
        return None if body is None else ("rows", replace(question, id=_id_of(things, at), each=noun), body)

    def _unseen_modifiers(self, expr: t.Expr, at: Scope) -> bool:
        """Whether a person may have earned something that adds to this value."""
        if at.is_automatic or not (isinstance(expr, t.Use) and isinstance(expr.word, words.Value)):
            return False
        is_unseen = (self.known.works(ability, at) is None for ability in expr.word.abilities)
        return expr.word.combine == "sum" and any(is_unseen)

    def _extra(self, use: t.Use, at: Scope) -> Formula:
        name = self.wording.writer.heading(use.word)
        text = capitalized(self.lexicon.grammar.say("companion.extra", it=name))
        return ("ask", Question(f"{_id_of(use, at)}+", [text], use, at.trail, is_worded=True, is_number=True))

    def _label(self, expr: t.Expr, at: Scope) -> Text:
        if isinstance(expr, t.Use) and isinstance(expr.word, words.Resource):
            return [capitalized(self.lexicon.grammar.noun(expr.word.name).inflect(NOMINATIVE, True))]
        return self.wording.label(expr, at)

    def _site_of_word(self, expr: t.Expr, at: Scope) -> Site | None:
        """A calculation, a field or a kind may be worded for wherever it is asked."""
        sites = []
        match expr:
            case t.Use():
                sites = [Site(expr.word.entry, "", expr.word.definition)]
            case t.FieldOf():
                kinds = (kind for kind in expr.field.kinds if expr.subject.type.overlaps(types.one(kind)))
                sites = [Site(kind.entry, expr.field.name, None) for kind in kinds]
            case t.Selector():
                described = "_".join(
                    each if isinstance(each, str) else _name_of(each) for each in expr.adjectives
                )
                kinds = (kind for kind in self.known.ruleset.kinds.values() if kind in expr.type.kinds)
                sites = [Site(kind.entry, described, None) for kind in kinds]
            case t.Binary(operator="among", right=t.Selector() as selector):
                return self._site_of_word(selector, at)
            case t.Builtin(name="any" | "none" | "all" | "count" as name):
                return self._site_within(name, at)
        return next((site for site in sites if self.wording.at_site(site, "ask", at)), None)

    def _site_within(self, key: str, at: Scope) -> Site | None:
        """That of a built-in word, in the calculation that is being written out."""
        if not at.trail:
            return None
        word = at.trail[-1].word
        site = Site(word.entry, key, word.definition)
        return site if self.wording.at_site(site, "ask", at) else None


def _name_of(adjective: words.Adjective | Field | t.Tag) -> str:
    return adjective.component.id if isinstance(adjective, t.Tag) else adjective.name


def _id_of(expr: t.Expr, at: Scope) -> str:
    """The same in every language, and different for each use of a calculation."""
    return "@" + "/".join(f"{part.span.start}-{part.span.end}" for part in (*at.trail, expr))
