"""A condition on an event's things belongs in the trigger: "whenever you build a Turbine in a capital"."""

from dataclasses import dataclass, field

from nucleum.backends.text.planning.situation import Situation
from nucleum.backends.text.planning.trees import (
    block,
    conjunction,
    conjuncts,
    is_local,
    is_me,
    local,
    substituted,
    uses,
)
from nucleum.model import tree as t
from nucleum.model.components import Ability
from nucleum.model.types import Shape


@dataclass
class Trigger:
    body: t.Block
    """What is left to say after it."""
    narrowed: dict[t.Var, t.Expr] = field(default_factory=dict)
    """The things that each of the event's parameters must be one of."""
    by_rivals: bool = False


def trigger_of(ability: Ability, body: t.Block, situation: Situation) -> Trigger:
    match body.statements:
        case [t.If(otherwise=t.Block(statements=[])) as case]:
            trigger = Trigger(case.then)
            rest = [part for part in conjuncts(case.condition) if not _absorbed(part, trigger, ability)]
            if rest:
                trigger.body = block(body, t.If(case.span, conjunction(rest), case.then, case.otherwise))
            return trigger
    return Trigger(body)


def _absorbed(condition: t.Expr, trigger: Trigger, ability: Ability) -> bool:
    match condition:
        case t.Not(operand=t.Binary(operator="is") as test) if any(map(is_me, test.children())):
            if any(is_local(side, ability.actor) for side in test.children()):
                trigger.by_rivals = True
                return True
    mentioned = [param for param in ability.target.params if uses(param, condition)]
    if len(mentioned) != 1 or mentioned[0].type.shape is not Shape.THING:
        return False
    param = mentioned[0]
    if things := _described(param, condition, trigger.narrowed.get(param)):
        trigger.narrowed[param] = things
    return bool(things)


def _described(param: t.Var, condition: t.Expr, so_far: t.Expr | None) -> t.Expr | None:
    """Only what a few words before or after the noun can say."""
    several = param.type.shaped(Shape.SET)
    match condition:
        case t.Binary(operator="is" | "among", right=t.Named() | t.Selector() as things) if is_local(
            condition.left, param
        ):
            has_noun = not (
                isinstance(things, t.Selector) and isinstance(things.noun, t.AllOf) and things.adjectives
            )
            if has_noun:
                return None if so_far else things
        case (
            t.FieldOf(subject=subject)
            | t.Binary(left=t.FieldOf(subject=subject), right=t.Named() | t.Literal())
        ):
            if not is_local(subject, param):
                return None
        case _:
            return None
    it = t.Var("it", param.type)
    test = substituted(condition, {param: local(condition, it)})
    return t.Where(condition.span, several, so_far or t.AllOf(condition.span, several), it, test)
