"""`nucleum sheet import`: the rows that differ from the packs, as a file of patches."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from nucleum.backends.text import Writer
from nucleum.diagnostics import Problem, Problems
from nucleum.model.catalogues import ENGLISH
from nucleum.model.components import Component, Kind
from nucleum.pipeline import Compilation
from nucleum.tools.authoring.drafts import comment, in_one_line
from nucleum.tools.saves.rules_of import as_released
from nucleum.tools.sheets.columns import ID, READS_AS, Column, is_required
from nucleum.tools.sheets.exporting import reads_as
from nucleum.tools.sheets.rows import Row, RowReader, Values
from nucleum.tools.sheets.table import Table, visible

Line = tuple[str, str]
"""Of YAML, with the cell that it comes from."""


class Corrections:
    """Of one kind."""

    def __init__(self, tables: list[Table], compilation: Compilation, kind: Kind, problems: Problems) -> None:
        self.kind, self.problems = kind, problems
        self.writer = Writer(compilation.ruleset, ENGLISH)
        self.changed, self.added = 0, 0
        self.cleared: list[str] = []
        """The values that blank cells remove."""
        self._sections: dict[str, list[Line]] = defaultdict(list)
        reworded = []
        reader = RowReader(kind, compilation.merged, problems)
        for row in self._without_outdated(reader.rows(tables), reader, compilation):
            if row.component is None:
                self._declare(row)
            elif row.corrects:
                self._correct(row, row.component)
            elif self._is_reworded(row, row.component):
                reworded.append(row)
        if reworded:
            self._warn_of_rewording(reworded)
        self._lines = [(comment(f"Imported from {tables[0].path.name}."), "")]
        for section, lines in self._sections.items():
            self._lines += [("", ""), (f"{section}:", ""), *lines]

    @property
    def file_name(self) -> str:
        return f"{self.kind.section}.yaml"

    @property
    def text(self) -> str:
        return "".join(f"{line}\n" for line, _ in self._lines)

    def at_its_cell(self, problem: Problem) -> Problem:
        """A fault in `text`, told of the sheet."""
        assert problem.span
        found = problem.span.file.text[problem.span.start : problem.span.end].partition("\n")[0]
        notes = () if found in problem.message else (f'at "{found}"',)
        place = self._lines[problem.span.line - 1][1]
        return replace(problem, message=f"{place}: {problem.message}", span=None, also=None, notes=notes)

    def _without_outdated(self, rows: list[Row], reader: RowReader, compilation: Compilation) -> list[Row]:
        """A sheet from an earlier release is known by its wording. What we have changed since is no edit."""
        changed = [row for row in rows if row.corrects]
        if not changed or not any(row.component and self._is_reworded(row, row.component) for row in rows):
            return rows
        releases = list(as_released(compilation.packs))
        outdated = [row for row in changed if any(reader.is_as_in(row, each) for each in releases)]
        for row in outdated:
            message = f"{row.place(ID)}: {row.id} is as an earlier release had it, so it is left out"
            self.problems.warn("E1202", message, None, "if that was right, correct it in a new export")
        return [row for row in rows if row not in outdated]

    def _is_reworded(self, row: Row, component: Component) -> bool:
        typed = row.table.text(row.number, READS_AS).split()
        return bool(typed) and typed != visible(reads_as(component, self.writer)).split()

    def _warn_of_rewording(self, rows: list[Row]) -> None:
        """Once, since a sheet from an earlier release may word every row differently."""
        message = f"{rows[0].place(READS_AS)}: this column is only for reading"
        if rows[1:]:
            numbers = ", ".join(str(row.number) for row in rows[1:])
            message += f"; it differs from today's text in these rows too: {numbers}"
        self.problems.warn("E1202", message, None, "make any change in the columns before it")

    def _warn_if_hidden(self, row: Row) -> None:
        """A filter hides rows that were edited on purpose, so they count, but never unseen."""
        for heading in [column.heading for column in row.edited] or [ID]:
            if row.table.hides(row.number, heading):
                message = f"{row.place(heading)}: this is hidden, and its change to {row.id} is imported"
                self.problems.warn("E1202", message, None, "to leave a row out, delete it")
                return

    def _declare(self, row: Row) -> None:
        self.added += 1
        self._warn_if_hidden(row)
        section = "add" if "." in row.id else self.kind.section
        self._put(section, f"{in_one_line(row.id)}:", row, ID)
        for field in dict.fromkeys(column.path[0] for column in row.after):
            for line, heading in _spelt(field, _filled(row, field)):
                self._put(section, f"  {line}", row, heading)

    def _correct(self, row: Row, component: Component) -> None:
        """A row that has been edited, or has had its stand-in cell cleared, is the owner's as a whole."""
        self.changed += 1
        self._warn_if_hidden(row)
        self._put("patch", f"{component.path}.source: owner", row, ID)
        first_edits: dict[str, Column] = {}
        for column in row.edited:
            first_edits.setdefault(column.path[0], column)
            if not row.after[column]:
                self.cleared.append(f"{row.id} {column.heading}")
        for field, column in first_edits.items():
            path, is_written = f"{component.path}.{field}", field in component.written
            if column.shape == "pairs" and is_written:
                self._pairs(path, row, column)
            elif filled := _filled(row, field):
                for line, heading in _spelt(path, filled):
                    self._put("patch" if is_written else "add", line, row, heading)
            elif is_required(self.kind, field):
                message = f'{row.place(column.heading)}: {row.id} needs a "{field}", and this is blank'
                self.problems.error("E1202", message, None, "to leave a row as it was, delete the row")
            else:
                self._put("remove", f"- {path}", row, column.heading)

    def _pairs(self, path: str, row: Row, column: Column) -> None:
        before, after = row.before[column], row.after[column]
        for name in before | after:
            if name not in after:
                self._put("remove", f"- {path}.{name}", row, column.heading)
            elif after[name] != before.get(name):
                section = "patch" if name in before else "add"
                self._put(section, f"{path}.{name}: {in_one_line(after[name])}", row, column.heading)

    def _put(self, section: str, line: str, row: Row, heading: str) -> None:
        self._sections[section].append((f"  {line}", row.place(heading)))


def _filled(row: Row, field: str) -> Values:
    return {column: value for column, value in row.after.items() if column.path[0] == field and value}


def _spelt(key: str, filled: Values) -> Iterator[tuple[str, str]]:
    """A line for each cell, with its heading, so that a fault's line tells its cell."""
    last_part = None
    for column, value in filled.items():
        if len(column.path) == 1:
            yield f"{key}: {in_one_line(value)}", column.heading
            continue
        _, part, field = column.path
        if last_part is None:
            yield f"{key}:", column.heading
        dash = " " if part == last_part else "-"
        yield f"  {dash} {field}: {in_one_line(value)}", column.heading
        last_part = part
