"""Compiling packs that are being worked on."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from nucleum.diagnostics import Problems, SourceFile, Span, one_of
from nucleum.front.load.nodes import Mapping
from nucleum.front.load.packs import FORMAT, HEADER, Opener, Pack, known_by_id, load, names_of, open_pack
from nucleum.front.load.reader import read_source
from nucleum.front.validate import validate_files
from nucleum.model.provenance import CORE
from nucleum.pipeline import Compilation, compile_unreviewed


def without_scenarios(packs: list[Pack], problems: Problems) -> Compilation | None:
    """For packs that have failed to compile: their game, if only their scenarios are at fault."""
    scenarios = [span for pack in packs for file in pack.files for span in _scenarios_in(file)]
    errors = [problem.span for problem in problems if problem.severity == "error"]
    if not all(error and any(_holds(span, error) for span in scenarios) for error in errors):
        return None
    bare = [each if each.is_shipped else replace(each, files=[*map(_bare, each.files)]) for each in packs]
    compilation = compile_unreviewed(bare, Problems())
    return replace(compilation, packs=packs) if compilation else None


def _holds(outer: Span, inner: Span) -> bool:
    return outer.file is inner.file and outer.start <= inner.start <= outer.end


def _scenarios_in(block: Mapping) -> Iterator[Span]:
    if scenarios := block.items.get("scenarios"):
        yield scenarios.span
    for inner in block.mapping("with").values():
        if isinstance(inner, Mapping):
            yield from _scenarios_in(inner)


def _bare(block: Mapping) -> Mapping:
    items = {key: node for key, node in block.items.items() if key != "scenarios"}
    if isinstance(company := items.get("with"), Mapping):
        inner = {id: _bare(each) if isinstance(each, Mapping) else each for id, each in company.items.items()}
        items["with"] = replace(company, items=inner)
    return replace(block, items=items)


def with_revised(packs: list[Pack], revised: Pack, problems: Problems) -> Compilation | None:
    """With one of the packs in place of its earlier self. Faults in scenarios do not stop it."""
    company = load(names_of(packs), problems, _reusing([*packs, revised]))
    return _compiled(company, revised, problems) if company else None


def with_scratch(packs: list[Pack], text: str, problems: Problems) -> tuple[Compilation, str] | None:
    """The text as one more pack, which requires all the others; and the id that it has.

    It may have a header, of which only `requires` counts.
    """
    id = "scratch"
    while any(pack.id == id for pack in packs):
        id += "-box"
    if (typed := read_source(SourceFile(id, id, text), problems)) is None:
        return None
    wanted = [each.text for each in typed.scalars("requires")]
    if (company := _joined_by(packs, wanted, problems)) is None:
        return None
    # The header is a file of its own, so that the text's line numbers are the author's.
    required = ", ".join(pack.id for pack in company if pack.id != CORE)
    header = f"format: {FORMAT}\nid: {id}\nname: Scratch\nrequires: [{required}]\n"
    head = read_source(SourceFile(id, id, header), problems)
    assert head
    body = replace(typed, items={key: node for key, node in typed.items.items() if key not in HEADER})
    company.append(Pack(Path(), [head, body], whole=True))
    compilation = _compiled(company, company[-1], problems)
    return (compilation, id) if compilation else None


def _joined_by(packs: list[Pack], ids: Sequence[str], problems: Problems) -> list[Pack] | None:
    """Only shipped packs can join, so that typed text opens no file."""
    known = {*known_by_id(), *(pack.id for pack in packs)}
    for id in ids:
        if id not in known:
            problems.error("E0107", f'no pack is called "{id}"', None, one_of(id, known - {CORE}))
            return None
    absent = [id for id in ids if all(pack.id != id for pack in packs)]
    return load([*names_of(packs), *absent], problems, _reusing(packs))


def _reusing(packs: list[Pack]) -> Opener:
    by_path = {pack.path.resolve(): pack for pack in packs}

    def opened(path: Path, problems: Problems) -> Pack | None:
        pack = by_path.get(path.resolve())
        return replace(pack, named=False) if pack else open_pack(path, problems)

    return opened


def _compiled(packs: list[Pack], fresh: Pack, problems: Problems) -> Compilation | None:
    validate_files(packs, problems, only=[fresh])
    return compile_unreviewed(packs, problems) or without_scenarios(packs, problems)
