"""Refusing rules too large to be meant. The back ends may then follow any word into its definition."""

from typing import NamedTuple

from nucleum import limits
from nucleum.diagnostics import Problems
from nucleum.model import Ruleset, words
from nucleum.model import tree as t
from nucleum.model.written import all_trees


class _Size(NamedTuple):
    nodes: int
    depth: int


_LEAF, _LEAVES = _Size(1, 1), (t.Literal, t.Named, t.Local, t.Special)


class _TooLarge(Exception):
    pass


def check_sizes(ruleset: Ruleset, problems: Problems) -> bool:
    """One fault is enough, since all that use a large word are large too."""
    sizes = _Sizes()
    steps = (step.tree for scenario in ruleset.scenarios for step in scenario.steps if step.tree)
    for tree in [*(tree for _, tree in all_trees(ruleset)), *steps, ruleset.outline.start]:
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
        """Its size with every word written out. `above` is how deep it lies. Raises `_TooLarge`."""
        if isinstance(tree, _LEAVES):
            return _LEAF
        if (size := self._known.get(tree)) is None:
            self._known[tree] = _LEAF  # for verbs that lead back to themselves
            size = self._known[tree] = self._measured(tree, above)
        if above + size.depth > limits.DEPTH_WRITTEN_OUT:
            raise _TooLarge(f"with its words written out, it is more than {limits.DEPTH_WRITTEN_OUT} deep")
        if size.nodes > limits.NODES_WRITTEN_OUT:
            raise _TooLarge(
                f"with its words written out, it has more than {limits.NODES_WRITTEN_OUT:,} parts"
            )
        if isinstance(tree, t.ForEach | t.Repeat) and _nesting(tree) > limits.NESTED_LOOPS:
            raise _TooLarge(f"it has more than {limits.NESTED_LOOPS} loops inside one another")
        return size

    def _measured(self, tree: t.Tree, above: int) -> _Size:
        inside = _inside(tree)
        nodes, depth = 1, 0
        if above <= limits.DEPTH_WRITTEN_OUT:
            for each in inside:
                inner = self.of(each, above + 1)
                nodes += inner.nodes
                depth = max(depth, inner.depth)
        # What follows a decision is written as if inside it.
        depth += len(inside) if isinstance(tree, t.Block) else 1
        return _Size(nodes, depth)


def _inside(tree: t.Tree) -> list[t.Tree]:
    found = tree.children()
    if isinstance(tree, (t.Use, t.Call)) and isinstance(tree.word, (words.Calculation, words.Verb)):
        found.append(tree.word.body)
    elif isinstance(tree, t.Selector):
        found += [each.body for each in tree.adjectives if isinstance(each, words.Adjective)]
    return found


def _nesting(tree: t.Tree) -> int:
    inner = max(map(_nesting, tree.children()), default=0)
    return inner + 1 if isinstance(tree, t.ForEach | t.Repeat) else inner
