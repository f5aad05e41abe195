"""`patch`, `add` and `remove`."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from nucleum.diagnostics import Problems, Span, did_you_mean, one_of
from nucleum.front.load.elsewhere import shipped_owner
from nucleum.front.load.nodes import Mapping, Node, Scalar, Sequence, children, plain
from nucleum.front.merge import first_release, latecomers
from nucleum.front.merge.clashes import report_clash
from nucleum.front.merge.layers import Layer
from nucleum.front.merge.merged import SHORT_FORMS, Merged, WrittenChange, WrittenEntry
from nucleum.model.provenance import SOURCES, Origin, Provenance


@dataclass
class Path:
    steps: list[str]
    spans: list[Span]

    @staticmethod
    def written(text: str, span: Span, origin: Origin) -> "Path":
        path, scalar, start = Path([], []), Scalar(text, span, origin), 0
        for step in text.split("."):
            path.steps.append(step.strip())
            path.spans.append(scalar.locate(start, start + len(step)))
            start += len(step) + 1
        return path

    def __add__(self, other: "Path") -> "Path":
        return Path(self.steps + other.steps, self.spans + other.spans)


@dataclass
class Target:
    """The place that a path leads to: `key` within `parent`, which need not hold it yet."""

    entry: WrittenEntry
    parent: Node
    key: str


class Changes:
    def __init__(self, merged: Merged, problems: Problems) -> None:
        self.merged, self.problems = merged, problems
        self.pack = ""
        self.follows: dict[Node, str] = {}
        """For each value inserted `after` a key, that key."""

    def apply(self, layer: Layer, declare: Callable[[], None]) -> None:
        """Whole entries go first, so that a pack can remove one and declare its own under that id."""
        self.pack = layer.pack
        self._removals(layer, whole_entries=True)
        declare()
        for path, value in _directives(layer, "add"):
            self._add(path, value)
        for path, value in _directives(layer, "patch"):
            self._patch(path, value)
        self._removals(layer, whole_entries=False)

    def _patch(self, path: Path, value: Node) -> None:
        if isinstance(value, Mapping) and value.items:
            # Nesting is another way to write the dots.
            for key, inner in value.items.items():
                if key not in ("source", "sources"):
                    self._patch(path + Path.written(key, value.keys[key], value.origin), inner)
            return
        path = self._meant(path, value.origin)
        if len(path.steps) > 2 and path.steps[-1] == "source":
            self._vouch(path, value)
            return
        if len(path.steps) == 2 and path.steps[0] in SHORT_FORMS:
            path += Path([SHORT_FORMS[path.steps[0]]], path.spans[-1:])
        target = self._existing(path, "patch", value.origin)
        if target and self._record(target.entry, "patch", path, value.origin, value):
            if isinstance(target.parent, Sequence):
                target.parent.items[int(target.key) - 1] = value
            elif isinstance(target.parent, Mapping):
                target.parent.put(target.key, path.spans[-1], value)

    def _vouch(self, path: Path, source: Node) -> None:
        """Sets the source of a whole entry or part."""
        if not isinstance(source, Scalar) or source.text not in SOURCES:
            self.problems.error("E0112", "this is no source", source.span, one_of("", SOURCES))
        elif target := self._follow(path, "patch", source.origin):
            self._record(target.entry, "patch", path, source.origin, source)
            pending = [target.parent]
            while pending:
                node = pending.pop()
                node.origin = node.origin.credited(source.text)
                pending += children(node).values()

    def _add(self, path: Path, written: Node) -> None:
        path = self._meant(path, written.origin)
        target = self._follow(path, "add", written.origin)
        if target is None:
            return
        entry, value = target.entry, _placement(written, path)[2]
        if value and latecomers.may_overwrite(entry, target.parent, path.steps, written.origin, self.merged):
            self._overwrite(path, value)
            return
        if value:
            latecomers.part_namesakes(entry, path.steps, written.origin, self.merged)
            path = self._meant(path, written.origin)
        self._insert(Target(entry, target.parent, path.steps[-1]), path, written)
        if path.steps[2] == "takes" and not self.merged.is_official(self.pack):
            latecomers.put_late_parameters_last(entry, self.merged)

    def _meant(self, path: Path, origin: Origin) -> Path:
        return Path(latecomers.as_meant(path.steps, origin, self.merged), path.spans)

    def _overwrite(self, path: Path, value: Node) -> None:
        if isinstance(value, Mapping):
            for key, inner in value.items.items():
                self._add(path + Path([key], [value.keys[key]]), inner)
        else:
            self._patch(path, value)

    def _insert(self, target: Target, path: Path, written: Node) -> None:
        parent, key = target.parent, target.key
        side, anchor, value = _placement(written, path)
        if isinstance(parent, Sequence) and key.isdecimal() and 1 <= int(key) <= len(parent.items) + 1:
            self._record(target.entry, "add", path, written.origin, None)
            parent.items.insert(int(key) - 1, written)
        elif not isinstance(parent, Mapping):
            self.problems.error("E0504", f'nothing called "{key}" can be added here', path.spans[-1])
        elif anchor and (anchor.text == key or anchor.text not in parent.items):
            hint = one_of(anchor.text, [other for other in parent.items if other != key])
            self.problems.error("E0504", f'there is no "{anchor.text}" to go {side}', anchor.span, hint)
        elif value and key in parent.items:
            there = Provenance(parent.keys[key], parent.items[key].origin)
            added = Provenance(path.spans[-1], written.origin)
            report_clash(".".join(path.steps), there, added, self.merged, self.problems)
        elif value is None and key not in parent.items:
            self.problems.error("E0504", f'"{key}" needs a value under "do" or "is"', path.spans[-1])
        else:
            value = value or parent.items[key]
            if self._record(target.entry, "add", path, written.origin, value):
                parent.put(key, path.spans[-1], value)
                if anchor:
                    self._move(parent, key, side, anchor.text)

    def _move(self, parent: Mapping, key: str, side: str, anchor: str) -> None:
        order = [other for other in parent.items if other != key]
        at = order.index(anchor)
        if side == "after":
            # Behind whatever earlier packs put there.
            passed = {anchor}
            at += 1
            while at < len(order) and self.follows.get(parent.items[order[at]]) in passed:
                passed.add(order[at])
                at += 1
            self.follows[parent.items[key]] = anchor
        order.insert(at, key)
        parent.items = {name: parent.items[name] for name in order}

    def _removals(self, layer: Layer, whole_entries: bool) -> None:
        nodes = [node for block in layer.blocks for node in block.scalars("remove")]
        paths = [(Path.written(node.text, node.span, node.origin), node.origin) for node in nodes]
        # All are looked up first, since removing an item of a list renumbers the rest.
        doomed: list[tuple[Node, Node]] = []
        for written, origin in paths:
            path = self._meant(written, origin)
            if whole_entries and len(path.steps) <= 2:
                self._remove_entry(path, origin)
            elif not whole_entries and len(path.steps) > 2:
                target = self._existing(path, "remove", origin)
                if target and self._record(target.entry, "remove", path, origin, None):
                    doomed.append((target.parent, children(target.parent)[target.key]))
        for parent, node in doomed:
            if isinstance(parent, Sequence):
                parent.items = [item for item in parent.items if item is not node]
            elif isinstance(parent, Mapping):
                parent.items = {key: item for key, item in parent.items.items() if item is not node}

    def _remove_entry(self, path: Path, origin: Origin) -> None:
        entry = self._entry(path, "remove", origin)
        if entry and self._record(entry, "remove", path, origin, None):
            self.merged.drop(entry)
            self.merged.removed.append(entry)

    def _entry(self, path: Path, operation: str, origin: Origin) -> WrittenEntry | None:
        if len(path.steps) < 2:
            self.problems.error(
                "E0502", f"to {operation}, name a section and an id", path.spans[0], "section.id"
            )
            return None
        section, id = path.steps[:2]
        if entry := self.merged.find(section, id, origin.sees):
            return entry
        removed = next((e for e in self.merged.removed if (e.section, e.id) == (section, id)), None)
        if removed:
            self._report_removed(removed.changes[-1], operation, path, 1)
        elif self.merged.whole and not self._is_gone(path, operation, origin):
            self._report_missing(path, origin)
        return None

    def _is_gone(self, path: Path, operation: str, origin: Origin) -> bool:
        """Whether its author could name it in the first release. The change is then passed over."""
        name = ".".join(path.steps)
        is_gone = first_release.offered(name, origin.sees)
        if is_gone and operation != "remove":
            message = f'"{name}" is no longer shipped, so this does nothing'
            self.problems.warn("E0502", message, path.spans[-1], "delete it")
        return is_gone

    def _report_missing(self, path: Path, origin: Origin) -> None:
        section, id = path.steps[:2]
        seen = [entry.id for entry in self.merged.entries(section) if entry.origin.pack in origin.sees]
        name, span = (id, path.spans[1]) if seen else (section, path.spans[0])
        hint = one_of(name, seen or self.merged.sections)
        unseen = (entry.origin.pack for entry in self.merged.entries(section) if entry.id == id)
        if owner := next(unseen, None) or shipped_owner(name, origin.sees):
            hint = f'it comes from the pack {owner}: add that to "requires"'
        message = f'{section} has no entry called "{id}"' if seen else f'no section is called "{section}"'
        self.problems.error("E0502", message, span, hint)

    def _report_removed(self, removal: WrittenChange, operation: str, path: Path, index: int) -> None:
        if operation != "remove" and not self._corrects(self.pack):
            name = ".".join(path.steps[: index + 1])
            message = f'{removal.origin.pack} removes "{name}", so {self.pack} cannot change it'
            self.problems.error("E0503", message, path.spans[index], also=(removal.span, "removed here"))

    def _follow(self, path: Path, operation: str, origin: Origin) -> Target | None:
        entry = self._entry(path, operation, origin)
        if entry is None:
            return None
        if len(path.steps) < 3:
            hint = one_of("", [f"{entry.path}.{key}" for key in entry.body.items])
            self.problems.error("E0502", f"to {operation}, name a field of {entry.id}", path.spans[-1], hint)
            return None
        node: Node = entry.body
        for index, step in enumerate(path.steps[2:-1], 2):
            if operation == "add" and isinstance(node, Mapping) and index == 2 and step not in node.items:
                node.put(step, path.spans[index], Mapping({}, {}, path.spans[index], origin))
            if step not in children(node):
                self._report_no_field(Target(entry, node, step), operation, path, index, origin)
                return None
            node = children(node)[step]
        return Target(entry, node, path.steps[-1])

    def _existing(self, path: Path, operation: str, origin: Origin) -> Target | None:
        target = self._follow(path, operation, origin)
        if target and target.key not in children(target.parent):
            self._report_no_field(target, operation, path, len(path.steps) - 1, origin)
            return None
        return target

    def _report_no_field(
        self, target: Target, operation: str, path: Path, index: int, origin: Origin
    ) -> None:
        field = tuple(path.steps[2 : index + 1])
        if removal := next((c for c in target.entry.changes if c.path == field), None):
            self._report_removed(removal, operation, path, index)
            return
        if self.merged.is_official(target.parent.origin.pack) and self._is_gone(path, operation, origin):
            return
        known = list(children(target.parent))
        hint = (
            did_you_mean(target.key, known) or f'it has: {", ".join(known) or "none"}; a new one takes "add"'
        )
        message = f'{".".join(path.steps[:index])} has no field "{target.key}" to {operation}'
        self.problems.error("E0502", message, path.spans[index], hint)

    def _corrects(self, id: str) -> bool:
        """Such a pack counts as a part of those that it requires, which others may go on to change."""
        return any(pack.id == id and pack.header.flag("corrects") for pack in self.merged.packs)

    def _record(
        self, entry: WrittenEntry, operation: str, path: Path, origin: Origin, value: Node | None
    ) -> bool:
        """Notes a change, unless it clashes with one that its author could not have known of."""
        change = WrittenChange(origin, operation, tuple(path.steps[2:]), path.spans[-1], value)
        for earlier in entry.changes:
            built_upon = self._corrects(earlier.origin.pack) and not self._corrects(origin.pack)
            if not built_upon and _clash(earlier, change):
                packs = dict.fromkeys([earlier.origin.pack, origin.pack])
                name = ".".join(path.steps)
                if len(packs) == 1:
                    message, hint = f'"{name}" is changed twice', "keep one"
                else:
                    message = f'{" and ".join(packs)} both change "{name}", in different ways'
                    hint = "leave one out, or make one require the other"
                self.problems.error("E0503", message, change.span, hint, (earlier.span, "also changed here"))
                return False
        entry.changes.append(change)
        return True


def _clash(earlier: WrittenChange, later: WrittenChange) -> bool:
    """Whether they change one field, or a field and something inside it, and cannot both be meant.

    A pack may override the packs that it sees. Two that agree do not clash.
    """
    if any(one != other for one, other in zip(earlier.path, later.path, strict=False)):
        return False
    same_value = (earlier.value and plain(earlier.value)) == (later.value and plain(later.value))
    if earlier.operation == later.operation and (same_value or later.operation == "remove"):
        return False
    if (earlier.origin.pack, earlier.origin.sees) == (later.origin.pack, later.origin.sees):
        return earlier.operation == later.operation == "patch"
    return earlier.origin.pack not in later.origin.sees


def _directives(layer: Layer, key: str) -> Iterator[tuple[Path, Node]]:
    """In the order written within a file. Files go by their first path, so their names change nothing."""
    mappings = [node for block in layer.blocks if isinstance(node := block.items.get(key), Mapping)]
    for mapping in sorted(mappings, key=lambda mapping: list(mapping.items)):
        for text, value in mapping.items.items():
            yield Path.written(text, mapping.keys[text], value.origin), value


def _placement(written: Node, path: Path) -> tuple[str, Scalar | None, Node | None]:
    """Splits `{after: income, do: …}`. With no value, what is there already is moved."""
    if isinstance(written, Mapping) and written.items.keys() <= {"before", "after", "do", "is", "source"}:
        for side in ("before", "after"):
            if anchor := written.scalar(side):
                return side, anchor, written.items.get("do") or written.items.get("is")
        is_in_a_list = len(path.steps) == 4 and path.steps[2] in ("steps", "options", "prefer")
        if is_in_a_list and (value := written.items.get("do") or written.items.get("is")):
            return "", None, value
    return "", None, written
