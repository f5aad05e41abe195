"""Drawing a game. Text is never read as markup."""

from collections.abc import Iterable, Sequence
from typing import Any

from rich import box
from rich.columns import Columns
from rich.console import Console
from rich.table import Table
from rich.text import Text

from nucleum.apps.terminal.journal import Row
from nucleum.diagnostics.render import printable

_SHORT_CHOICE = 36
_ROLES = {"heading": ("▸ ", "bold"), "deed": ("· ", ""), "reason": ("  ", "dim")}


def _text(words: str, style: str = "") -> Text:
    return Text(printable(words), style)


class Screen:
    def __init__(self) -> None:
        self.console = Console(highlight=False)

    def say(self, words: str, style: str = "") -> None:
        self.console.print(_text(words, style))

    def lines(self, lines: Iterable[str], style: str = "") -> None:
        grid = Table.grid(padding=(0, 1))
        for line in lines:
            grid.add_row("·", _text(line, style))
        if grid.row_count:
            self.console.print(grid)

    def outline(self, rows: Iterable[Row]) -> None:
        for row in rows:
            sign, style = _ROLES[row.role]
            grid = Table.grid()
            grid.add_row("  " * row.depth + sign, _text(row.text, style))
            self.console.print(grid)

    def table(self, title: str, columns: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
        """Columns with nothing in them are left out."""
        used = [index for index in range(len(columns)) if any(row[index] for row in rows)]
        if not used:
            return
        headings = [title, *(columns[index] for index in used[1:])]
        table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, collapse_padding=True)
        for heading in headings:
            table.add_column(_text(heading, "bold cyan" if not table.columns else "bold"), overflow="fold")
        for row in rows:
            table.add_row(*(_text(row[index]) for index in used))
        self.console.print()
        self.console.print(table)

    def panel(self, panel: dict[str, Any]) -> None:
        self.table(panel["title"], panel["columns"], panel["rows"])

    def menu(self, prompt: str, labels: Sequence[str]) -> None:
        self.console.print()
        self.say(prompt, "bold")
        numbers = [Text(f"{number:>3}", "bold cyan") for number in range(1, len(labels) + 1)]
        if len(labels) > 8 and max(map(len, labels)) <= _SHORT_CHOICE:
            items = [
                Text.assemble(number, " ", _text(label))
                for number, label in zip(numbers, labels, strict=True)
            ]
            self.console.print(Columns(items, column_first=True))
            return
        grid = Table.grid(padding=(0, 1))
        for number, label in zip(numbers, labels, strict=True):
            grid.add_row(number, _text(label))
        self.console.print(grid)

    def ask(self, prompt: str = "") -> str:
        return input(f"{prompt}> ").strip()
