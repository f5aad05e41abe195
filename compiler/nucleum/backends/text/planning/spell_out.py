"""A word that has neither a phrase nor a name gives way to its definition."""

from nucleum.backends.text.planning.situation import Situation
from nucleum.backends.text.planning.trees import size, substituted, with_children
from nucleum.model import tree as t
from nucleum.model import types, words

_MOST_NODES = 600
"""A definition repeats its arguments, so that a few words could otherwise grow without end."""


def spell_out(tree: t.Tree, situation: Situation) -> t.Tree:
    return _Speller(situation).spelt(tree, ())


class _Speller:
    def __init__(self, situation: Situation) -> None:
        self.situation, self.room = situation, _MOST_NODES

    def spelt(self, tree: t.Tree, within: tuple[words.Word, ...]) -> t.Tree:
        """`within` holds the words that are being spelt out, which cannot be again."""
        if isinstance(tree, t.Block):
            return t.Block(
                tree.span, [new for old in tree.statements for new in self._statement(old, within)]
            )
        tree = with_children(tree, lambda child: self.spelt(child, within))
        match tree:
            case t.Use(word=words.Function() | words.Noun() as word) if self._may_spell(word, within):
                body = substituted(word.body, _arguments(tree))
                return self.spelt(body, (*within, word)) if self._has_room(body) else tree
            case t.Selector():
                return self._selector(tree, within)
        return tree

    def _statement(self, statement: t.Statement, within: tuple[words.Word, ...]) -> list[t.Statement]:
        """A verb's arguments become lets, since the verb may change what they read."""
        statement = with_children(statement, lambda child: self.spelt(child, within))
        if not (isinstance(statement, t.Call) and isinstance(verb := statement.word, words.Verb)):
            return [statement]
        if not (self._may_spell(verb, within) and self._has_room(verb.body)):
            return [statement]
        lets: list[t.Statement] = [t.Let(statement.span, *bound) for bound in _arguments(statement).items()]
        return lets + [new for old in verb.body.statements for new in self._statement(old, (*within, verb))]

    def _selector(self, selector: t.Selector, within: tuple[words.Word, ...]) -> t.Expr:
        for adjective in selector.adjectives:
            if isinstance(adjective, words.Adjective) and self._may_spell(adjective, within):
                others = [each for each in selector.adjectives if each is not adjective]
                rest = self._selector(
                    t.Selector(selector.span, selector.type, others, selector.noun, False), within
                )
                body = self.spelt(adjective.body, (*within, adjective))
                assert isinstance(body, t.Expr)
                if body.type is types.CONDITION:
                    return t.Where(selector.span, selector.type, rest, adjective.it, body)
                return t.Binary(selector.span, selector.type, "intersection", rest, body)
        return selector

    def _may_spell(self, word: words.Word, within: tuple[words.Word, ...]) -> bool:
        is_recursive = word in within or word is self.situation.word
        return self.room > 0 and not is_recursive and not self.situation.vocabulary.is_called(word)

    def _has_room(self, body: t.Tree) -> bool:
        self.room -= size(body)
        return self.room > 0


def _arguments(use: t.Use | t.Call) -> dict[t.Var, t.Expr]:
    given = {param: use.args.get(param) or param.default for param in use.word.params}
    return {param: value for param, value in given.items() if value}
