"""Finding what a chapter or an aid brings in with what it shows."""

from collections.abc import Iterator

from nucleum.model import tree as t
from nucleum.model import words


def verbs_called(tree: t.Tree) -> Iterator[words.Verb]:
    for node in tree.walk():
        if isinstance(node, t.Call) and isinstance(node.word, words.Verb):
            yield node.word
