"""Finding packs, reading their files, and putting them in order."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from nucleum.diagnostics import Problems, SourceFile, Span, one_of
from nucleum.load.nodes import Mapping, Scalar
from nucleum.load.reader import read_source

FORMAT = 1
CORE, DEFAULT = "core", "base"
HEADER = ("format", "id", "name", "requires", "supporting")
_HEAD_FILES = ("pack.yaml", "pack.yml")


@dataclass(eq=False)
class Pack:
    path: Path
    files: list[Mapping]
    """The one with the header comes first."""
    whole: bool
    """False if one of its files could not be read."""
    named: bool = False

    @property
    def header(self) -> Mapping:
        return self.files[0]

    @property
    def id(self) -> str:
        return self.header.text("id")

    @property
    def requires(self) -> list[str]:
        return [] if self.id == CORE else [CORE, *(node.text for node in self.header.scalars("requires"))]


def shipped() -> dict[str, Path]:
    folder = Path(str(files("nucleum_rules")))
    return {head.parent.name: head.parent for head in sorted(folder.glob("*/pack.yaml"))}


def load(names: Sequence[str], problems: Problems) -> list[Pack] | None:
    """The named packs and all that they require, dependencies first and then by id."""
    found: dict[str, Pack] = {}
    opened = [_open_named(name, problems) for name in names or [DEFAULT]]
    for pack in filter(None, opened):
        pack.named = True
        twin = found.setdefault(pack.id, pack)
        if twin.path.resolve() != pack.path.resolve():
            also = (twin.header.keys["id"], "the other one")
            problems.error("E0108", f'two packs are called "{pack.id}"', pack.header.keys["id"], also=also)
    if None in opened:
        return None
    pending = list(found.values())
    while pending:
        pack = pending.pop()
        for id in pack.requires:
            if id not in found and (required := _open_required(id, pack, found, problems)):
                found[id] = required
                pending.append(required)
    if any(id not in found for pack in found.values() for id in pack.requires):
        return None
    return _in_order(found, problems)


def _open_named(name: str, problems: Problems) -> Pack | None:
    path = shipped().get(name, Path(name))
    if path.name in _HEAD_FILES and path.is_file():
        path = path.parent
    if path.exists():
        return open_pack(path, problems)
    problems.error("E0101", f'no pack or file is called "{name}"', None, one_of(name, _public(shipped())))
    return None


def _open_required(id: str, by: Pack, found: Iterable[str], problems: Problems) -> Pack | None:
    if id in shipped():
        return open_pack(shipped()[id], problems)
    hint = one_of(id, _public([*shipped(), *found]), most=0) or "name its folder in the same command"
    problems.error("E0107", f'no pack is called "{id}"', _requirement(by, id), hint)
    return None


def _public(ids: Iterable[str]) -> list[str]:
    return [id for id in ids if id != CORE]


def _requirement(pack: Pack, id: str) -> Span:
    return next((node.span for node in pack.header.scalars("requires") if node.text == id), pack.header.span)


def open_pack(path: Path, problems: Problems) -> Pack | None:
    head = next((path / name for name in _HEAD_FILES if (path / name).is_file()), path)
    if head.is_dir():
        problems.error("E0101", f'the folder "{path}" has no pack.yaml', None)
        return None
    header = _read(head, head.name, problems)
    if header is None or not _check_header(header, problems):
        return None
    id = header.text("id")
    header.span.file.label = f"{id}/pack.yaml"
    others = [
        _read(file, f"{id}/{file.relative_to(path).as_posix()}", problems) for file in _files(path, head)
    ]
    return Pack(path, [header, *filter(None, others)], whole=None not in others)


def sources_of(packs: list[Pack]) -> list[dict[str, str]]:
    """Each pack's text, by file."""
    return [{each.span.file.label: each.span.file.text for each in pack.files} for pack in packs]


def from_sources(sources: list[dict[str, str]], problems: Problems) -> list[Pack]:
    """The packs that `sources_of` was given. Empty if that text has been damaged."""
    packs = {}
    for texts in sources:
        files = [read_source(SourceFile(label, label, text), problems) for label, text in texts.items()]
        if None in files or not files[0] or not _check_header(files[0], problems):
            return []
        pack = Pack(Path(), list(filter(None, files)), whole=True)
        packs[pack.id] = pack
    if missing := [id for pack in packs.values() for id in pack.requires if id not in packs]:
        problems.error("E0107", f'the pack "{missing[0]}" is missing', None)
        return []
    return _in_order(packs, problems) or []


def _files(folder: Path, head: Path) -> Iterator[Path]:
    for file in sorted(folder.rglob("*")):
        hidden = any(part.startswith(".") for part in file.relative_to(folder).parts)
        suffixes = (".yaml", ".yml", ".svg") if file.parent.name.lower() == "icons" else (".yaml", ".yml")
        if file.suffix.lower() in suffixes and file != head and not hidden and not file.is_dir():
            yield file


def _read(path: Path, label: str, problems: Problems) -> Mapping | None:
    try:
        return read_source(SourceFile(str(path), label, path.read_text(encoding="utf-8-sig")), problems)
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode()
        span = Span(SourceFile(str(path), label, before), len(before), len(before))
        problems.error("E0101", "this file is not saved as UTF-8", span, "save it again, choosing UTF-8")
    except OSError as error:
        problems.error("E0101", f'cannot read "{path}": {error.strerror}', None)
    return None


def _check_header(header: Mapping, problems: Problems) -> bool:
    """Whether the pack can be identified and its format is one that we know."""
    version = header.scalar("format")
    if version and version.text.isdecimal() and version.text.lstrip("0") not in ("", str(FORMAT)):
        message = f"this pack has format {version.text}, which needs a newer release of Nucleum Rules"
        problems.error("E0106", message, version.span, f"this release reads format {FORMAT}")
        return False
    if not isinstance(header.items.get("id"), Scalar):
        hint = (
            f'start the file with "format: {FORMAT}", "id: my-pack", "name: My Pack" and "requires: [base]"'
        )
        problems.error("E0110", 'this pack has no "id"', Span(header.span.file, 0, 0), hint)
        return False
    return True


def _in_order(packs: dict[str, Pack], problems: Problems) -> list[Pack] | None:
    placed: dict[str, Pack] = {}
    while waiting := sorted(packs.keys() - placed.keys()):
        ready = next((id for id in waiting if placed.keys() >= set(packs[id].requires)), None)
        if ready is None:
            _report_circle(packs, waiting, problems)
            return None
        placed[ready] = packs[ready]
    return list(placed.values())


def _report_circle(packs: dict[str, Pack], waiting: list[str], problems: Problems) -> None:
    trail = [waiting[0]]
    while trail[-1] not in trail[:-1]:
        trail.append(next(id for id in packs[trail[-1]].requires if id in waiting))
    circle = trail[trail.index(trail[-1]) :]
    message = f"these packs require each other: {' → '.join(circle)}"
    problems.error("E0109", message, _requirement(packs[circle[0]], circle[1]))
