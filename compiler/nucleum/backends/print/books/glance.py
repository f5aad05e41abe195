"""A card to glance at: for each action its icon, what it costs, and one line."""

from collections.abc import Iterator

from nucleum.analysis.constants import definitions_in, figure
from nucleum.backends.pictures.elements import Item, Sign, Strip
from nucleum.backends.print.books.composer import Composer
from nucleum.backends.print.books.subjects import verbs_called
from nucleum.backends.print.document import Column, Row, Section, Table
from nucleum.backends.text.grammar import numeral
from nucleum.backends.text.lexicon import STAND_IN, WITHHELD, mark
from nucleum.model import tree as t
from nucleum.model import words
from nucleum.model.documents import Subject
from nucleum.model.provenance import Provenance


def glance_sections(composer: Composer, subjects: list[Subject]) -> list[Section]:
    """A decision is a heading over its options. Any other word is one more row."""
    glance, sections = _Glance(composer), list[Section]()
    rows: list[Row] = []
    for word in (subject for subject in subjects if isinstance(subject, words.Word)):
        is_decision = word.section == "decisions"
        if is_decision or not sections:
            rows = []
            table = Table([Column(""), Column(""), Column("", prose=True)], rows, "glance")
            sections.append(Section(composer.lexicon.title(word) if is_decision else "", [table]))
        rows += glance.options(word) if is_decision else [glance.row(word)]
    return sections


class _Glance:
    def __init__(self, composer: Composer) -> None:
        self.writer, self.lexicon, self.strips = composer.writer, composer.lexicon, composer.strips

    def options(self, decision: words.Word) -> Iterator[Row]:
        for point in self.writer.passage(decision).items:
            called = [*verbs_called(point.body)]
            if len(called) == 1 and self.lexicon.title(called[0]):
                yield self.row(called[0], point.text)
            else:
                yield Row([Item(""), Item("", strip=self._cost(point.body)), Item(point.text)])

    def row(self, word: words.Word, otherwise: str = "") -> Row:
        """Its line is its `brief`, unless a step has changed since. Steps that packs add are left out."""
        added = {change.path[-1] for change in word.entry.changes if change.operation == "add"}
        steps = word.steps if isinstance(word, words.Verb) else []
        own = [step for step in steps if step.name not in added]
        described: list[Provenance | None] = [step.provenance for step in own]
        brief = self.writer.prose.of(word.entry, "brief", *described or [word.definition])
        if brief is None:
            passage = self.writer.passage(word)
            told = passage.about
            if not told or not passage.ordered:  # What stands above options only leads in to them.
                told = " ".join([told, *(point.text for point in passage.items)]).strip()
            # With no phrase of its own, its option would only repeat its name.
            brief = otherwise if otherwise and self.lexicon.says(word) else told or otherwise
        bodies = [step.body for step in own] or ([word.body] if isinstance(word, words.Verb) else [])
        cost = self.strips.cost(word.path) or self._cost(*bodies)
        name = Item(self.writer.heading(word), strip=self.strips.emblem(word.path)[-1:])
        return Row([name, Item("", strip=cost), Item(brief)])

    def _cost(self, *bodies: t.Tree) -> Strip:
        """Of each resource, the first payment that cannot be avoided and whose price can be told."""
        known: dict[t.Var, t.Expr] = {}
        costs: dict[words.Resource, Strip] = {}
        for statement in (each for body in bodies for each in _unavoidable(body)):
            if isinstance(statement, t.Let):
                known[statement.var] = statement.value
            elif isinstance(statement, t.Transfer) and statement.verb == "pay":
                for amount in statement.amounts:
                    unit = self.strips.emblem(amount.resource.path) or [
                        Sign(self.writer.heading(amount.resource))
                    ]
                    if amount.per is None and (price := self._price(amount.number, known)):
                        costs.setdefault(amount.resource, [Sign(price), *unit])
        return [sign for cost in costs.values() for sign in cost]

    def _price(self, amount: t.Expr, known: dict[t.Var, t.Expr]) -> str:
        """Before discounts: a figure, or the range of a printed price; with + if more may be added."""
        if (number := figure(amount)) is not None:
            return self._marked([number], definitions_in(amount))
        match amount:
            case t.Local() if amount.var in known:
                return self._price(known[amount.var], known)
            case t.Binary(operator="-"):
                return self._price(amount.left, known)
            case t.Binary(operator="+"):
                least = self._price(amount.left, known)
                return least and least.rstrip("+" + STAND_IN) + "+" + STAND_IN * (STAND_IN in least)
            case t.FieldOf() if not amount.field.state:
                name, kinds = amount.field.name, amount.subject.type.kinds
                priced = [each for kind in kinds for each in kind.components if name in each.values]
                numbers = [n for each in priced if (n := figure(each.values[name])) is not None]
                if numbers and len(numbers) == len(priced):
                    return self._marked(numbers, [each.written.get(name) for each in priced])
        return ""

    def _marked(self, numbers: list[int], sources: list[Provenance | None]) -> str:
        span = "–".join(map(numeral, sorted({min(numbers), max(numbers)})))
        return WITHHELD if self.lexicon.withholds(*sources) else span + mark(*sources)


def _unavoidable(tree: t.Tree) -> Iterator[t.Tree]:
    """Its statements, but for those that are left to the player's choice."""
    yield tree
    if isinstance(tree, t.Block):
        for statement in tree.statements:
            yield from _unavoidable(statement)
    elif (
        isinstance(tree, t.If)
        and isinstance(tree.condition, t.Not)
        and isinstance(tree.condition.operand, t.Local)
    ):
        yield from _unavoidable(tree.then)  # As in `if not free`, which holds unless a caller says otherwise.
