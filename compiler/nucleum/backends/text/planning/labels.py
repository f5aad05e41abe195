"""A number of one thing, if its function has a `label`, is told as a field is: "your rank", "whose rank"."""

from functools import lru_cache

from nucleum.backends.text.planning.situation import Situation
from nucleum.backends.text.planning.trees import bottom_up
from nucleum.model import tree as t
from nucleum.model import types, words
from nucleum.model.components import Field
from nucleum.model.types import Shape


def treat_as_fields(tree: t.Tree, situation: Situation) -> t.Tree:
    def relabelled(node: t.Tree) -> t.Tree:
        if not (isinstance(node, t.Use) and isinstance(node.word, words.Function)):
            return node
        match list(node.arguments().values()):
            case [subject] if subject.type.shape is Shape.THING and node.type is types.NUMBER:
                if situation.vocabulary.has_text(node.word, "label"):
                    return t.FieldOf(node.span, node.type, subject, _field_for(node.word))
        return node

    has_functions = any(isinstance(node, t.Use) and node.args for node in tree.walk())
    return bottom_up(tree, relabelled) if has_functions else tree


@lru_cache(maxsize=64)
def _field_for(function: words.Function) -> Field:
    """It is named by the function's path, as no real field can be."""
    return Field(function.path, function.type, state=True)
