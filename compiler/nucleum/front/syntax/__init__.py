"""Parsing the language. The checker reads Lark's trees as they are."""

import re
from functools import lru_cache

from lark import ParseTree, UnexpectedCharacters, UnexpectedToken

from nucleum.diagnostics import Problems, characters, did_you_mean
from nucleum.front.load.nodes import Scalar
from nucleum.front.syntax.contextual import HYPHENATED
from nucleum.front.syntax.parser import Start, keywords, parser, tree_of

__all__ = ["HYPHENATED", "STATEMENTS", "Start", "keywords", "parse"]

STATEMENTS = (
    "gain", "pay", "lose", "require", "let", "choose", "draw", "either", "may", "try", "if", "for", "repeat",
    "while", "as", "move", "set", "add", "announce", "resolve", "pass", "each", "take", "return",
)  # fmt: skip
_DESCRIPTIONS = {"NAME": "a name", "NUMBER": "a number", "$END": "the end"}
_SIGNS = {"&": "and", "|": "or"}


_parse = lru_cache(maxsize=16_384)(tree_of)


def parse(scalar: Scalar, start: Start, problems: Problems, ids: tuple[str, ...] = ()) -> ParseTree | None:
    try:
        if tree := _parse(scalar.text, start, ids):
            return tree
        problems.error("E0201", "this nests too deeply", scalar.span, "give a part of it a name of its own")
    except UnexpectedCharacters as error:
        _report_character(scalar, error.pos_in_stream or 0, problems)
    except UnexpectedToken as error:
        _report_token(scalar, start, error, problems)
    return None


def _report_character(scalar: Scalar, at: int, problems: Problems) -> None:
    char = scalar.text[at]
    if joined := re.compile(r"([0-9]+)(\w+)").match(scalar.text, at):
        span, hint = scalar.locate(*joined.span()), f'write "{joined[1]} {joined[2]}"'
        problems.error("E0201", "a space is needed after the number", span, hint)
        return
    if characters.first_impostor(char) is not None:
        hint = "leave the quotes out" if characters.is_quote(char) else characters.remedy(char)
        problems.error(
            "E0201", f"{characters.named(char)} has no meaning here", scalar.locate(at, at + 1), hint
        )
        return
    hint = f'write "{_SIGNS[char]}"' if char in _SIGNS else ""
    if char == ".":
        hint = "numbers are whole" if scalar.text[at + 1 : at + 2].isdecimal() else 'join statements with ";"'
    problems.error("E0201", f'"{char}" has no meaning here', scalar.locate(at, at + 1), hint)


def _report_token(scalar: Scalar, start: Start, error: UnexpectedToken, problems: Problems) -> None:
    token, accepts = error.token, set(error.accepts)
    ended = token.type == "$END"
    at = len(scalar.text) if ended else token.start_pos or 0
    before = re.search(r"(\w+)\s*$", scalar.text[:at])
    if accepts == {"LPAR"} and before:
        hint = _statement_hint(before[1])
        problems.error("E0201", f'"{before[1]}" is not a statement', scalar.locate(*before.span(1)), hint)
    elif ended:
        problems.error("E0201", "this stops too early", scalar.locate(at - 1, at), _expecting(accepts))
    else:
        hint = _expecting(accepts)
        if token.value in STATEMENTS and start == "expr" and at == 0:
            hint = "a number or a condition is needed here, and this starts an effect"
        elif token.value in STATEMENTS and "SEMICOLON" in accepts:
            hint = 'put ";" between two statements'
        elif token.value == "and" and "COMMA" in accepts:
            hint = 'put "," between amounts, and ";" between statements'
        elif token.value in ("where", "except") and "HOLDING" in accepts:
            hint = f'put brackets round the things, as in "per (city {token.value} …)"'
        elif token.value in ("+", "-", "*", "/") and "NAME" in accepts and "NUMBER" not in accepts:
            hint = f'put brackets round an amount that is worked out, as in "gain (n {token.value} 2) …"'
        elif token.value == "=":
            hint = 'to compare, write "is"'
        problems.error("E0201", f'"{token}" cannot stand here', scalar.locate(at, at + len(token)), hint)


def _statement_hint(word: str) -> str:
    for first in STATEMENTS:
        if word.startswith(first) and word.removeprefix(first) in STATEMENTS:
            return f'did you mean "{first} {word.removeprefix(first)}"?'
    return did_you_mean(word, STATEMENTS) or f'a verb takes brackets, as in "{word}()"'


def _expecting(accepts: set[str]) -> str:
    if "GAIN" in accepts and "MAY" not in accepts:
        return 'put { } round a branch of "either" that is not a verb, gain, pay or lose'
    if "GAIN" in accepts:
        return 'expected a statement, such as "gain …"'
    if "NUMBER" in accepts:
        return "expected a number or a name"
    if "PLUS" in accepts:
        # An expression can always go on, so only what would close it is worth naming.
        accepts = accepts & {
            "RPAR",
            "RBRACE",
            "RSQB",
            "THEN",
            "ELSE",
            "DO",
            "SEMICOLON",
            "$END",
        } or accepts & {"TO"}
    elif "NAME" in accepts:
        return "expected a name"
    signs = {t.name: f'"{t.pattern.value}"' for t in parser().terminals if t.pattern.type == "str"}
    names = sorted(filter(None, (_DESCRIPTIONS.get(name) or signs.get(name) for name in accepts)))
    return f"expected {' or '.join(names)}" if names else ""
