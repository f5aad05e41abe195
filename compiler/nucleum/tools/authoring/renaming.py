"""Giving a component another id, wherever its own pack mentions it."""

import re
from collections.abc import Iterator
from functools import partial

from nucleum.model.components import Component
from nucleum.tools.authoring import splicing
from nucleum.tools.authoring.directives import Spot
from nucleum.tools.authoring.outline import Keys, Sort, outline
from nucleum.tools.authoring.revision import Revision

_NOT_RULES = {"format", "id", "name", "requires", "source", "sources", "ruling", "text", "icons"}


def rename(revision: Revision, home: Spot, component: Component, id: str) -> None:
    """Comments and prose are left alone."""
    mention = re.compile(rf"(?<![\w-]){re.escape(component.id)}(?![\w-])")
    for file in revision.files:
        for keys, value in _rules_in(revision.text(file)):
            if mention.search(value):
                revision.put(file, keys, mention.sub(id, value))
        # The last first, so that the way to each is still as it was found.
        for keys in reversed(list(_keys_naming(revision.text(file), component, mention))):
            name = mention.sub(id, str(keys[-1]))
            if Spot(file, keys) != home:
                revision.edit(file, partial(splicing.rename, keys=keys, name=name))
    name = mention.sub(id, str(home.keys[-1]))
    revision.edit(home.file, partial(splicing.rename, keys=home.keys, name=name))


def _rules_in(text: str) -> Iterator[tuple[Keys, str]]:
    for keys, _, value in outline(text).walk():
        if value.sort is Sort.TEXT and _NOT_RULES.isdisjoint(_steps(keys)):
            yield keys, value.text


def _keys_naming(text: str, component: Component, mention: re.Pattern[str]) -> Iterator[Keys]:
    """Those that hold its path, as a patch or a translation does, and the parts that are its namesakes."""
    for keys, key, _ in outline(text).walk():
        if key and mention.search(key.text):
            steps = _steps(keys)
            has_its_path = f".{component.path}." in f".{'.'.join(steps)}."
            is_namesake = len(steps) > 3 and steps[-1] == component.id and "text" not in steps
            if has_its_path or (is_namesake and "listed_by" in component.kind.entry.written):
                yield keys


def _steps(keys: Keys) -> list[str]:
    return ".".join(map(str, keys)).split(".")
