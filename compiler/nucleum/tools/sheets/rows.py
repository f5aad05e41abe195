"""The rows of one kind's tables, as values beside those that the packs have."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from nucleum.diagnostics import Problems, did_you_mean
from nucleum.front.load.nodes import Node
from nucleum.front.merge.merged import Merged
from nucleum.model.components import Component, Kind
from nucleum.model.truths import truth_of
from nucleum.tools.sheets.columns import ID, OWN, STAND_INS, Column, columns_of, row_id, stand_ins
from nucleum.tools.sheets.table import Table, folded

Values = dict[Column, Any]
_MOST_PARTS = 20
_TOTAL = re.compile(r"((grand )?totals?|sum|suma|razem|łącznie|celkem|součet|summe|gesamt):?", re.IGNORECASE)


@dataclass
class Row:
    table: Table
    number: int
    id: str
    component: Component | None
    """None if it is new."""
    before: Values
    after: Values
    is_vouched_for: bool
    """Its `stand-in` cell has been cleared."""

    @property
    def edited(self) -> list[Column]:
        return [column for column, value in self.after.items() if value != self.before[column]]

    @property
    def corrects(self) -> bool:
        return self.component is not None and (bool(self.edited) or self.is_vouched_for)

    def place(self, heading: str) -> str:
        return self.table.place(self.number, heading)


class RowReader:
    def __init__(self, kind: Kind, merged: Merged, problems: Problems) -> None:
        self.kind, self.merged, self.problems = kind, merged, problems
        self.columns = columns_of(kind, _MOST_PARTS)
        self._by_id = {row_id(each).casefold(): each for each in kind.components}
        self._by_number = {int(id): each for id, each in self._by_id.items() if _is_number(id)}

    def rows(self, tables: list[Table]) -> list[Row]:
        """Tabs may share a kind's rows out. Where two have the same row, they must agree on it."""
        found, clashing = dict[str, Row](), set()
        for table in tables:
            self._check_headings(table)
            for row in self._rows_of(table):
                twin = found.setdefault(row.id.casefold(), row)
                differs = (twin.after, twin.is_vouched_for) != (row.after, row.is_vouched_for)
                if differs and (twin.table, table) not in clashing:
                    clashing.add((twin.table, table))
                    self._report_clash(twin, row)
        return list(found.values())

    def is_as_in(self, row: Row, release: Merged) -> bool:
        """Whether the row is just what that release exported."""
        try:
            node = release.node(row.component) if row.component else None
        except (LookupError, StopIteration):  # It has been added since.
            return False
        if node is None or (row.is_vouched_for and stand_ins(node, self.columns)):
            return False
        present = [column for column in self.columns if row.table.column(column.heading) is not None]
        return all(row.after[column] == column.value(column.cell(node)) for column in present)

    def _report_clash(self, first: Row, second: Row) -> None:
        differing = (column.heading for column in self.columns if first.after[column] != second.after[column])
        message = (
            f"{first.table.path}: the {first.table.tab} and the {second.table.tab} both hold "
            f'{self.kind.section}, and differ, as in the "{next(differing, STAND_INS)}" of {first.id}'
        )
        hint = f'say which to read, as with --tab "{second.table.grid.name}", or delete the other'
        self.problems.error("E1201", message, None, hint)

    def _check_headings(self, table: Table) -> None:
        known = [*OWN, *(column.heading for column in self.columns)]
        for heading in table.headings.values():
            if folded(heading) not in map(folded, known):
                message = f'{table.name}: {self.kind.section} have no field "{heading}"'
                if hint := did_you_mean(heading, [each for each in known if table.column(each) is None]):
                    self.problems.error("E1201", message, None, hint)
                else:
                    self.problems.warn("E1201", f"{message}, so that column is left out", None)

    def _rows_of(self, table: Table) -> Iterator[Row]:
        seen: dict[str, int] = {}
        for number in table.rows:
            id = table.text(number, ID)
            component = self._by_id.get(id.casefold())
            if component is None and _is_number(id):  # A spreadsheet makes 7 of 007.
                component = self._by_number.get(int(id))
            if component:
                id = row_id(component)
            elif _is_a_total(table, number):
                self.problems.warn(
                    "E1202", f"{table.name}, row {number}: this row of totals is left out", None
                )
                continue
            elif self._is_doubtful(table, number, ID):
                continue
            if not id:
                self._fault(table, number, ID, "this row has no id")
            elif (first := seen.setdefault(id.casefold(), number)) != number:
                self._fault(table, number, ID, f'"{table.text(number, ID)}" is in row {first} too')
            else:
                yield self._row(table, number, id, component)

    def _row(self, table: Table, number: int, id: str, component: Component | None) -> Row:
        node = self.merged.node(component) if component else None
        before, after = {}, {}
        for column in self.columns:
            exported = column.cell(node) if node else ""
            before[column] = after[column] = column.value(exported)
            cell = table.cell(number, column.heading)
            if cell is None or _is_unchanged(cell.text, exported):
                continue
            if not self._is_doubtful(table, number, column.heading):
                try:
                    after[column] = column.value(cell.text)
                except ValueError as error:
                    self._fault(table, number, column.heading, str(error))
        return Row(table, number, id, component, before, after, self._is_vouched_for(table, number, node))

    def _is_vouched_for(self, table: Table, number: int, node: Node | None) -> bool:
        cell = table.cell(number, STAND_INS)
        if cell is None or node is None or not stand_ins(node, self.columns):
            return False
        if self._is_doubtful(table, number, STAND_INS):
            return False
        return not cell.text or truth_of(cell.text) is False

    def _is_doubtful(self, table: Table, number: int, heading: str) -> bool:
        """If so, that is reported."""
        cell = table.cell(number, heading)
        if cell and cell.doubt:
            self._fault(table, number, heading, cell.doubt)
        return bool(cell and cell.doubt)

    def _fault(self, table: Table, number: int, heading: str, message: str) -> None:
        self.problems.error("E1202", f"{table.place(number, heading)}: {message}", None)


def _is_number(text: str) -> bool:
    return text.isdecimal() and len(text) < 20


def _is_a_total(table: Table, number: int) -> bool:
    """A word such as "Total", and otherwise only numbers."""
    words = [cell.text for cell in table.rows[number].values() if re.search(r"[^\W\d]", cell.text)]
    return len(words) == 1 and bool(_TOTAL.fullmatch(words[0]))


def _is_unchanged(text: str, exported: str) -> bool:
    """Leading zeros that a spreadsheet has dropped are no edit, nor is its TRUE for our true."""
    if _is_number(exported):
        return text in (exported, str(int(exported)))
    return text == exported or (exported in ("true", "false") and text.lower() == exported)
