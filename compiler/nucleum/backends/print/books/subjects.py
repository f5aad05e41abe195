"""Finding what a chapter or an aid brings in with what it shows."""

from collections.abc import Callable, Iterator

from nucleum.model import tree as t
from nucleum.model import words


def verbs_called(tree: t.Tree) -> Iterator[words.Verb]:
    for node in tree.walk():
        if isinstance(node, t.Call) and isinstance(node.word, words.Verb):
            yield node.word


def words_met(
    tree: t.Tree, is_named: Callable[[words.Word], object], depth: int
) -> list[words.Verb | words.Priority]:
    """The named verbs that it calls and the priorities that it chooses by, in order.

    A verb too small to have a name counts as a part of whatever calls it, down to `depth` such verbs.
    """
    met: dict[words.Verb | words.Priority, None] = {}
    opened: set[words.Verb] = set()

    def visit(tree: t.Tree, depth: int) -> None:
        for node in tree.walk():
            match node:
                case t.Choose(priority=t.Use(word=words.Priority() as priority)):
                    met[priority] = None
                case t.Call(word=words.Verb() as verb) if is_named(verb):
                    met[verb] = None
                case t.Call(word=words.Verb() as verb) if depth and verb not in opened:
                    opened.add(verb)
                    visit(verb.body, depth - 1)

    visit(tree, depth)
    return [*met]
