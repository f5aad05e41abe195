"""A loop becomes a description of its things: "each Mine that…", "move all your tiles"."""

from dataclasses import replace

from nucleum.backends.text.planning.situation import Situation
from nucleum.backends.text.planning.trees import Statements, in_each_statement, is_local, substituted, uses
from nucleum.model import tree as t
from nucleum.model.types import Shape


def fold_loops(tree: t.Tree, situation: Situation) -> t.Tree:
    def folded(statement: t.Statement) -> Statements:
        if not isinstance(statement, t.ForEach) or statement.var.type.shape is not Shape.THING:
            return [statement]
        loop = _filtered(statement)
        at_once = [_for_all(each, loop) for each in loop.body.statements]
        if all(at_once) and situation.vocabulary.knows("mark"):
            kept = [each for each in at_once if each]
            # Once they have moved or changed hands, the same words would describe other things.
            return kept if len(kept) == 1 else [loop]
        return [loop]

    return in_each_statement(tree, folded)


def _filtered(loop: t.ForEach) -> t.ForEach:
    match loop.body.statements:
        case [t.If(otherwise=t.Block(statements=[])) as test] if uses(loop.var, test.condition):
            it = t.Var("it", loop.var.type)
            condition = substituted(test.condition, {loop.var: t.Local(test.span, it.type, it)})
            among = t.Where(loop.span, loop.among.type, loop.among, it, condition)
            return replace(loop, among=among, body=test.then)
    return loop


def _for_all(statement: t.Statement, loop: t.ForEach) -> t.Statement | None:
    """The statement with the whole set in place of its member, if it names that just once, as its subject."""
    if uses(loop.var, statement) != 1:
        return None
    match statement:
        case t.Assign(adds=True) if isinstance(loop.among, t.Where):
            return None  # "by 1" would come too long after its verb
        case t.Move(things=subject) | t.Assign(target=t.FieldOf(subject=subject)) if is_local(
            subject, loop.var
        ):
            return substituted(statement, {loop.var: loop.among})
    return None
