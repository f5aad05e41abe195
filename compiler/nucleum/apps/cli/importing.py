"""`nucleum sheet import`."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from nucleum.apps.cli.session import Session
from nucleum.diagnostics import Problems
from nucleum.front.load.packs import known_by_id
from nucleum.pipeline import Compilation, compilation_of, read_packs
from nucleum.tools.sheets.columns import KIND, PACKS, kind_called
from nucleum.tools.sheets.grid import BadSheet
from nucleum.tools.sheets.importing import Corrections
from nucleum.tools.sheets.installing import install
from nucleum.tools.sheets.table import Table, folded, read_tables

_MOST_NAMED = 8


def import_sheet(
    session: Session, file: Path, tabs: tuple[str, ...], kind: str | None, out: Path, replace: bool
) -> None:
    problems, named = session.problems, session.names
    try:
        by_kind = _by_kind(read_tables(file, problems, tabs), kind, problems)
        companies = {kind: _packs_of(tables, named) for kind, tables in by_kind.items()}
    except BadSheet as fault:
        problems.error("E1201", f'"{file}" {fault}', None)
        return
    session.names = list(dict.fromkeys(name for company in companies.values() for name in company))
    if (whole := session.compilation()) is None:
        return
    corrections = []
    for name, tables in by_kind.items():
        compiled = whole if companies[name] == session.names else _compiled(companies[name], problems)
        if compiled and (found := kind_called(name, compiled.ruleset, problems)):
            corrections.append(Corrections(tables, compiled, found, problems))
    corrections = [each for each in corrections if each.changed or each.added]
    if not corrections:
        session.conclude("The sheet changes nothing.")
        return
    install(corrections, whole.packs, out, replace, problems)
    session.conclude(_summary(corrections, session.command("build", out)))


def _compiled(names: list[str], problems: Problems) -> Compilation | None:
    """A tab is compared with the packs that it came from, so that another pack's patch is not an edit."""
    return compilation_of(read_packs(names, problems), problems)


def _by_kind(tables: list[Table], given: str | None, problems: Problems) -> dict[str, list[Table]]:
    """`given` is the kind of the only table, or of those that name none."""
    found, unnamed = defaultdict(list), []
    for table in tables:
        kinds = {folded(kind) for kind in table.values(KIND)}
        if given and (len(tables) == 1 or len(kinds) != 1):
            kinds = {folded(given)}
        if len(kinds) == 1:
            found[kinds.pop().replace(" ", "_")].append(table)
        elif kinds:
            where = f" in the {table.tab}" if table.is_one_of_several else ""
            both = " and ".join(f'"{kind}"' for kind in table.values(KIND)[:5])
            advice = "give each kind a tab of its own, or say which with --kind"
            raise BadSheet(f'has {both} under "{KIND}"{where}; {advice}')
        elif table.rows:
            unnamed.append(table)
    if unnamed and not found:
        raise BadSheet(f'names no kind under "{KIND}"; say which with --kind')
    if not found:
        raise BadSheet("has no rows below its headings")
    for table in unnamed:
        message = f'{table.name} names no kind under "{KIND}", so it is left out'
        problems.warn("E1201", message, None, "to read it, say which with --kind")
    return found


def _packs_of(tables: list[Table], named: Sequence[str]) -> list[str]:
    ids = [id for table in tables for cell in table.values(PACKS) for id in cell.lower().split()]
    strangers = [id for id in ids if id not in known_by_id()]
    if strangers and not named:
        raise BadSheet(f'was exported with the pack "{strangers[0]}"; name its folder after the file')
    return list(dict.fromkeys([*named, *(id for id in ids if id not in strangers)]))


def _summary(corrections: list[Corrections], command: str) -> str:
    lines = []
    for each in corrections:
        heading = f"{each.kind.section}: " if len(corrections) > 1 else ""
        lines.append(f"{heading}{each.changed} corrected and {each.added} new.")
        if each.cleared:
            more = f", and {len(each.cleared) - _MOST_NAMED} more" if each.cleared[_MOST_NAMED:] else ""
            lines.append(f"Blank cells remove: {', '.join(each.cleared[:_MOST_NAMED])}{more}.")
    separator = "\n" if len(lines) > 1 else " "
    return separator.join([*lines, f"To print them, run: {command}"])
