"""`nucleum sheet export`."""

from pathlib import Path

from nucleum.backends.text import Writer
from nucleum.backends.text.catalogue import ENGLISH
from nucleum.backends.text.lexicon import STAND_IN
from nucleum.model import Ruleset
from nucleum.model.components import Component, Kind
from nucleum.tools.sheets import files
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


def exported(ruleset: Ruleset, kind: Kind, packs: list[str], path: Path) -> bytes:
    """Every row says where it is from, so that the sheet can be sorted and cut at will."""
    columns, writer = columns_of(kind), Writer(ruleset, ENGLISH)
    rows, shaded = [[ID, STAND_INS, *(column.heading for column in columns), READS_AS, KIND, PACKS]], set()
    for y, component in enumerate(kind.components, 1):
        cells = [column.cell(component) for column in columns]
        about = [reads_as(component, writer), kind.section, " ".join(packs)]
        rows.append([row_id(component), stand_ins(component, columns), *cells, *about])
        shaded |= {(y, x) for x, column in enumerate(columns, 2) if is_stand_in(column.node(component))}
    return files.as_workbook(rows, shaded) if files.is_workbook(path) else files.as_csv(rows)
