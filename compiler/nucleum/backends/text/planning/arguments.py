"""Leaves out an argument that is merely passed on, or that says what the default would."""

from dataclasses import replace

from nucleum.backends.text.planning.situation import Situation
from nucleum.backends.text.planning.trees import bottom_up, same
from nucleum.model import tree as t


def drop_passed_arguments(tree: t.Tree, situation: Situation) -> t.Tree:
    own = situation.word.params if situation.word else []

    def says_nothing(call: t.Call | t.Use, param: t.Var, value: t.Expr) -> bool:
        if param in call.word.sees or (param.default and same(param.default, value)):
            return True
        is_passed_on = isinstance(value, t.Local) and value.var in own and value.var.name == param.name
        is_passed_on &= isinstance(call, t.Call)
        return is_passed_on and not situation.vocabulary.mentions(call.word, param)

    def shortened(node: t.Tree) -> t.Tree:
        if not isinstance(node, t.Call | t.Use):
            return node
        args = {param: value for param, value in node.args.items() if not says_nothing(node, param, value)}
        return replace(node, args=args)

    return bottom_up(tree, shortened)
