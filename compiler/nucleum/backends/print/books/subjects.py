"""What a chapter or an aid can show."""

from collections.abc import Iterator

from nucleum.front.load.nodes import Scalar
from nucleum.front.merge.merged import Entry
from nucleum.model import Ruleset, words
from nucleum.model import tree as t
from nucleum.model.components import Kind

PLAYER_COUNTS, SCORE_SHEET = TABLES = ("game.seats", "game.categories")

Subject = words.Word | Kind | str
"""A string is one of `TABLES`."""


def subject_of(ruleset: Ruleset, text: Scalar) -> Subject | None:
    section, _, id = text.text.partition(".")
    if text.text in TABLES or not id:
        return text.text if id else ruleset.kinds.get(section)
    entry = ruleset.merged.find(section, id, text.origin.sees)
    return next((word for word in ruleset.words if word.entry is entry), None)


def shown_by(ruleset: Ruleset, entry: Entry) -> list[Subject]:
    return list(filter(None, (subject_of(ruleset, text) for text in entry.body.scalars("shows"))))


def verbs_called(tree: t.Tree) -> Iterator[words.Verb]:
    for node in tree.walk():
        if isinstance(node, t.Call) and isinstance(node.word, words.Verb):
            yield node.word
