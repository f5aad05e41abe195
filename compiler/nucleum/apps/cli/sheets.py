"""`nucleum sheet`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from nucleum.apps.cli.session import Session, reporting
from nucleum.apps.cli.shared import FILE, FOLDER, packs_argument
from nucleum.diagnostics import Problems, one_of

if TYPE_CHECKING:
    from nucleum.model import Ruleset
    from nucleum.model.components import Kind
    from nucleum.tools.sheets.importing import Corrections


@click.group()
def sheet() -> None:
    """Correct components in a spreadsheet."""


@sheet.command()
@click.argument("kind")
@packs_argument
@click.option("-o", "--out", type=FILE, required=True, help="A new file, ending in .csv or .xlsx.")
def export(kind: str, packs: tuple[str, ...], out: Path) -> None:
    """Write every component of a KIND, such as contracts, with the stand-ins flagged."""
    from nucleum.tools.authoring.drafts import write_new
    from nucleum.tools.sheets.exporting import exported

    if out.suffix.lower() not in (".csv", ".xlsx"):
        raise click.BadParameter("the name must end in .csv or .xlsx", param_hint="--out")
    with reporting(packs) as session:
        if (compiled := session.compilation()) and (found := _kind(compiled.ruleset, kind, session.problems)):
            named = [pack.id for pack in session.packs if pack.named]
            write_new(out.parent, {out.name: exported(compiled, found, named, out)}, session.problems)
            session.conclude(f"Wrote {len(found.components)} rows to {out}.")


@sheet.command("import")
@click.argument("file", type=FILE)
@packs_argument
@click.option("-o", "--out", type=FOLDER, required=True, help="The folder of the pack of corrections.")
@click.option("--kind", help="What the rows are, if the sheet no longer says.")
@click.option("--replace", is_flag=True, help="Replace an earlier import of this kind.")
def import_(file: Path, packs: tuple[str, ...], out: Path, kind: str | None, replace: bool) -> None:
    """Turn an edited sheet into a pack of corrections.

    Name packs only if the sheet came from one that is not shipped, or no longer says which.
    """
    from nucleum.front.load.packs import known_by_id
    from nucleum.tools.sheets.columns import KIND, PACKS
    from nucleum.tools.sheets.files import BadSheet
    from nucleum.tools.sheets.importing import Corrections
    from nucleum.tools.sheets.table import read_table

    with reporting(packs) as session:
        try:
            table = read_table(file)
            ids, kinds = " ".join(table.values(PACKS)).lower().split(), [kind] if kind else table.values(KIND)
            if len({each.lower() for each in kinds}) != 1:
                raise BadSheet(f'does not name one kind under "{KIND}"; say which with --kind')
            if not packs and (strangers := [id for id in ids if id not in known_by_id()]):
                raise BadSheet(f'was exported with the pack "{strangers[0]}"; name its folder after the file')
        except BadSheet as fault:
            session.problems.error("E1201", f'"{file}" {fault}', None)
            return
        session.names = [*packs, *(id for id in ids if id in known_by_id())]
        if (compiled := session.compilation()) and (
            found := _kind(compiled.ruleset, kinds[0], session.problems)
        ):
            _install(Corrections(table, compiled, found, session.problems), session, out, replace)


def _kind(ruleset: Ruleset, name: str, problems: Problems) -> Kind | None:
    wanted = name.lower().replace("-", "_").replace(" ", "_")
    found = next(
        (kind for kind in ruleset.kinds.values() if wanted in (kind.section.lower(), kind.noun)), None
    )
    if found is None:
        problems.error("E0202", f'no kind is called "{name}"', None, one_of(name, ruleset.kinds, most=80))
    return found


def _install(corrections: Corrections, session: Session, folder: Path, replace: bool) -> None:
    """Compiles them first, among whatever was imported there before."""
    from nucleum.front.load.packs import from_sources, open_pack, sources_of
    from nucleum.pipeline import compile_packs
    from nucleum.tools.authoring.drafts import header, write_new

    problems, name = session.problems, f"{corrections.kind.section}.yaml"
    if not corrections.changed + corrections.added:
        session.conclude("The sheet changes nothing.")
        return
    named = [pack.id for pack in session.packs if pack.named]
    files = {"pack.yaml": header(folder, named, "source: owner", "corrects: true"), name: corrections.text}
    if (folder / "pack.yaml").is_file() and (earlier := open_pack(folder, problems)):
        if not earlier.header.flag("corrects") or set(earlier.requires[1:]) != set(named):
            message = f'"{folder}" holds a pack that is not a correction of just {" and ".join(named)}'
            problems.error("E0901", message, None, "choose another folder")
        files["pack.yaml"] = earlier.header.span.file.text
    if (folder / name).exists() and not replace and (folder / name).read_bytes() != corrections.text.encode():
        problems.error("E0901", f'"{folder / name}" exists already', None, "to replace it, add --replace")
    if not problems.errors:
        trial = Problems()
        compile_packs(from_sources([*sources_of(session.packs), files], trial), trial)
        for problem in trial:
            ours = problem.span and problem.span.file.label == name
            if ours or problem.severity == "error":
                problems.add(corrections.at_its_cell(problem) if ours else problem)
    if not problems.errors:
        write_new(folder, files, problems, replace=True)
        told = f"{corrections.changed} corrected and {corrections.added} new."
        session.conclude(f"{told} To print them, run: {session.command('build', folder)}")
