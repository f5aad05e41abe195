"""Words that nothing uses."""

import re
from collections import Counter
from collections.abc import Iterator

from nucleum.diagnostics import Problems
from nucleum.front.load.nodes import Mapping, Node, Scalar, children
from nucleum.front.load.packs import Pack
from nucleum.front.merge.merged import Merged
from nucleum.model import Ruleset

_ONLY_DESCRIBE = ("text", "chapters", "aids", "icons", "symbols", "layouts", "name", "ruling")


def find_unused(ruleset: Ruleset, merged: Merged, packs: list[Pack], problems: Problems) -> None:
    """It goes by spelling, since a use may stand in a `with` block that this game leaves out."""
    uses = Counter(name for pack in packs for file in pack.files for name in _names(file))
    authors = {pack.id for pack in packs if not pack.header.flag("supporting")}
    for word in ruleset.words:
        own = [word.name, *_names(merged.body(word.entry))].count(word.name)
        is_used = uses[word.name] > own or "option_of" in word.entry.written
        if word.entry.origin.pack in authors and not is_used:
            hint = "use it in a rule, or remove it"
            problems.warn("E1103", f'nothing uses "{word.name}", so it has no effect', word.entry.span, hint)


def _names(node: Node) -> Iterator[str]:
    if isinstance(node, Scalar):
        yield from re.findall(r"\w+", node.text)
    for key, child in children(node).items():
        if key not in _ONLY_DESCRIBE:
            if isinstance(node, Mapping):
                yield from re.findall(r"\w+", key)
            yield from _names(child)
