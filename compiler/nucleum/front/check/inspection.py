"""`shows`, `shown` and `printed`, which read an effect without carrying it out; and `progress`.

Each use becomes one more printed field, so the back ends need know nothing of them.
"""

from collections.abc import Iterator

from nucleum.model import Ruleset, types, words
from nucleum.model import tree as t
from nucleum.model.components import Field, Kind

Sought = words.Verb | words.Resource


class Inspections:
    def __init__(self) -> None:
        self._fields: dict[tuple[str, Field, Sought], Field] = {}
        self._namesakes: dict[tuple[Field, Kind], Field] = {}
        self._progress: dict[Field, Field] = {}

    def progress(self, condition: Field) -> Field:
        field = Field(f"{condition.name} progress", types.NUMBER, False, condition.kinds, gauges=condition)
        return self._progress.setdefault(condition, field)

    def namesakes(self, effect: Field, kind: Kind) -> Field:
        """For `shown`: the kind's components whose id is the name of a verb in the effect."""
        field = Field(f"{effect.name} shown {kind.noun}", types.several(kind), False, effect.kinds)
        return self._namesakes.setdefault((effect, kind), field)

    def field(self, builtin: str, effect: Field, sought: Sought) -> Field:
        type = types.CONDITION if builtin == "shows" else types.NUMBER
        name = f"{effect.name} {builtin} {sought.name}"
        field = Field(name, type, False, effect.kinds, inspects=(effect, sought))
        return self._fields.setdefault((builtin, effect, sought), field)

    def fill_in(self, ruleset: Ruleset) -> None:
        """Once every component's effects have been checked."""
        for (builtin, effect, sought), field in self._fields.items():
            ruleset.fields.append(field)
            for component in (component for kind in effect.kinds for component in kind.components):
                body = component.values[effect.name]
                shown = t.Literal(body.span, field.type, any(_amounts(node, sought) for node in body.walk()))
                component.values[field.name] = shown if builtin == "shows" else _total(body, sought)
        for (effect, kind), field in self._namesakes.items():
            ruleset.fields.append(field)
            for component in (component for each in effect.kinds for component in each.components):
                component.values[field.name] = _called_in(component.values[effect.name], kind)
        for condition, field in self._progress.items():
            ruleset.fields.append(field)
            for component in (component for each in condition.kinds for component in each.components):
                component.values[field.name] = _per_cent_met(component.values[condition.name])


def _per_cent_met(condition: t.Expr | t.Block) -> t.Expr:
    """It is 100 just when the condition holds."""
    assert not isinstance(condition, t.Block)
    span = condition.span

    def number(value: int) -> t.Expr:
        return t.Literal(span, types.NUMBER, value)

    def worked(left: t.Expr, operator: t.Arithmetic, right: t.Expr) -> t.Expr:
        return t.Binary(span, types.NUMBER, operator, left, right)

    def builtin(name: t.BuiltinName, *args: t.Expr) -> t.Expr:
        return t.Builtin(span, types.NUMBER, name, list(args))

    def share(have: t.Expr, need: t.Expr) -> t.Expr:
        return builtin("max", number(0), worked(worked(number(100), "*", have), "/", need))

    match condition:
        case t.Binary(operator="and", left=left, right=right):
            return worked(worked(_per_cent_met(left), "+", _per_cent_met(right)), "/", number(2))
        case t.Binary(operator="or", left=left, right=right):
            return builtin("max", _per_cent_met(left), _per_cent_met(right))
        case t.Binary(operator=">=" | ">" as operator, left=have, right=t.Literal(value=bound)) if bound > 0:
            return builtin("min", number(100), share(have, number(bound + (operator == ">"))))
        case t.Builtin(name="all", args=[things, each], it=t.Var() as it):
            meeting = t.Where(span, things.type, things, it, each)
            short = share(builtin("count", meeting), builtin("count", things))
        case _:
            short = number(0)
    return t.Conditional(span, types.NUMBER, condition, number(100), short)


def _called_in(body: t.Tree, kind: Kind) -> t.Expr:
    calls = (node for node in body.walk() if isinstance(node, t.Call))
    verbs = {call.word.name for call in calls if isinstance(call.word, words.Verb)}
    found = [each for each in kind.components if each.id in verbs]
    return t.Listed(
        body.span, types.several(kind), [t.Named(body.span, types.one(kind), each) for each in found]
    )


def _amounts(node: t.Tree, sought: Sought) -> list[t.Expr]:
    """What this one statement gains of a resource, or gives a verb as its first number."""
    if isinstance(node, t.Transfer) and node.verb == "gain":
        return [amount.total for amount in node.amounts if amount.resource is sought]
    if isinstance(node, t.Call) and node.word is sought:
        numbers = (value for param, value in node.args.items() if param.type is types.NUMBER)
        return [next(numbers, t.Literal(node.span, types.NUMBER, 1))]
    return []


def _total(node: t.Tree, sought: Sought) -> t.Expr:
    zero: t.Expr = t.Literal(node.span, types.NUMBER, 0)
    if isinstance(node, t.Either):
        branches = [_total(branch, sought) for branch in node.branches.values()]
        return t.Builtin(node.span, types.NUMBER, "max", [zero, *branches])
    total = zero
    for term in _terms(node, sought):
        total = t.Binary(node.span, types.NUMBER, "+", total, term)
    return total


def _terms(node: t.Tree, sought: Sought) -> Iterator[t.Expr]:
    if isinstance(node, t.Block | t.May):
        yield from (_total(child, sought) for child in node.children())
    for amount in _amounts(node, sought):
        if not any(isinstance(part, t.Local) and part.var.name != "it" for part in amount.walk()):
            yield amount
