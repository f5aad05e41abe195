"""Which of a pack's entries and branches its scenarios have run."""

from collections.abc import Iterable, Iterator
from textwrap import shorten

from nucleum.analysis import meaning_of
from nucleum.analysis.names import free_names
from nucleum.diagnostics import Span
from nucleum.front.load.packs import Pack
from nucleum.model import Ruleset, words
from nucleum.model import tree as t
from nucleum.model.written import all_trees


class Coverage:
    """It goes by spans, which stay the same from one rule set to another."""

    def __init__(self, packs: list[Pack]) -> None:
        self._files = {file.span.file for pack in packs if pack.named for file in pack.files}
        self._ran: set[Span] = set()

    def watched(self, ruleset: Ruleset) -> list[t.Tree]:
        return [_sign_of(part) for _, parts in self._entries(ruleset) for part in parts]

    def visited(self, trees: Iterable[t.Tree]) -> None:
        self._ran.update(tree.span for tree in trees)

    def report(self, ruleset: Ruleset) -> list[str]:
        total = ran = 0
        missed: dict[Span, str] = {}
        for path, parts in self._entries(ruleset):
            idle = [part for part in parts if _sign_of(part).span not in self._ran]
            total += len(parts)
            ran += len(parts) - len(idle)
            inside = {inner for part in idle for inner in part.walk() if inner is not part}
            for part in (part for part in idle if part not in inside):
                text = shorten(part.span.file.text[part.span.start : part.span.end], 60, placeholder=" …")
                missed[part.span] = path if part is parts[0] else f'a branch of {path}: "{text}"'
        places = sorted(missed, key=lambda span: (span.file.path, span.start))
        lines = [f"{span.file.path}:{span.line}: no scenario ran {missed[span]}" for span in places]
        return [*lines, f"Scenarios ran {ran} of {total} entries and branches."]

    def _entries(self, ruleset: Ruleset) -> Iterator[tuple[str, list[t.Tree]]]:
        """Each with its whole, then its branches. A plain figure is no rule to run."""
        meaning = meaning_of(ruleset)
        inlined = {adjective.body for adjective in ruleset.words_of(words.Adjective)}
        modifiers = {ability.body for word in ruleset.words for ability in word.abilities}
        for path, tree in all_trees(ruleset):
            is_constant = isinstance(tree, t.Expr) and meaning.effects(tree).is_fixed and not free_names(tree)
            is_figure = is_constant and tree not in modifiers
            if tree.span.file in self._files and tree not in inlined and not is_figure and _has_work(tree):
                yield path, [tree, *filter(_has_work, _branches(tree))]


def _has_work(tree: t.Tree) -> bool:
    return not isinstance(tree, t.Block) or bool(tree.statements)


def _branches(tree: t.Tree) -> Iterator[t.Tree]:
    if isinstance(tree, t.Can):
        return  # It is tested, and never run.
    for child in tree.children():
        if isinstance(child, t.Block) or (isinstance(tree, t.Conditional) and child is not tree.condition):
            yield child
        yield from _branches(child)


def _sign_of(part: t.Tree) -> t.Tree:
    """What runs if it does."""
    return part.statements[0] if isinstance(part, t.Block) else part
