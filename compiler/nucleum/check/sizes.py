"""Refusing rules too large to be meant. The back ends may then follow any word into its definition."""

from collections.abc import Iterator
from typing import NamedTuple

from nucleum import limits
from nucleum.diagnostics import Problems
from nucleum.model import Ruleset, words
from nucleum.model import tree as t
from nucleum.model.written import all_trees


class _Size(NamedTuple):
    nodes: int
    depth: int


class _TooLarge(Exception):
    pass


def check_sizes(ruleset: Ruleset, problems: Problems) -> bool:
    """One fault is enough, since all that use a large word are large too."""
    sizes = _Sizes()
    steps = (step.tree for scenario in ruleset.scenarios for step in scenario.steps if step.tree)
    for tree in [*(tree for _, tree in all_trees(ruleset)), *steps, ruleset.frame.start]:
        try:
            sizes.of(tree, 0)
        except _TooLarge as fault:
            problems.error("E0208", f"this is too large: {fault}", tree.span, "make it simpler")
            return False
    return True


class _Sizes:
    def __init__(self) -> None:
        self._known: dict[t.Tree, _Size] = {}

    def of(self, tree: t.Tree, above: int) -> _Size:
        if tree not in self._known and above <= limits.DEPTH_WRITTEN_OUT:
            self._known[tree] = _Size(1, 1)  # for verbs that lead back to themselves
            inner = [self.of(each, above + 1) for each in _inside(tree)]
            # What follows a decision is written as if inside it.
            in_a_row = len(inner) if isinstance(tree, t.Block) else 1
            self._known[tree] = _Size(
                1 + sum(each.nodes for each in inner),
                in_a_row + max((each.depth for each in inner), default=0),
            )
        size = self._known.get(tree, _Size(1, 1))
        if above + size.depth > limits.DEPTH_WRITTEN_OUT:
            raise _TooLarge(f"with its words written out, it is more than {limits.DEPTH_WRITTEN_OUT} deep")
        if size.nodes > limits.NODES_WRITTEN_OUT:
            raise _TooLarge(
                f"with its words written out, it has more than {limits.NODES_WRITTEN_OUT:,} parts"
            )
        if isinstance(tree, t.ForEach | t.Repeat) and _nesting(tree) > limits.NESTED_LOOPS:
            raise _TooLarge(f"it has more than {limits.NESTED_LOOPS} loops inside one another")
        return size


def _inside(tree: t.Tree) -> Iterator[t.Tree]:
    yield from tree.children()
    match tree:
        case t.Use(word=words.Calculation() | words.Verb() as word) | t.Call(word=words.Verb() as word):
            yield word.body
        case t.Selector():
            yield from (each.body for each in tree.adjectives if isinstance(each, words.Adjective))


def _nesting(tree: t.Tree) -> int:
    return isinstance(tree, t.ForEach | t.Repeat) + max(map(_nesting, tree.children()), default=0)
