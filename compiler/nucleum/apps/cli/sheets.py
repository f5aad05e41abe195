"""`nucleum sheet`."""

from pathlib import Path

import click

from nucleum.apps.cli.session import reporting
from nucleum.apps.cli.shared import FILE, FOLDER, packs_argument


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
    from nucleum.tools.sheets.columns import kind_called
    from nucleum.tools.sheets.exporting import exported

    if out.suffix.lower() not in (".csv", ".xlsx"):
        raise click.BadParameter("the name must end in .csv or .xlsx", param_hint="--out")
    with reporting(packs) as session:
        compiled = session.compilation()
        if compiled and (found := kind_called(kind, compiled.ruleset, session.problems)):
            named = [pack.id for pack in session.packs if pack.named]
            write_new(out.parent, {out.name: exported(compiled, found, named, out)}, session.problems)
            session.conclude(f"Wrote {len(found.components)} rows to {out}.")


@sheet.command("import")
@click.argument("file", type=FILE)
@packs_argument
@click.option("-o", "--out", type=FOLDER, required=True, help="The folder of the pack of corrections.")
@click.option("--kind", help="What the rows are, if the sheet no longer says.")
@click.option("--tab", "tabs", multiple=True, metavar="NAME", help="A tab to read; all of them by default.")
@click.option("--replace", is_flag=True, help="Replace an earlier import of this kind.")
def import_(
    file: Path, packs: tuple[str, ...], out: Path, kind: str | None, tabs: tuple[str, ...], replace: bool
) -> None:
    """Turn an edited sheet (.xlsx, .ods or .csv) into a pack of corrections.

    Name packs only if the sheet came from one that is not shipped, or no longer says which.
    """
    from nucleum.apps.cli.importing import import_sheet

    with reporting(packs) as session:
        import_sheet(session, file, tabs, kind, out, replace)
