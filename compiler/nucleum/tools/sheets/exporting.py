"""`nucleum sheet export`."""

from pathlib import Path

from nucleum.backends.text import Writer
from nucleum.backends.text.lexicon import STAND_IN
from nucleum.model.catalogues import ENGLISH
from nucleum.model.components import Component, Kind
from nucleum.pipeline import Compilation
from nucleum.tools.sheets import csv_files, xlsx_files
from nucleum.tools.sheets.columns import (
    ID,
    KIND,
    PACKS,
    READS_AS,
    STAND_INS,
    columns_of,
    is_stand_in,
    row_id,
    stand_ins,
)


def reads_as(component: Component, writer: Writer) -> str:
    return " ".join(map(writer.fact, writer.facts.of(component))).replace(STAND_IN, "")


def exported(compilation: Compilation, kind: Kind, packs: list[str], path: Path) -> bytes:
    """Every row says where it is from, so that the sheet can be sorted and cut at will."""
    columns, writer = columns_of(kind), Writer(compilation.ruleset, ENGLISH)
    rows, shaded = [[ID, STAND_INS, *(column.heading for column in columns), READS_AS, KIND, PACKS]], set()
    for y, component in enumerate(kind.components, 1):
        node = compilation.merged.node(component)
        cells = [column.cell(node) for column in columns]
        about = [reads_as(component, writer), kind.section, " ".join(packs)]
        rows.append([row_id(component), stand_ins(node, columns), *cells, *about])
        shaded |= {(y, x) for x, column in enumerate(columns, 2) if is_stand_in(column.node(node))}
    if path.suffix.lower() == ".xlsx":
        return xlsx_files.written(kind.section, rows, shaded)
    return csv_files.written(rows)
