"""Which shipped pack a name comes from, for telling authors what they forgot to require."""

from collections.abc import Sequence
from functools import cache

from nucleum.diagnostics import Problems
from nucleum.front.load.nodes import Mapping, children
from nucleum.front.load.packs import open_pack, shipped

_NOT_NAMES = (
    "text",
    "scenarios",
    "chapters",
    "aids",
    "panels",
    "evaluation",
    "bots",
    "measures",
    "companion",
    "icons",
    "symbols",
    "layouts",
    "patch",
    "add",
    "with",
)


def shipped_owner(name: str, sees: Sequence[str]) -> str | None:
    """A shipped pack, other than those seen, that declares this word, section or id."""
    return next((id for id in shipped() if id not in sees and name in _names(id)), None)


@cache
def _names(id: str) -> set[str]:
    pack, names = open_pack(shipped()[id], Problems()), set[str]()
    for file in pack.files if pack else ():
        names.update(*(children(node) for section, node in file.items.items() if section not in _NOT_NAMES))
        names.update(
            kind.text("noun") for kind in file.mapping("kinds").values() if isinstance(kind, Mapping)
        )
    return {name for name in names if not name.startswith("_")}
