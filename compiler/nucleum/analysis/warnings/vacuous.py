"""Expressions that come out the same whatever happens, since a name in them is not what it seems."""

from nucleum.analysis import meaning_of
from nucleum.analysis.effects import Context
from nucleum.analysis.names import free_names
from nucleum.diagnostics import Problems
from nucleum.model import Ruleset
from nucleum.model import tree as t
from nucleum.model.components import Kind
from nucleum.model.written import all_trees


def find_vacuous(ruleset: Ruleset, problems: Problems) -> None:
    for _, tree in all_trees(ruleset):
        for node in tree.walk():
            if fault := _fault_in(node, ruleset):
                problems.warn("E1107", fault[0], node.span, fault[1])


def _fault_in(node: t.Tree, ruleset: Ruleset) -> tuple[str, str] | None:
    """What is wrong, and a hint."""
    match node:
        case t.Enclosing(kind=kind) if _never_lies_in(node.subject, {kind, *kind.varieties}, ruleset):
            message = f'{node.subject.type} has no field "{kind.noun}", so this is always nothing'
            return message, 'to describe only the places, put brackets round them: "a in (b where …)"'
        case t.Binary(operator="in", right=t.Local(var=t.Var(name="it")) as place) if _never_lies_in(
            node.left, set(place.type.kinds), ruleset
        ):
            message = f'"it" is {place.type} here, and nothing ever lies in one'
            return message, 'to reach an outer "it", pass it to a function'
        case t.Binary(
            operator="among",
            left=t.FieldOf(field=field),
            right=t.Selector(adjectives=[], noun=t.AllOf() as noun),
        ) if [kind.noun for kind in noun.type.kinds] == [field.name]:
            message = f'"{field.name}" means every {field.name} here, so any one will do'
            return message, 'name the one that you mean first, with "let" or "choose"'
        case t.Where(condition=t.Binary(operator="is", left=own, right=t.Builtin(args=[_, theirs]) as best)):
            is_superlative = best.name in ("highest", "lowest") and own.span == theirs.span
            if is_superlative and _is_same_for_all(own, node.it, ruleset):
                return (
                    "this is the same for every candidate, so all of them tie",
                    'use "it", or "my" for players',
                )
    return None


def _never_lies_in(things: t.Expr, places: set[Kind], ruleset: Ruleset) -> bool:
    """A thing lies in itself, and a type with no kinds may be anything."""
    if not (things.type.kinds and places) or things.type.kinds & places:
        return False
    return not any(map(meaning_of(ruleset).extents.can_hold, places))


def _is_same_for_all(measure: t.Expr, it: t.Var, ruleset: Ruleset) -> bool:
    match measure:
        case t.Builtin(name="for_player", args=[t.Local(var=player), own]) if player is it:
            return it not in free_names(own) and Context.ME not in meaning_of(ruleset).effects(own).reads
    return it not in free_names(measure)
