"""Puts conditions and sums in the form that is easiest to say. Each means just what it did."""

from dataclasses import replace

from nucleum.analysis.constants import figure
from nucleum.backends.text.planning.measures import for_player, measure_of, said_of_me
from nucleum.backends.text.planning.negation import OPPOSITE, negated, opposite
from nucleum.backends.text.planning.quantifiers import restated_all, restated_gather
from nucleum.backends.text.planning.situation import Situation
from nucleum.backends.text.planning.standings import is_everyone, record_in
from nucleum.backends.text.planning.sums import restated_fold, term_by_term
from nucleum.backends.text.planning.trees import (
    bottom_up,
    conjunction,
    conjuncts,
    is_local,
    is_me,
    is_nothing,
    number,
    owner_tested,
    same,
    uses,
    with_children,
)
from nucleum.model import tree as t
from nucleum.model import types, words

_MIRRORED: dict[str, t.Operator] = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "is": "is"}


def simplify(tree: t.Tree, situation: Situation) -> t.Tree:
    def simplified(node: t.Tree) -> t.Tree:
        if restated := _restated(node, situation):
            return bottom_up(restated, simplified)
        match node:
            case t.Not():
                return simplified(plain) if (plain := opposite(node.operand)) else node
            case t.Binary() if node.operator in _MIRRORED:
                return _comparison(node, situation)
            case t.Binary(operator="among"):
                return _narrowed(node)
            case t.Binary():
                return _operation(node)
            case t.Conditional(condition=t.Literal(value=holds)):
                return node.then if holds else node.otherwise
            case t.Conditional() if node.type is types.NUMBER and figure(node.then) == 0:
                return replace(
                    node, condition=negated(node.condition), then=node.otherwise, otherwise=node.then
                )
            case t.Builtin(name="first", args=[t.Binary(left=t.Listed(members=[first, *others]))]) if (
                others and all(_are_namesakes(first, other) for other in others)
            ):
                return first  # a part that each side of a board has
            case t.Builtin(name="count" | "any" | "none", args=[t.Builtin(name="for_player") as theirs]):
                player, things = theirs.args
                return replace(theirs, type=node.type, args=[player, replace(node, args=[things])])
            case t.Builtin(name="none", args=[t.Where() as those]):
                each = [those.things, negated(those.condition)]
                return _against_all(t.Builtin(node.span, node.type, "all", each, those.it), situation) or node
            case t.Where() if mine := _as_mine(node):
                return mine
            case t.Selector(adjectives=[], noun=t.Where() as those):
                return those  # a noun that has been spelt out
            case t.Builtin(name="for_player", args=[player, value]) if is_me(player):
                return value
            case t.Amount(number=t.Builtin(name="max", args=[t.Literal(value=0), amount]), per=None):
                return replace(node, number=amount)  # an amount below 0 counts as 0 anyway
        return node

    return bottom_up(tree, simplified)


def _restated(node: t.Tree, situation: Situation) -> t.Expr | None:
    """What is built anew from the node's parts, and so may be simplified further."""
    match node:
        case t.Builtin(name="sum" | "highest" | "lowest", it=t.Var()):
            return restated_fold(node)
        case t.Builtin(name="all"):
            return _against_all(node, situation) or restated_all(node)
        case t.Binary(operator="among", right=t.Where(things=players) as those) if is_me(
            node.left
        ) and is_everyone(players):
            return said_of_me(those.condition, those.it)
        case t.Binary(
            operator="is", left=t.Builtin(name="count", args=[t.Where() as those]), right=t.Literal(value=0)
        ):
            return t.Builtin(node.span, types.CONDITION, "none", [those])
        case t.Builtin(name="gather"):
            return restated_gather(node)
        case t.Binary() | t.Builtin(name="min" | "max") if any(map(term_by_term, node.children())):
            return with_children(node, lambda child: term_by_term(child) or child)
    return None


def _as_mine(those: t.Where) -> t.Expr | None:
    """`mine where it.owner is me` is `my mine`."""
    parts = list(conjuncts(those.condition))
    rest = [part for part in parts if not _says_it_is_mine(part, those.it)]
    if rest == parts or not (mine := _with_my(those.things)):
        return None
    return replace(those, things=mine, condition=conjunction(rest)) if rest else mine


def _says_it_is_mine(condition: t.Expr, it: t.Var) -> bool:
    owner = owner_tested(condition, it)
    return owner is not None and is_me(owner)


def _with_my(things: t.Expr) -> t.Expr | None:
    match things:
        case t.Selector():
            return replace(things, adjectives=["my", *things.adjectives])
        case t.Binary(operator="in" | "holding") if mine := _with_my(things.left):
            return replace(things, left=mine)
    return None


def _are_namesakes(one: t.Expr, other: t.Expr) -> bool:
    return isinstance(one, t.Named) and isinstance(other, t.Named) and one.component.id == other.component.id


def _operation(node: t.Binary) -> t.Expr:
    match node.operator, node.left, node.right:
        case ("+" | "-", kept, t.Literal(value=0)) | ("+", t.Literal(value=0), kept):
            return kept
        case ("*" | "/", kept, t.Literal(value=1)) | ("*", t.Literal(value=1), kept):
            return kept
        case ("and" | "or", t.Literal() as known, other) | ("and" | "or", other, t.Literal() as known):
            return other if known.value == (node.operator == "and") else known
        case ("*", left, _) if _is_nil(left):
            return number(node, 0)
        case ("*", _, right) if _is_nil(right):
            return number(node, 0)
        case ("in", things, t.FieldOf() | t.Builtin(name="reach") as places) if _are_peers(things, places):
            is_bare = (
                isinstance(things, t.Selector) and isinstance(things.noun, t.AllOf) and not things.adjectives
            )
            return places if is_bare and places.type == node.type else replace(node, operator="intersection")
        case ("*", left, right) if figure(left) is None and figure(right) is not None:
            return replace(node, left=right, right=left)
    return node


def _is_nil(expr: t.Expr) -> bool:
    """A value that nothing in this game raises from 0. A setting is left, since it may need its mark."""
    return isinstance(expr, t.Use) and isinstance(expr.word, words.Value) and figure(expr) == 0


def _are_peers(things: t.Expr, places: t.Expr) -> bool:
    """Whether both are of one kind that is never moved, so that to lie in one is to be it."""
    kinds = things.type.kinds | places.type.kinds
    return len(kinds) == 1 and not any(kind.starts_in or kind.per_player for kind in kinds)


def _comparison(node: t.Binary, situation: Situation) -> t.Expr:
    """What is measured comes first, and so does the player."""
    left, right = _own(node.left, situation), _own(node.right, situation)
    node = replace(node, left=left, right=right)
    if left.type is not types.NUMBER:
        is_backwards = (is_me(right) and isinstance(left, t.Use)) or is_nothing(left)
        return replace(node, left=right, right=left) if is_backwards else node
    if _is_nil(left) and isinstance(right, t.Literal) and right.value == 0:
        return t.Literal(node.span, types.CONDITION, "=" in node.operator or node.operator == "is")
    is_record_first = record_in(left, situation.ruleset) and not record_in(right, situation.ruleset)
    if figure(right) is None and (figure(left) is not None or is_record_first):
        return _comparison(
            replace(node, operator=_MIRRORED[node.operator], left=right, right=left), situation
        )
    if isinstance(left, t.Builtin) and left.name == "count" and isinstance(right, t.Literal):
        if (node.operator, right.value) in (("is", 0), ("<", 1), ("<=", 0)):
            return t.Builtin(node.span, types.CONDITION, "none", left.args)
        if (node.operator, right.value) == (">", 0):
            return t.Builtin(node.span, types.CONDITION, "any", left.args)
    if reached := _reached_by_any(node, situation):
        return reached
    if node.operator == ">" and isinstance(right, t.Literal) and right.value == 0:
        node = replace(node, operator=">=", right=number(right, 1))
    player, measure = measure_of(left, situation.ruleset)
    if player and same(measure, right):
        return replace(node, operator=_MIRRORED[node.operator], left=right, right=left)
    if player and _is_impersonal(right, situation) and situation.vocabulary.knows("player_who"):
        return for_player(player, replace(node, left=measure))
    return node


def _own(number: t.Expr, situation: Situation) -> t.Expr:
    """`me.vp` is `my vp`."""
    player, measure = measure_of(number, situation.ruleset)
    return measure if player and is_me(player) else number


def _narrowed(test: t.Binary) -> t.Binary:
    """Of a noun that spans several kinds, only those matter that the subject can be."""
    if not (isinstance(test.right, t.Selector) and test.left.type.kinds):
        return test
    shared = test.left.type.kinds & test.right.type.kinds
    narrower = replace(test.right, type=types.Type(test.right.type.shape, shared))
    return replace(test, right=narrower) if shared else test


def _reached_by_any(test: t.Binary, situation: Situation) -> t.Expr | None:
    """The highest count reaches a figure if any one count does."""
    least = (figure(test.right) or 0) + (test.operator == ">")
    if test.operator not in (">", ">=") or figure(test.right) is None or least < 1:
        return None
    match test.left:
        case t.Builtin(
            name="highest", args=[things, t.Builtin(name="count" | "for_player") as each], it=t.Var() as it
        ):
            those = t.Where(
                things.span, things.type, things, it, _comparison(replace(test, left=each), situation)
            )
            return t.Builtin(test.span, types.CONDITION, "any", [those])
    return None


def _is_impersonal(bound: t.Expr, situation: Situation) -> bool:
    """Whether it is the same number whoever works it out."""
    match bound:
        case t.Builtin(name="highest" | "lowest", args=[t.Selector(adjectives=[]), _]):
            return record_in(bound, situation.ruleset) is not None
        case t.Builtin(name="max"):
            return all(_is_impersonal(each, situation) for each in bound.args)
    return figure(bound) is not None


def _against_all(test: t.Builtin, situation: Situation) -> t.Expr | None:
    """To have more than each of some players is to have more than the highest of them."""
    players, compared = test.args
    if not (isinstance(compared, t.Binary) and compared.operator in OPPOSITE and test.it):
        return None
    if uses(test.it, compared.left):
        compared = replace(
            compared, operator=_MIRRORED[compared.operator], left=compared.right, right=compared.left
        )
    player, theirs = measure_of(compared.right, situation.ruleset)
    _, mine = measure_of(compared.left, situation.ruleset)
    if not (player and is_local(player, test.it) and same(mine, theirs)) or uses(test.it, compared.left):
        return None
    fold: t.BuiltinName = "highest" if compared.operator in (">", ">=") else "lowest"
    return replace(
        compared, right=t.Builtin(test.span, types.NUMBER, fold, [players, compared.right], test.it)
    )
