"""Leaves out what no player does: announcements, and changes to what only the game keeps track of."""

from nucleum.backends.text.planning.latches import is_latch
from nucleum.backends.text.planning.situation import Situation
from nucleum.backends.text.planning.trees import Statements, in_each_statement
from nucleum.model import Ruleset, words
from nucleum.model import tree as t


def drop_bookkeeping(tree: t.Tree, situation: Situation) -> t.Tree:
    written_empty = [node.span for node in tree.walk() if isinstance(node, t.Statement) and _is_empty(node)]

    def kept(statement: t.Statement) -> Statements:
        is_emptied = _is_empty(statement) and statement.span not in written_empty
        return [] if is_emptied or _is_bookkeeping(statement, situation) else [statement]

    return in_each_statement(tree, kept)


def _is_bookkeeping(statement: t.Statement, situation: Situation) -> bool:
    vocabulary = situation.vocabulary
    match statement:
        case t.Call(word=words.Event() as event):
            return not _must_be_told(event, situation)
        case t.Call(word=word) | t.Assign(target=t.Use(word=word)):
            return vocabulary.is_silent(word)
        case t.Assign(target=t.FieldOf(field=field)):
            return vocabulary.is_silent(field) or is_latch(field, situation)
    return False


def _is_empty(statement: t.Statement) -> bool:
    blocks = [child for child in statement.children() if isinstance(child, t.Block)]
    return (
        bool(blocks) and not any(each.statements for each in blocks) and not isinstance(statement, t.Require)
    )


def _must_be_told(event: words.Event, situation: Situation) -> bool:
    """Whether abilities hear it, and a player could not tell from their text that they do so here."""
    if not event.abilities:
        return False
    if situation.vocabulary.has_text(event, "after"):
        # Its own pack announces it where its text says. Another pack's deed only counts as it.
        author = situation.author or (situation.word.entry.origin.pack if situation.word else "")
        return bool(author) and author not in event.entry.origin.sees
    return not named_announcer(event, situation)


def named_announcer(event: words.Event, situation: Situation) -> words.Verb | None:
    """The one verb that announces an event, if it has a name. The event then needs none of its own."""
    announcers = _announcers(event, situation.ruleset)
    if len(announcers) == 1 and announcers[0] and situation.vocabulary.is_called(announcers[0]):
        return announcers[0]
    return None


def _announcers(event: words.Event, ruleset: Ruleset) -> list[words.Verb | None]:
    """None stands for a rule that is no verb."""
    verbs = {verb.body: verb for verb in ruleset.words_of(words.Verb)}
    return [
        verbs.get(body)
        for body in ruleset.blocks()
        if any(isinstance(node, t.Call) and node.word is event for node in body.walk())
    ]
