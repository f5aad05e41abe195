"""The notation for a field or parameter: `number = 0`, `set of city`, `parts of end`."""

import re
from dataclasses import dataclass

WRITTEN_IN_THE_LANGUAGE = ("number", "condition", "effect", "action")

_NOTATION = re.compile(r"\s*(?:(set|list|parts)\s+of\s+)?(\w+)\s*(?:=\s*(\S.*))?", re.DOTALL)


@dataclass(frozen=True)
class Signature:
    container: str | None
    """`set`, `list`, `parts`, or None for one value."""
    element: str
    """One of `WRITTEN_IN_THE_LANGUAGE`, `flag`, or a noun."""
    default_at: int | None
    """Where the default value starts in the text."""

    @property
    def required(self) -> bool:
        return self.default_at is None and self.container is None and self.element != "flag"


def read_signature(text: str) -> Signature | None:
    match = _NOTATION.fullmatch(text)
    return Signature(match[1], match[2], match.start(3) if match[3] else None) if match else None
