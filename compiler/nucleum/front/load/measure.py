"""Holding a file to the limits before anything is built from it."""

from dataclasses import dataclass

import yaml

from nucleum import limits
from nucleum.diagnostics import Problems, SourceFile, Span


@dataclass
class _Open:
    """A list or mapping whose end has not come yet."""

    anchor: str | None
    is_mapping: bool
    values_before: int
    children: int = 0


def is_within_limits(file: SourceFile, problems: Problems) -> bool:
    """Counts the parser's events, and stops at the first that is too many. Raises YAML's errors."""
    values, trail, anchored = 0, list[_Open](), dict[str | None, int]()
    for event in yaml.parse(file.text, yaml.CSafeLoader):
        if isinstance(event, yaml.CollectionEndEvent):
            closed = trail.pop()
            anchored[closed.anchor] = values - closed.values_before
        if not isinstance(event, yaml.NodeEvent):
            continue
        is_key = False
        if trail:
            is_key = trail[-1].is_mapping and trail[-1].children % 2 == 0
            trail[-1].children += 1
        if isinstance(event, yaml.CollectionStartEvent):
            trail.append(_Open(event.anchor, isinstance(event, yaml.MappingStartEvent), values))
        if not is_key:
            values += anchored.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        if values > limits.VALUES_IN_A_FILE:
            fault = f"by here, this file has more than {limits.VALUES_IN_A_FILE:,} values"
            hint = "an alias counts as all that it stands for; split the file, or repeat less"
        elif len(trail) > limits.YAML_DEPTH + 1:
            fault, hint = f"this is past the greatest depth, of {limits.YAML_DEPTH} levels", "nest less"
        else:
            continue
        at = event.start_mark.index if event.start_mark else 0
        problems.error("E0103", fault, Span(file, at, at + 1), hint)
        return False
    return True
