"""Putting corrections into a pack's folder, once they are known to compile."""

from pathlib import Path

from nucleum.diagnostics import Problems
from nucleum.front.load.packs import Pack, from_sources, open_pack, sources_of
from nucleum.pipeline import compile_packs
from nucleum.tools.authoring.amending import is_correction, required_by
from nucleum.tools.authoring.drafts import header, write_new
from nucleum.tools.sheets.importing import Corrections


def install(
    corrections: list[Corrections], packs: list[Pack], folder: Path, replace: bool, problems: Problems
) -> None:
    """Nothing is written if there is any error, earlier ones included."""
    files = {"pack.yaml": _header(folder, packs, problems)}
    for each in corrections:
        files[each.file_name] = each.text
        path = folder / each.file_name
        if not replace and path.exists() and path.read_bytes() != each.text.encode():
            problems.error("E0901", f'"{path}" exists already', None, "to replace it, add --replace")
    if problems.errors:
        return
    trial, by_file = Problems(), {each.file_name: each for each in corrections}
    compile_packs(from_sources([*sources_of(packs), files], trial), trial)
    for problem in trial:
        if problem.span and problem.span.file.label in by_file:
            problems.add(by_file[problem.span.file.label].at_its_cell(problem))
        elif problem.severity == "error":
            problems.add(problem)
    if not problems.errors:
        write_new(folder, files, problems, replace=True)


def _header(folder: Path, packs: list[Pack], problems: Problems) -> str:
    """That of an earlier import stays."""
    corrected = [pack.id for pack in packs if pack.named]
    earlier = open_pack(folder, problems) if (folder / "pack.yaml").is_file() else None
    if earlier is None:
        return header(folder, corrected, "source: owner", "corrects: true")
    if not is_correction(earlier) or required_by(earlier.requires, packs) != required_by(corrected, packs):
        message = f'"{folder}" holds a pack that is not a correction of just {" and ".join(corrected)}'
        problems.error("E0901", message, None, "choose another folder")
    return earlier.header.span.file.text
