"""Finding packs, reading their files, and putting them in order."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import islice
from pathlib import Path

from nucleum import limits
from nucleum.diagnostics import Problems, SourceFile, Span, one_of
from nucleum.front.load.nodes import Mapping, Scalar
from nucleum.front.load.reader import read_source
from nucleum.model.provenance import CORE

FORMAT = 1
DEFAULT = "base"
HEADER = ("format", "id", "name", "requires", "supporting", "corrects")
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
    def is_shipped(self) -> bool:
        """It is part of the published game."""
        return self.path in shipped().values()

    @property
    def requires(self) -> list[str]:
        return [] if self.id == CORE else [CORE, *(node.text for node in self.header.scalars("requires"))]


@cache
def shipped(group: str = "") -> dict[str, Path]:
    """The published game's packs; or those in the group `examples` or `starters`."""
    folder = Path(str(files("nucleum_rules")), group)
    return {head.parent.name: head.parent for head in sorted(folder.glob("*/pack.yaml"))}


def known_by_id() -> dict[str, Path]:
    return shipped() | shipped("examples")


Opener = Callable[[Path, Problems], Pack | None]


def load(names: Sequence[str], problems: Problems, opener: Opener | None = None) -> list[Pack] | None:
    """The named packs and all that they require, dependencies first and then by id."""
    found: dict[str, Pack] = {}
    opener = opener or open_pack
    opened = [_open_named(name, opener, problems) for name in names or [DEFAULT]]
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
            if id not in found and (required := _open_required(id, pack, found, opener, problems)):
                found[id] = required
                pending.append(required)
    if any(id not in found for pack in found.values() for id in pack.requires):
        return None
    return _in_order(found, problems)


def path_of(name: str) -> Path:
    # The author's own comes first, so that no pack that is shipped later can hide it.
    path = Path(name) if _head_of(Path(name)) else known_by_id().get(name, Path(name))
    return path.parent if path.name in _HEAD_FILES and path.is_file() else path


def _open_named(name: str, opener: Opener, problems: Problems) -> Pack | None:
    if (path := path_of(name)).exists():
        return opener(path, problems)
    problems.error("E0101", f'no pack or file is called "{name}"', None, one_of(name, _public(known_by_id())))
    return None


def _open_required(
    id: str, by: Pack, found: Iterable[str], opener: Opener, problems: Problems
) -> Pack | None:
    if id in known_by_id():
        return opener(known_by_id()[id], problems)
    hint = one_of(id, _public([*shipped(), *found]), most=0) or "name its folder in the same command"
    problems.error("E0107", f'no pack is called "{id}"', _requirement(by, id), hint)
    return None


def _public(ids: Iterable[str]) -> list[str]:
    return [id for id in ids if id != CORE]


def _requirement(pack: Pack, id: str) -> Span:
    return next((node.span for node in pack.header.scalars("requires") if node.text == id), pack.header.span)


def _head_of(folder: Path) -> Path | None:
    return next((folder / name for name in _HEAD_FILES if (folder / name).is_file()), None)


def open_pack(path: Path, problems: Problems) -> Pack | None:
    head = _head_of(path) or path
    if head.is_dir():
        problems.error("E0101", f'the folder "{path}" has no pack.yaml', None)
        return None
    paths = list(islice(files_of(path), limits.FILES_IN_A_PACK + 1))
    if fault := _unfit(paths, path):
        problems.error("E0103", fault, None)
        return None
    header = _read(head, head.name, problems)
    if header is None or not _check_header(header, problems):
        return None
    id = header.text("id")
    header.span.file.label = f"{id}/pack.yaml"
    others = [
        _read(file, f"{id}/{file.relative_to(path).as_posix()}", problems) for file in paths if file != head
    ]
    others = [None if other and _is_copy(other, problems) else other for other in others]
    return Pack(path, [header, *filter(None, others)], whole=None not in others)


def _is_copy(file: Mapping, problems: Problems) -> bool:
    if is_copy := file.items.keys() >= {"format", "id"}:
        message = "this file starts a pack too, and lies in the folder of another"
        hint = "if it is a copy or a backup, move it out of the folder"
        problems.error("E0108", message, file.keys["id"], hint)
    return is_copy


def _unfit(paths: list[Path], pack: Path) -> str:
    """Why these files are not to be read, if there is a reason."""
    if len(paths) > limits.FILES_IN_A_PACK:
        return f'"{pack}" has more than {limits.FILES_IN_A_PACK:,} files'
    size, inside = 0, pack.resolve()
    for path in paths:
        if not path.is_file() or not path.resolve().is_relative_to(inside):
            return f'"{path}" is no plain file, or is a link that leads out of its pack'
        if (size := size + path.stat().st_size) > limits.BYTES_IN_A_PACK:
            return f'with "{path}", its pack is larger than {limits.BYTES_IN_A_PACK:,} bytes'
    return ""


def names_of(packs: list[Pack]) -> list[str]:
    """What names the same packs again, from any folder."""
    ours = known_by_id().values()
    return [pack.id if pack.path in ours else str(pack.path.resolve()) for pack in packs if pack.named]


def sources_of(packs: list[Pack]) -> list[dict[str, str]]:
    """Each pack's text, by file."""
    return [{each.span.file.label: each.span.file.text for each in pack.files} for pack in packs]


def from_sources(sources: list[dict[str, str]], problems: Problems) -> list[Pack]:
    """The packs that `sources_of` was given. Empty if that text has been damaged."""
    packs = {}
    for texts in sources:
        if len(texts) > limits.FILES_IN_A_PACK or sum(map(len, texts.values())) > limits.BYTES_IN_A_PACK:
            problems.error("E0103", f'the pack of "{next(iter(texts))}" is too large', None)
            return []
        files = [read_source(SourceFile(label, label, text), problems) for label, text in texts.items()]
        if None in files or not files[0] or not _check_header(files[0], problems):
            return []
        pack = Pack(Path(), list(filter(None, files)), whole=True)
        packs[pack.id] = pack
    if missing := [id for pack in packs.values() for id in pack.requires if id not in packs]:
        problems.error("E0107", f'the pack "{missing[0]}" is missing', None)
        return []
    return _in_order(packs, problems) or []


def files_of(pack: Path) -> Iterator[Path]:
    """Not what is hidden, nor a folder that is a pack of its own. Links to folders are not followed."""
    if not pack.is_dir():
        yield pack
    for parent, folders, names in os.walk(pack):
        folders[:] = sorted(name for name in folders if name[0] != "." and not _head_of(Path(parent, name)))
        suffixes = (".yaml", ".yml", ".svg") if Path(parent).name.lower() == "icons" else (".yaml", ".yml")
        for name in sorted(names):
            if name.lower().endswith(suffixes) and name[0] not in ".~":
                yield Path(parent, name)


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
    ranked = sorted(packs, key=lambda id: (not packs[id].header.flag("corrects"), id))
    while waiting := [id for id in ranked if id not in placed]:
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
