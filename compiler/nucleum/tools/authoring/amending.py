"""Adding, changing and removing components, as edits to an author's pack.

What the pack declares is changed where it stands. Anything else is patched: the pack's directives for a field
are made the least that turn the other packs' value into the one wanted, so they go when it is changed back.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

from nucleum.diagnostics import Problems
from nucleum.front.load.nodes import children, plain
from nucleum.front.load.packs import Pack
from nucleum.front.merge import merge
from nucleum.front.merge.merged import Merged
from nucleum.model.components import Component, Kind
from nucleum.pipeline import Compilation
from nucleum.tools.authoring.directives import Directives, Spot, Steps, as_list, steps_of
from nucleum.tools.authoring.forms import Values, questions_of, values_of, without_sources, written_data
from nucleum.tools.authoring.outline import Keys, at, with_value
from nucleum.tools.authoring.renaming import rename
from nucleum.tools.authoring.revision import Refused, Revision

_ID = re.compile(r"[^\W_][\w-]{0,79}")


def is_correction(pack: Pack) -> bool:
    return pack.header.flag("corrects")


def required_by(ids: Iterable[str], packs: list[Pack]) -> set[str]:
    """These, and all that they require at any remove."""
    found = set(ids)
    for pack in reversed(packs):
        if pack.id in found:
            found.update(pack.requires)
    return found


class Amendment:
    """Each method raises `Refused`, or changes `revision`. Whether the result compiles is not asked here."""

    def __init__(self, compilation: Compilation, pack: Pack) -> None:
        self.compilation, self.pack, self.revision = compilation, pack, Revision(pack)
        self._directives = Directives(self.revision, {each.id for each in compilation.packs})
        self._sees = required_by([pack.id], compilation.packs)

    def declares(self, component: Component) -> bool:
        return self._directives.declaration(steps_of(component.path)) is not None

    def patches(self, component: Component) -> bool:
        return bool(self._directives.within(steps_of(component.path)))

    def create(self, kind: Kind, within: str, id: str, values: Values) -> None:
        """`within` is the kind's section, or the path of a list of parts."""
        self._check_id(within, id)
        self._require(kind.entry.origin.pack)
        steps, values = steps_of(within), {name: _shortest(value) for name, value in values.items()}
        if len(steps) == 1:
            self.revision.put(self._file_for(kind, within), (within, id), values)
        elif home := self._directives.declaration(steps[:-1]):
            self.revision.put(home.file, (*home.keys, steps[-1], id), values)
        else:
            self._require(*(each.origin.pack for each in self.compilation.merged.called(*steps[:2])))
            self.revision.put(self._file_for(kind, "add"), ("add", f"{within}.{id}"), values)

    def change(self, component: Component, values: Values) -> None:
        questions = questions_of(component.kind, self.compilation.ruleset)
        steps, written = steps_of(component.path), written_data(self.compilation, component)
        before, home = values_of(questions, written), self._directives.declaration(steps)
        for name in values | before:
            if values.get(name) == before.get(name):
                continue
            if node := children(self.compilation.merged.node(component)).get(name):
                self._require(node.origin.pack)
            if home and not self._directives.within((*steps, name)):
                for keys, value in _changes((name,), written, before.get(name), values.get(name)):
                    written = with_value(written, keys, value)
                self._rewrite(Spot(home.file, (*home.keys, name)), written.get(name))
            else:
                unpatched = self._directives.value(home) if home else self._unpatched(steps)
                self._patch(component, name, unpatched, values_of(questions, unpatched), values)

    def vouch(self, component: Component) -> None:
        """Makes all of it the owner's."""
        if not self.declares(component):
            steps = (*steps_of(component.path), "source")
            self._restate(component, steps, {("patch", steps): "owner"})

    def rename(self, component: Component, id: str) -> None:
        home = self._directives.declaration(steps_of(component.path))
        if home is None:
            raise Refused("not_yours", component.id)
        self._check_id(component.path.rpartition(".")[0], id)
        rename(self.revision, home, component, id)

    def remove(self, component: Component) -> None:
        steps = steps_of(component.path)
        if home := self._directives.declaration(steps):
            is_inside_another = component.parent and "add" not in home.keys[-2:-1]
            self._directives.delete(home, keeping=len(home.keys) - 2 if is_inside_another else 0)
            self.restore(component.path)
        else:
            self._restate(component, steps, {("remove", steps): None})

    def restore(self, path: str) -> None:
        """Takes back the pack's changes to another's entry or part, its removal included."""
        self._directives.restate(steps_of(path), {}, Spot(self.revision.files[0], ()))

    def describe(self, name: str, requires: list[str]) -> None:
        head = self.revision.files[0]
        self.revision.put(head, ("name",), name)
        listed = as_list(self.revision.data(head).get("requires"))
        if set(listed) != set(requires):
            kept = [id for id in listed if id in requires]
            self.revision.put(head, ("requires",), list(dict.fromkeys([*kept, *requires])))

    def _rewrite(self, spot: Spot, value: Any) -> None:
        if value is None and self._directives.value(spot) is None:  # It comes by `<<`.
            raise Refused("intricate", spot.file)
        self.revision.put(spot.file, spot.keys, value)

    def _patch(self, component: Component, name: str, written: Any, before: Values, after: Values) -> None:
        """An owner's field is written whole, as a spreadsheet's is."""
        old, new = without_sources(before.get(name)), without_sources(after.get(name))
        if old == new:
            changes: list[tuple[Keys, Any]] = []
        elif is_correction(self.pack) and not isinstance(old, dict):
            changes = [((name,), _shortest(new))]
        else:
            changes = list(_changes((name,), written, before.get(name), after.get(name)))
        steps, wanted = steps_of(component.path), {}
        for keys, value in changes:
            operation = "remove" if value is None else "add" if at(written, keys) is None else "patch"
            inner = (key if isinstance(key, str) else str(key + 1) for key in keys)
            wanted[operation, (*steps, *inner)] = value
        self._restate(component, (*steps, name), wanted)

    def _restate(self, component: Component, steps: Steps, wanted: dict[tuple[str, Steps], Any]) -> None:
        self._require(component.entry.origin.pack, component.provenance.origin.pack)
        if earlier := self._directives.within(steps):
            block = earlier[0].block
        else:
            operation = next((operation for operation, _ in wanted), "patch")
            block = Spot(self._file_for(component.kind, operation), ())
        self._directives.restate(steps, wanted, block)

    def _unpatched(self, steps: Steps) -> Any:
        """As the other packs have it."""
        entries = self._without_the_pack.called(*steps[:2])
        data = at(plain(entries[0].body), steps[2:]) if entries else None
        if data is None:
            raise Refused("intricate", self.revision.files[0])
        return data

    @cached_property
    def _without_the_pack(self) -> Merged:
        packs = self.compilation.packs
        return merge(
            [each for each in packs if self.pack.id not in required_by([each.id], packs)], Problems()
        )

    def _file_for(self, kind: Kind, section: str) -> Path:
        """Corrections have a file for each kind. Anything else joins its like."""
        files = self.revision.files
        if is_correction(self.pack) and self.pack.path.is_dir():
            return self.pack.path / f"{kind.section}.yaml"
        return next((file for file in files if section in self.revision.data(file)), files[0])

    def _require(self, *ids: str) -> None:
        head = self.revision.files[0]
        for id in ids:
            if id not in self._sees:
                listed = as_list(self.revision.data(head).get("requires"))
                self.revision.put(head, ("requires",), [*listed, id])
                self._sees |= required_by([id], self.compilation.packs)

    def _check_id(self, within: str, id: str) -> None:
        if not _ID.fullmatch(id):
            raise Refused("bad_id", id)
        path = f"{within}.{id}"
        is_in_play = any(each.path == path for each in self.compilation.ruleset.components())
        if is_in_play or self._directives.declaration(steps_of(path)):
            raise Refused("taken", id)


def _changes(keys: Keys, written: Any, old: Any, new: Any) -> Iterator[tuple[Keys, Any]]:
    """The innermost values that differ, by their way within `written`. One that goes is None."""
    if old == new:
        return
    is_listed = isinstance(at(written, keys), list)
    if isinstance(old, dict) and isinstance(new, dict):
        for name in new | old:
            yield from _changes((*keys, name), written, old.get(name), new.get(name))
    elif is_listed and old and new and len(old) == len(new) and isinstance(new[0], dict):
        for index, part in enumerate(new):
            yield from _changes((*keys, index), written, old[index], part)
    else:
        yield keys, new if is_listed else _shortest(new)


def _shortest(value: Any) -> Any:
    """Blank parts are only counted."""
    return str(len(value)) if isinstance(value, list) and not any(value) else value
