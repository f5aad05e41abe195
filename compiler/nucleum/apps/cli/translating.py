"""`nucleum translate`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from nucleum.apps.cli.session import Session, reporting
from nucleum.apps.cli.shared import packs_argument

if TYPE_CHECKING:
    from nucleum.tools.translating.job import Job


@click.command()
@click.argument("lang")
@packs_argument
@click.option(
    "--only", multiple=True, metavar="PACK", help="Just the lines that this pack's tiles and aid need."
)
@click.option(
    "-o",
    "--out",
    type=click.Path(path_type=Path),
    required=True,
    help="A new folder for the translation; or a .po file, which is brought up to date if it exists.",
)
def translate(lang: str, packs: tuple[str, ...], only: tuple[str, ...], out: Path) -> None:
    """Write the lines that a language lacks, each with its English and an example."""
    from nucleum.front.check.translations import stale_lines
    from nucleum.front.load.lines import language_code
    from nucleum.model.catalogues import ENGLISH
    from nucleum.tools.translating.job import Job

    language, as_po = language_code(lang), out.suffix.lower() == ".po"
    if language is None or language == ENGLISH:
        wanted = 'write the code of a language other than English, such as "de" or "pt-BR"'
        raise click.BadParameter(wanted, param_hint="LANG")
    if out.exists() and out.is_dir() == as_po:
        raise click.BadParameter(f'"{out}" is {"a folder" if as_po else "a file"}', param_hint="--out")
    with reporting(packs) as session:
        if compilation := session.compilation():
            ids = [session.pack(name, "--only").id for name in only]
            stale = stale_lines(compilation.ruleset.catalogues, compilation.merged, language) if as_po else {}
            job = Job(compilation.ruleset, language, ids, stale)
            where = (_write_po if as_po else _write_pack)(job, out, session) if job.tasks else None
            lines = f"{len(job.tasks)} lines to translate are" if job.tasks[1:] else "1 line to translate is"
            told = f"{lines} in {where}." if job.tasks else "Nothing is missing."
            session.conclude(" ".join(filter(None, [told, job.progress() if job.tasks else ""])))


def _write_pack(job: "Job", folder: Path, session: Session) -> Path:
    from nucleum.tools.authoring.drafts import write_new
    from nucleum.tools.translating.as_yaml import pack_files

    write_new(folder, pack_files(job, folder), session.problems)
    return folder / "text"


def _write_po(job: "Job", path: Path, session: Session) -> Path:
    """A file that is there is replaced only by one that keeps all its translations."""
    from nucleum.front.load.packs import open_po
    from nucleum.tools.authoring.drafts import write_new
    from nucleum.tools.translating.as_po import po_file

    earlier = open_po(path, session.problems) if path.exists() else None
    if earlier and str(earlier.locale_identifier or job.language).replace("_", "-") != job.language:
        message = f'"{path}" is a translation into "{earlier.locale_identifier}"'
        session.problems.error("E0901", message, None, "choose another name")
    elif earlier is not None or not path.exists():
        write_new(path.parent, {path.name: po_file(job, earlier)}, session.problems, replace=True)
    return path
