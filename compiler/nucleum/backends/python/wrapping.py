"""Laying out a line of Python: without needless brackets, and broken to fit a screen."""

import ast
import io
import textwrap
import tokenize
from dataclasses import dataclass

from nucleum.backends.python.source import Line

WIDTH = 110
INDENT = "    "

_BREAKS = (
    {","},
    {"for"},
    {"if", "else"},
    {"or"},
    {"and"},
    {"==", "<", "<=", ">", ">="},
    {"|"},
    {"&"},
    {"+", "-"},
)
"""Where to break, from the loosest operators to the tightest."""


@dataclass
class _Piece:
    """A token, or a pair of brackets with the pieces inside."""

    text: str
    gap: str
    """The space before it."""
    inner: list["_Piece"]


def laid_out(line: Line) -> list[str]:
    indent = INDENT * line.depth
    expression = ast.unparse(ast.parse(f"({line.expression})", mode="eval")) if line.expression else ""
    whole = f"{indent}{line.lead}{expression}{line.trail}"
    if len(whole) <= WIDTH or not expression:
        return [whole]
    pieces = _pieces(expression)
    if not _is_one_call(pieces):
        pieces = [_Piece(f"({expression})", "", pieces)]
    return _opened(pieces, indent, line.lead, line.trail)


def _pieces(expression: str) -> list[_Piece]:
    levels: list[list[_Piece]] = [[]]
    starts: list[int] = []
    end = 0
    for token in tokenize.generate_tokens(io.StringIO(expression).readline):
        if not token.string.strip():
            continue
        gap, end = expression[end : token.start[1]], token.end[1]
        if token.type == tokenize.OP and token.string in ")]}":
            inner = levels.pop()
            levels[-1][-1].text, levels[-1][-1].inner = expression[starts.pop() : end], inner
            continue
        levels[-1].append(_Piece(token.string, gap, []))
        if token.type == tokenize.OP and token.string in "([{":
            levels.append([])
            starts.append(token.start[1])
    return levels[0]


def _is_one_call(pieces: list[_Piece]) -> bool:
    """Whether its own last brackets can be opened up, with little before them."""
    return bool(pieces[-1].inner) and not any(piece.gap for piece in pieces)


def _flat(pieces: list[_Piece]) -> str:
    return "".join(piece.gap + piece.text for piece in pieces).strip()


def _fitted(pieces: list[_Piece], indent: str, lead: str = "", trail: str = "") -> list[str]:
    """They stand inside brackets, so they may be broken anywhere."""
    if len(whole := f"{indent}{lead}{_flat(pieces)}{trail}") <= WIDTH:
        return [whole]
    for operators in _BREAKS if not lead else ():
        if len(runs := _split(pieces, operators)) > 1:
            return _filled(runs, indent, trail, packed="," in operators)
    if len(pieces) == 1 and pieces[0].text[0] in "'\"" and "\\" not in pieces[0].text:
        return _text_in_parts(pieces[0].text, indent, trail)
    return _opened(pieces, indent, lead, trail)


def _split(pieces: list[_Piece], operators: set[str]) -> list[list[_Piece]]:
    """A comma ends its run, and any other operator starts one."""
    runs: list[list[_Piece]] = [[]]
    for piece in pieces:
        if piece.text in operators and piece.text != "," and runs[-1]:
            runs.append([])
        runs[-1].append(piece)
        if piece.text == "," and "," in operators:
            runs.append([])
    return [run for run in runs if run]


def _filled(runs: list[list[_Piece]], indent: str, trail: str, packed: bool) -> list[str]:
    """A line for each run; if `packed`, short ones share a line."""
    lines: list[str] = []
    has_room = False
    for run in runs:
        fitted = _fitted(run, indent, trail=trail if run is runs[-1] else "")
        if has_room and len(fitted) == 1 and len(joined := f"{lines[-1]} {fitted[0].strip()}") <= WIDTH:
            lines[-1] = joined
        else:
            lines += fitted
        has_room = packed and len(fitted) == 1
    return lines


def _opened(pieces: list[_Piece], indent: str, lead: str, trail: str) -> list[str]:
    """With the contents of the longest brackets on lines of their own."""
    longest = max(range(len(pieces)), key=lambda at: len(pieces[at].text) if pieces[at].inner else 0)
    brackets = pieces[longest]
    if not brackets.inner:
        return [f"{indent}{lead}{_flat(pieces)}{trail}"]
    before = _flat(pieces[:longest]) + brackets.gap * bool(longest)
    after = "".join(piece.gap + piece.text for piece in pieces[longest + 1 :])
    return [
        f"{indent}{lead}{before}{brackets.text[0]}",
        *_fitted(brackets.inner, indent + INDENT),
        f"{indent}{brackets.text[-1]}{after}{trail}",
    ]


def _text_in_parts(literal: str, indent: str, trail: str) -> list[str]:
    quote, room = literal[0], max(20, WIDTH - len(indent) - len(trail) - 2)
    parts = textwrap.wrap(literal[1:-1], room, drop_whitespace=False, break_on_hyphens=False)
    lines = [f"{indent}{quote}{part}{quote}" for part in parts]
    return [*lines[:-1], lines[-1] + trail]
