"""Words that start a statement without being reserved, and ids that hold a hyphen.

A pack may call anything `take`. So the lexer reads it as a name, and it becomes a keyword only where a
statement starts and no verb of that name is being called.
"""

import re
from collections.abc import Collection

from lark import Lark, ParseTree, Token, UnexpectedToken

_TERMINALS = {"take": "TAKE", "return": "RETURN"}
_END_OF_STATEMENT = re.compile(r"\s*($|[;}]|(else|or)\b)")
HYPHENATED = re.compile(r"\b[^\W\d]\w*(?:-\w+)+")


def parsed(parser: Lark, text: str, start: str, ids: Collection[str]) -> ParseTree:
    """Each of the `ids` is read as one name. In the tree, its hyphens have become underscores."""
    text = HYPHENATED.sub(lambda run: run[0].replace("-", "_") if run[0] in ids else run[0], text)
    reading = parser.parse_interactive(text, start)
    token = None
    try:
        for token in reading.iter_parse():
            terminal = _TERMINALS.get(token)
            expected = reading.choices()  # type: ignore[no-untyped-call]
            if terminal and terminal in expected and not _is_called(token, text):
                token.type = terminal
        tree: ParseTree = reading.feed_eof(token)  # type: ignore[no-untyped-call]
    except UnexpectedToken as error:
        error.interactive_parser = reading  # It tells what could have stood there.
        raise
    return tree


def _is_called(word: Token, text: str) -> bool:
    """Whether one pair of brackets is all the rest of its statement."""
    rest = text[word.end_pos :].lstrip()
    if not rest.startswith("("):
        return False
    depth = 0
    for position, char in enumerate(rest, 1):
        depth += {"(": 1, ")": -1}.get(char, 0)
        if depth == 0:
            return bool(_END_OF_STATEMENT.match(rest, position))
    return True
