"""`nucleum sheet import`: the rows that differ from the packs, as a file of patches."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from nucleum.backends.text import Writer
from nucleum.diagnostics import Problem, Problems, did_you_mean
from nucleum.model.catalogues import ENGLISH
from nucleum.model.components import Component, Kind
from nucleum.pipeline import Compilation
from nucleum.tools.authoring.drafts import comment, in_one_line
from nucleum.tools.sheets.columns import ID, OWN, READS_AS, STAND_INS, Column, columns_of, row_id, stand_ins
from nucleum.tools.sheets.exporting import reads_as
from nucleum.tools.sheets.table import Table, folded

Values = dict[Column, Any]
Line = tuple[str, str]
"""Of YAML, with the cell that it comes from."""
_MOST_PARTS = 20


class Corrections:
    def __init__(self, table: Table, compilation: Compilation, kind: Kind, problems: Problems) -> None:
        self.table, self.kind, self.problems = table, kind, problems
        self.merged, self.writer = compilation.merged, Writer(compilation.ruleset, ENGLISH)
        self.columns = columns_of(kind, _MOST_PARTS)
        self.changed, self.added = 0, 0
        self._sections: dict[str, list[Line]] = defaultdict(list)
        self._check_headings()
        known, seen = {row_id(each).casefold(): each for each in kind.components}, dict[str, int]()
        for row in table.rows:
            id = table.cell(row, ID) or ""
            if not id or seen.setdefault(id.casefold(), row) != row:
                self._fault(
                    row, ID, f'"{id}" is in row {seen[id.casefold()]} too' if id else "this row has no id"
                )
            elif component := known.get(id.casefold()):
                self._correct(row, component)
            else:
                self._declare(row, id)
        self._lines = [(comment(f"Imported from {table.path.name}."), "")]
        for section, lines in self._sections.items():
            self._lines += [("", ""), (f"{section}:", ""), *lines]

    @property
    def text(self) -> str:
        return "".join(f"{line}\n" for line, _ in self._lines)

    def at_its_cell(self, problem: Problem) -> Problem:
        """A fault in `text`, told of the sheet."""
        assert problem.span
        found = problem.span.file.text[problem.span.start : problem.span.end].partition("\n")[0]
        notes = (f'at "{found}"',) * (found not in problem.message)
        place = self._lines[problem.span.line - 1][1]
        return replace(problem, message=f"{place}: {problem.message}", span=None, also=None, notes=notes)

    def _fault(self, row: int, heading: str, message: str) -> None:
        self.problems.error("E1202", f"{self.table.place(row, heading)}: {message}", None)

    def _check_headings(self) -> None:
        known = [*OWN, *(column.heading for column in self.columns)]
        for heading in self.table.headings:
            if heading and folded(heading) not in map(folded, known):
                message = f'{self.table.path}: {self.kind.section} have no field "{heading}"'
                if hint := did_you_mean(heading, [each for each in known if self.table.index(each) is None]):
                    self.problems.error("E1201", message, None, hint)
                else:
                    self.problems.warn("E1201", f"{message}, so that column is left out", None)

    def _typed(self, row: int, before: Values) -> Values:
        values = dict(before)
        for column in self.columns:
            if (cell := self.table.cell(row, column.heading)) is not None:
                try:
                    values[column] = column.value(cell)
                except ValueError as error:
                    self._fault(row, column.heading, str(error))
        return values

    def _declare(self, row: int, id: str) -> None:
        self.added += 1
        values = self._typed(row, {})
        self._put("add" if "." in id else self.kind.section, f"{in_one_line(id)}:", row, ID)
        for field in dict.fromkeys(column.path[0] for column in values):
            self._field("add" if "." in id else self.kind.section, f"  {field}", field, values, row)

    def _correct(self, row: int, component: Component) -> None:
        """A row that has been edited, or has had its stand-in cell cleared, is the owner's as a whole."""
        node = self.merged.node(component)
        before = {column: column.value(column.cell(node)) for column in self.columns}
        after = self._typed(row, before)
        edited = [column for column in self.columns if after[column] != before[column]]
        vouched = stand_ins(node, self.columns) and (self.table.cell(row, STAND_INS) or "").lower() in (
            "",
            "no",
        )
        if not edited and not (vouched and self.table.index(STAND_INS) is not None):
            if " ".join((self.table.cell(row, READS_AS) or "").split()) not in (
                "",
                " ".join(reads_as(component, self.writer).split()),
            ):
                message = f"{self.table.place(row, READS_AS)}: this column is only for reading"
                self.problems.warn("E1202", message, None, "make the change in the columns before it")
            return
        self.changed += 1
        self._put("patch", f"{component.path}.source: owner", row, ID)
        for field in dict.fromkeys(column.path[0] for column in edited):
            path, is_written = f"{component.path}.{field}", field in component.written
            column = next(each for each in edited if each.path[0] == field)
            if column.shape == "pairs" and is_written:
                self._pairs(path, before[column], after[column], row, field)
            elif any(value for each, value in after.items() if each.path[0] == field):
                self._field("patch" if is_written else "add", path, field, after, row)
            else:
                self._put("remove", f"- {path}", row, column.heading)

    def _pairs(
        self, path: str, before: dict[str, str], after: dict[str, str], row: int, heading: str
    ) -> None:
        for name in before | after:
            if name not in after:
                self._put("remove", f"- {path}.{name}", row, heading)
            elif after[name] != before.get(name):
                self._put(
                    "patch" if name in before else "add",
                    f"{path}.{name}: {in_one_line(after[name])}",
                    row,
                    heading,
                )

    def _field(self, section: str, key: str, field: str, values: Values, row: int) -> None:
        filled = {column: value for column, value in values.items() if column.path[0] == field and value}
        indent = re.sub(r"\S.*", "", key)
        for line, heading in _spelt(key, indent, filled):
            self._put(section, line, row, heading)

    def _put(self, section: str, line: str, row: int, heading: str) -> None:
        self._sections[section].append((f"  {line}", self.table.place(row, heading)))


def _spelt(key: str, indent: str, filled: Values) -> Iterator[tuple[str, str]]:
    """A line for each cell, so that a fault's line tells its cell."""
    part = None
    for column, value in filled.items():
        if len(column.path) == 1:
            yield f"{key}: {in_one_line(value)}", column.heading
            continue
        if part is None:
            yield f"{key}:", column.heading
        dash, part = "-" if column.path[1] != part else " ", column.path[1]
        yield f"{indent}  {dash} {column.path[2]}: {in_one_line(value)}", column.heading
