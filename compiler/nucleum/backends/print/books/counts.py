"""The tables that have a column for each seat, or for each number of seats."""

from collections.abc import Mapping
from functools import reduce

from nucleum.backends.pictures.elements import Item
from nucleum.backends.print.document import Column, Row, Section, Table
from nucleum.backends.text import Writer
from nucleum.backends.text.constants import COMBINED, OPERATORS, figure, is_common
from nucleum.backends.text.grammar import NOMINATIVE, capitalized, numeral
from nucleum.model import Ruleset, words
from nucleum.model import tree as t
from nucleum.model.documents import PLAYER_COUNTS, SCORE_SHEET
from nucleum_runtime.sets import tiers


class _Varies(Exception):
    """By more than the number of seats."""


def player_counts(writer: Writer) -> list[Section]:
    """Every setting and value that differs with the number of seats."""
    outline, rows = writer.ruleset.outline, []
    counts = range(max(2, outline.fewest_players), outline.most_players + 1)
    for word in writer.ruleset.words:
        if isinstance(word, words.Setting | words.Value) and not word.params:
            try:
                found = [_Table(writer.ruleset, seats).word(word, {}) for seats in counts]
            except _Varies:
                continue
            if len(set(found)) > 1:
                cells = (writer.lexicon.marked(numeral(n), word.definition) for n in found)
                rows.append(Row([Item(writer.heading(word)), *map(Item, cells)]))
    player = writer.grammar.noun("player")
    headings = ["", *(writer.grammar.counted(seats, player).inflect(NOMINATIVE, False) for seats in counts)]
    table = Table(list(map(Column, headings)), rows)
    return [Section(writer.grammar.say("player_counts"), [table], PLAYER_COUNTS)] if rows else []


def score_sheet(writer: Writer) -> list[Section]:
    ruleset = writer.ruleset
    seats = ruleset.players.components[: ruleset.outline.most_players]
    categories = [each for each in ruleset.components() if each.kind in ruleset.outline.categories.type.kinds]
    names = [
        *(capitalized(writer.lexicon.name(each)) for each in categories),
        writer.grammar.say("play.total"),
    ]
    columns = [Column(""), *(Column(writer.names.alone(seat), prose=True) for seat in seats)]
    rows = [Row([Item(name), *(Item("") for _ in seats)]) for name in names]
    return [Section("", [Table(columns, rows, "form")], SCORE_SHEET)]


class _Table:
    """Works out numbers for a table of so many seats."""

    def __init__(self, ruleset: Ruleset, seats: int) -> None:
        self.players, self.seats = ruleset.players, seats

    def word(self, word: words.Calculation, given: Mapping[t.Var, int]) -> int:
        modifiers = [self.number(ability.body, given) for ability in word.abilities if is_common(ability)]
        combine = COMBINED.get(word.combine if isinstance(word, words.Value) else "sum", max)
        return reduce(combine, modifiers, self.number(word.body, given))

    def number(self, expr: t.Tree, given: Mapping[t.Var, int]) -> int:
        if (value := figure(expr)) is not None:
            return value
        match expr:
            case t.Local() if expr.var in given:
                return given[expr.var]
            case t.Special(name="players"):
                return self.seats
            case t.Builtin(name="count", args=[t.Selector(adjectives=[], noun=t.AllOf() as noun)]):
                if noun.type.kinds == {self.players}:
                    return self.seats
            case t.Builtin(name="tiers", args=[measure, t.Listed() as steps, t.Listed() as prizes]):
                numbers = (
                    [self.number(each, given) for each in listed.members] for listed in (steps, prizes)
                )
                return tiers(self.number(measure, given), *numbers)
            case t.Binary() if expr.operator in OPERATORS:
                return OPERATORS[expr.operator](self.number(expr.left, given), self.number(expr.right, given))
            case t.Use(word=words.Calculation() as word):
                return self.word(word, {param: self.number(arg, given) for param, arg in expr.args.items()})
        raise _Varies
