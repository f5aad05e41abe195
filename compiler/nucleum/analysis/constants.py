"""What an expression comes to before any game. Sentences, tables, icons and generated code ask here."""

from collections.abc import Iterator

from nucleum.analysis.evaluation import Constant, Evaluation, Seating, Varies
from nucleum.model import tree as t
from nucleum.model import words
from nucleum.model.components import Ability, Component
from nucleum.model.provenance import Provenance
from nucleum.model.types import Shape


def constant(expr: t.Expr) -> Constant | None:
    """Its value, if that is the same for every seat, all through every game."""
    try:
        return Evaluation().of(expr, {})
    except Varies:
        return None


def figure(expr: t.Tree, automatic: bool = False) -> int | None:
    """The number to print in its place, if it is arithmetic on settings and values, and the same for anyone.

    That is for any person, or else for any `automatic` seat.
    """
    if not isinstance(expr, t.Expr) or not _is_arithmetic(expr):
        return None
    value = _agreed(expr, automatic)
    return value if type(value) is int else None


def figures(expr: t.Expr) -> list[int] | None:
    """The same for a list."""
    if isinstance(expr, t.Use) and isinstance(expr.word, words.Setting):
        return figures(expr.word.body)
    if not isinstance(expr, t.Listed):
        return None
    found = [number for number in map(figure, expr.members) if number is not None]
    return found if len(found) == len(expr.members) else None


def for_everyone(word: words.Calculation, seats: int | None = None) -> int | None:
    """A word's number with the modifiers that nobody has to earn; at a table of so many people, if given."""
    use = t.Use(word.entry.span, word.type, word, {})
    value = _agreed(use, automatic=False, seats=seats, unearned=True)
    return value if type(value) is int else None


def is_common(ability: Ability) -> bool:
    """Whether it works for every person, all through every game."""
    active = ability.component.kind.active
    working = _agreed(active, automatic=False) if active else None
    return isinstance(working, frozenset) and ability.component in working


def rounds_of(loop: t.ForEach) -> list[Component] | None:
    """What it goes through, in order, if that is the same things of one kind in every game."""
    things = constant(loop.among) if loop.among.type.shape is Shape.SET else None
    if not isinstance(things, frozenset) or len({each.kind for each in things}) != 1:
        return None
    if any(each.parent or each.kind.section == "players" for each in things):
        return None
    rounds = sorted(things, key=lambda each: each.position)
    if not (order := loop.order):
        return rounds
    try:
        return sorted(rounds, key=lambda each: Evaluation().number(order, {loop.var: frozenset([each])}))
    except Varies:
        return None


def definitions_in(expr: t.Expr) -> list[Provenance | None]:
    """Where all that makes up a figure is written."""
    found: dict[words.Word, Provenance | None] = {}
    modifiers: list[Provenance] = []
    pending: list[t.Tree] = [expr]
    while pending:
        for node in pending.pop().walk():
            if isinstance(node, t.Use) and node.word not in found:
                found[node.word] = node.word.definition
                common = [ability for ability in node.word.abilities if is_common(ability)]
                modifiers += [ability.provenance for ability in common]
                pending += [ability.body for ability in common]
                pending += [node.word.body] if isinstance(node.word, words.Setting | words.Value) else []
    return [*found.values(), *modifiers]


def _is_arithmetic(expr: t.Expr) -> bool:
    match expr:
        case t.Literal() | t.Use(word=words.Setting()):
            return True
        case t.Use(word=words.Value()):
            return not expr.word.params
        case t.Binary(operator="+" | "-" | "*" | "/"):
            return _is_arithmetic(expr.left) and _is_arithmetic(expr.right)
        case t.Builtin(name="item", args=[listed, position]):
            return bool(figures(listed)) and _is_arithmetic(position)
    return False


def _agreed(
    expr: t.Expr, automatic: bool, seats: int | None = None, unearned: bool = False
) -> Constant | None:
    """Its value, if all the seats in question agree. They are tried one by one only if it asks who I am."""
    first = Evaluation(Seating(people=seats, seats=seats), unearned)
    try:
        value = first.of(expr, {})
    except Varies:
        value = None
    if not first.players:
        return value
    try:
        seatings = _seatings(len(first.players.components), automatic, seats)
        values = {Evaluation(seating, unearned).of(expr, {}) for seating in seatings}
    except Varies:
        return None
    return values.pop() if len(values) == 1 else None


def _seatings(chairs: int, automatic: bool, seats: int | None) -> Iterator[Seating]:
    for people in [seats] if seats else range(1, chairs + 1):
        for me in range(people + 1, chairs + 1) if automatic else range(1, people + 1):
            yield Seating(people, seats, me)
