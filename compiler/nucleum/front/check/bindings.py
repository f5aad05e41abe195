"""The local names of one word, where a shipped pack and an author have both written in it.

A later name hides an earlier one, and any word. But one that the shipped word has come to bind since the
first release hides nothing of the author's, nor does theirs hide it.
"""

from collections.abc import Collection, Iterable
from dataclasses import replace

from nucleum.front.check.scope import Scope
from nucleum.front.merge import first_release
from nucleum.front.merge.merged import Merged
from nucleum.model import tree as t
from nucleum.model.provenance import Origin
from nucleum.model.words import Word


class Bindings:
    def __init__(self, word: Word, scope: Scope) -> None:
        """It starts from the scope's names, which are the word's parameters."""
        self._word, self._merged = word, scope.world.merged
        self._is_shipped: dict[t.Var, bool] = {}
        takes = self._merged.body(word.entry).mapping("takes")
        for var in scope.vars.values():
            self.note([var], takes[var.name].origin if var.name in takes else word.entry.origin)

    def note(self, vars: Iterable[t.Var], origin: Origin) -> None:
        """Those that have not been noted yet were bound by a text there."""
        for var in vars:
            self._is_shipped.setdefault(var, self._merged.is_official(origin.pack))

    def for_text(self, scope: Scope) -> Scope:
        """With the names that its text is to see."""
        is_shipped = self._merged.is_official(scope.text.origin.pack)
        vars: dict[str, t.Var] = {}
        for var, side in self._is_shipped.items():
            hidden = vars.get(var.name)
            if hidden:
                hides_own = self._is_shipped[hidden] == is_shipped
            else:
                hides_own = scope.world.names.is_an_authors(var.name, scope.text.origin)
            if side == is_shipped or not hides_own or not _is_late(var, self._word, self._merged):
                vars[var.name] = var
        return replace(scope, vars=vars)


def handed_on(word: Word, given: Collection[t.Var], scope: Scope) -> list[t.Var]:
    """The late parameters that an author's `instead` leaves out when it calls the usual verb."""
    merged = scope.world.merged
    if merged.is_official(scope.text.origin.pack):
        return []
    left_out = [param for param in word.params if param not in given and scope.vars.get(param.name) is param]
    takes = merged.body(word.entry).mapping("takes")
    shipped = [
        each for each in left_out if each.name in takes and merged.is_official(takes[each.name].origin.pack)
    ]
    return [param for param in shipped if _is_late(param, word, merged)]


def _is_late(var: t.Var, word: Word, merged: Merged) -> bool:
    is_released = merged.is_official(word.entry.origin.pack) and first_release.had_path(word.path)
    return is_released and not first_release.had_name(var.name, word.path)
