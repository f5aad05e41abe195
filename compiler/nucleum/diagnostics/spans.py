"""Source files and stretches of them."""

import re
from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple


@dataclass(eq=False)
class SourceFile:
    path: str
    """The path as the author would type it. For messages only."""
    label: str
    """`pack/file.yaml`, the same on every machine. For generated output."""
    text: str = field(repr=False)

    @cached_property
    def line_starts(self) -> list[int]:
        return [0, *(found.end() for found in re.finditer("\n", self.text))]


class Span(NamedTuple):
    """The characters `start` up to `end` of a file. Lines and columns count from 1."""

    file: SourceFile
    start: int
    end: int

    @property
    def line(self) -> int:
        return bisect_right(self.file.line_starts, self.start)

    @property
    def text(self) -> str:
        return self.file.text[self.start : self.end]

    @property
    def citation(self) -> str:
        """Its file and line, the same on every machine."""
        return f"{self.file.label}:{self.line}"

    @property
    def column(self) -> int:
        return self.start - self.file.text.rfind("\n", 0, self.start)
