"""Source files and stretches of them."""

from dataclasses import dataclass, field


@dataclass(eq=False)
class SourceFile:
    path: str
    """The path as the author would type it. For messages only."""
    label: str
    """`pack/file.yaml`, the same on every machine. For generated output."""
    text: str = field(repr=False)


@dataclass(frozen=True)
class Span:
    """The characters `start` up to `end` of a file. Lines and columns count from 1."""

    file: SourceFile
    start: int
    end: int

    @property
    def line(self) -> int:
        return self.file.text.count("\n", 0, self.start) + 1

    @property
    def column(self) -> int:
        return self.start - self.file.text.rfind("\n", 0, self.start)
