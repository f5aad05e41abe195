"""Lark's parser, with its tables and the trees that it has made kept from run to run."""

import io
from functools import cache
from importlib.resources import files
from typing import Any, Literal

from lark import Lark, ParseTree, Token, Tree

from nucleum import limits
from nucleum.front import cache as kept
from nucleum.front.syntax import contextual

Start = Literal["block", "expr"]

_CODE = ("nucleum.front.syntax", "nucleum.limits")
_trees = kept.Memo("trees", *_CODE)


@cache
def parser() -> Lark:
    key = f"tables-{kept.code_digest(*_CODE)}"
    if stored := kept.read(key):
        return Lark.load(io.BytesIO(stored))
    grammar = (files("nucleum.front.syntax") / "grammar.lark").read_text(encoding="utf-8")
    built = Lark(grammar, parser="lalr", lexer="basic", start=["block", "expr"], propagate_positions=True)
    tables = io.BytesIO()
    built.save(tables)
    kept.write(key, tables.getvalue())
    return built


@cache
def keywords() -> frozenset[str]:
    def of_the_grammar() -> list[str]:
        return [each.pattern.value for each in parser().terminals if each.pattern.value.isalpha()]

    return frozenset(_trees.answer("keywords", of_the_grammar))


def tree_of(text: str, start: Start, ids: tuple[str, ...] = ()) -> ParseTree | None:
    """None if it nests too deeply. Raises Lark's errors. The hyphens of `ids` are no minus signs.

    A fresh tree goes through its stored form too, so that it cannot differ from a remembered one.
    """

    def parsed() -> object:
        tree = contextual.parsed(parser(), text, start, ids)
        return False if _is_too_deep(tree) else _stored(tree, text)

    stored = _trees.answer((text, start, *ids), parsed)
    return _restored(stored) if stored else None


def _is_too_deep(tree: ParseTree) -> bool:
    level = [tree]
    for _ in range(limits.EXPRESSION_DEPTH):
        level = [child for node in level for child in node.children if isinstance(child, Tree)]
    return bool(level)


def _stored(node: ParseTree | Token | None, text: str) -> object:
    """A name, where it starts and ends, and then a token's text or a tree's children."""
    if node is None:
        return None
    if isinstance(node, Token):
        return str(node.type), node.start_pos, node.end_pos, text[node.start_pos : node.end_pos]
    start, end = (0, 0) if node.meta.empty else (node.meta.start_pos, node.meta.end_pos)
    return str(node.data), start, end, [_stored(child, text) for child in node.children]


def _restored(stored: Any) -> Any:
    name, start, end, inside = stored
    if isinstance(inside, str):
        return Token(name, inside, start, end_pos=end)
    tree = Tree(name, [child and _restored(child) for child in inside])
    meta = tree.meta
    meta.start_pos, meta.end_pos, meta.empty = start, end, False
    return tree
