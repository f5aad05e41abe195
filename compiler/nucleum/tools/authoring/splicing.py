"""Changing one value of a YAML text, and leaving every other character as it is.

Each change is read back and compared with what was meant. So text that is written in a way not foreseen
here, or a value that others share through an anchor, is refused rather than damaged.
"""

import re
from collections.abc import Callable, Iterable
from textwrap import wrap
from typing import Any

import yaml

from nucleum.tools.authoring.outline import Keys, Sort, Stretch, at, data_of, outline, with_value
from nucleum.tools.authoring.spelling import entry_lines, inline, inner_lines, takes_lines

_WIDTH = 110
_LINE_END = re.compile(r"\r\n|\r|\n|\Z")


class CannotSplice(Exception):
    pass


def put(text: str, keys: Keys, value: Any) -> str:
    """None deletes. Of a list or mapping that is there already, only what differs is touched."""
    return _verified(text, lambda data: with_value(data, keys, value), lambda: _put(text, keys, value))


def rename(text: str, keys: Keys, name: str) -> str:
    """Gives a key another name, where it stands."""

    def meant(data: Any) -> Any:
        renamed = {name if key == keys[-1] else key: item for key, item in at(data, keys[:-1]).items()}
        return with_value(data, keys[:-1], renamed)

    def spliced() -> str:
        for way, key, _ in outline(text).walk():
            if key and way == keys:
                return text[: key.start] + inline(name, True) + text[key.end :]
        raise CannotSplice

    return _verified(text, meant, spliced)


def _verified(text: str, meant: Callable[[Any], Any], spliced: Callable[[], str]) -> str:
    try:
        wanted, changed = meant(data_of(text)), spliced()
        if _essence(data_of(changed)) == _essence(wanted):
            return changed
    except (yaml.YAMLError, RecursionError):
        pass
    raise CannotSplice


def _essence(value: Any) -> Any:
    """Whatever is empty is alike, and so is all space."""
    if isinstance(value, dict):
        return {key: _essence(item) for key, item in value.items()} or ""
    if isinstance(value, list):
        return [_essence(item) for item in value] or ""
    return " ".join(value.split())


def _put(text: str, keys: Keys, value: Any) -> str:
    data = data_of(text)
    old = at(data, keys)
    if old == value:
        return text
    splicer, parent, node = _Splicer(text), None, outline(text)
    wanted = with_value(data, keys, value)
    for depth, key in enumerate(keys):
        if node.sort not in (Sort.MAPPING, Sort.LIST):
            return splicer.replace(parent, node, at(wanted, keys[:depth]), depth)
        if (index := node.index(key)) is None:
            return splicer.append(node, key, at(wanted, keys[: depth + 1]), depth)
        parent, node = node, node.items[index]
    if parent and value is None:
        return splicer.delete(parent, node)
    if node.sort is Sort.MAPPING and isinstance(value, dict):
        return _put_mapping(text, keys, old, value)
    if node.sort is Sort.LIST and isinstance(value, list):
        return _put_list(text, keys, old, value)
    return splicer.replace(parent, node, value, len(keys))


def _put_mapping(text: str, keys: Keys, old: dict[str, Any], new: dict[str, Any]) -> str:
    for key in new | old:
        text = _put(text, (*keys, key), new.get(key))
    return text


def _put_list(text: str, keys: Keys, old: list[Any], new: list[Any]) -> str:
    """An item that stays keeps its own line, and so its comment."""
    kept = list(old)
    while len(kept) > len(new):
        gone = next((index for index, item in enumerate(new) if item != kept[index]), len(new))
        text = _put(text, (*keys, gone), None)
        del kept[gone]
    for index, item in enumerate(new):
        text = _put(text, (*keys, index), item)
    return text


class _Splicer:
    """Each method gives the whole text with one change. New lines end and indent as the text's own do."""

    def __init__(self, text: str) -> None:
        self.text = text
        first_end, first_indent = re.search(r"\r\n|\r|\n", text), re.search(r"[\r\n]( +)\w", text)
        self.newline = first_end[0] if first_end else "\n"
        self.step = len(first_indent[1]) if first_indent else 2

    def replace(self, parent: Stretch | None, old: Stretch, value: Any, depth: int) -> str:
        if parent is None:
            sections = (entry_lines(key, item, self.step, True) for key, item in value.items())
            return self._at_the_end(line for lines in sections for line in lines)
        if old.style in (">", "|") and isinstance(value, str) and value:
            return self._refilled(old, value)
        spelt = inline(value, parent.in_brackets)
        if parent.sort is Sort.LIST or parent.in_brackets:
            return self._spliced(old.start, old.end, " " * (old.start == old.end) + spelt)
        key = parent.keys[parent.items.index(old)]
        if old.start == old.end and takes_lines(value, depth == 1):
            return self._below(old.end, inner_lines(value, self.step), self._column(key.start) + self.step)
        if old.start == old.end or (old.items and not old.in_brackets):
            return self._spliced(self.text.index(":", key.end) + 1, old.end, f" {spelt}")
        return self._spliced(old.start, old.end, spelt)

    def append(self, parent: Stretch, key: str | int, value: Any, depth: int) -> str:
        if parent.in_brackets:
            spelt = inline(value, True) if isinstance(key, int) else inline({key: value})[1:-1]
            end = parent.items[-1].end if parent.items else parent.end - 1
            return self._spliced(end, end, ", " * bool(parent.items) + spelt)
        column = self._column(self._head(parent, 0))
        if isinstance(key, int):
            return self._below(parent.end, [f"- {inline(value)}"], column)
        lines = entry_lines(key, value, self.step, depth == 0)
        return self._below(parent.end, lines, column) if depth or column else self._at_the_end(lines)

    def delete(self, parent: Stretch, item: Stretch) -> str:
        """The comment that ends its line goes with it. Those above it stay."""
        index = parent.items.index(item)
        start, is_last = self._head(parent, index), item is parent.items[-1]
        line_start = start - self._column(start)
        if not parent.in_brackets and not self.text[line_start:start].strip():
            return self._spliced(line_start, self._line_end(item.end).end(), "")
        if not is_last:
            return self._spliced(start, self._head(parent, index + 1), "")
        if not parent.in_brackets:  # It is all that follows a dash.
            return self._spliced(start, item.end, "{}")
        if index and "#" not in self.text[parent.items[index - 1].end : start]:
            return self._spliced(parent.items[index - 1].end, item.end, "")
        return self.text[:start] + self.text[item.end :].removeprefix(",")

    def _refilled(self, old: Stretch, value: str) -> str:
        """Text under `>` or `|` stays there."""
        body = self._line_end(old.start).end()
        first = old.end - len(self.text[body : old.end].lstrip())
        indent = " " * self._column(first)
        width = _WIDTH - len(indent) if old.style == ">" else len(value)
        lines = wrap(value, width, break_long_words=False, break_on_hyphens=False)
        return self._spliced(first, old.end, (self.newline + indent).join(lines))

    def _head(self, parent: Stretch, index: int) -> int:
        """Where an item begins: at its key or dash, if it has one."""
        if parent.keys:
            return parent.keys[index].start
        start = parent.items[index].start
        return start if parent.in_brackets else self.text.rindex("-", 0, start)

    def _column(self, offset: int) -> int:
        return offset - max(self.text.rfind("\n", 0, offset), self.text.rfind("\r", 0, offset)) - 1

    def _line_end(self, offset: int) -> re.Match[str]:
        found = _LINE_END.search(self.text, offset)
        assert found
        return found

    def _below(self, offset: int, lines: Iterable[str], column: int) -> str:
        end = self._line_end(offset).start()
        return self._spliced(end, end, "".join(self.newline + " " * column + line for line in lines))

    def _at_the_end(self, lines: Iterable[str]) -> str:
        """After an empty line, as sections are set apart."""
        text = self.text
        while text and not text.endswith(self.newline * 2):
            text += self.newline
        return text + "".join(line + self.newline for line in lines)

    def _spliced(self, start: int, end: int, new: str) -> str:
        return self.text[:start] + new + self.text[end:]
