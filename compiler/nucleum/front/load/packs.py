"""Finding packs, reading their files, and putting them in order."""

import io
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING

from nucleum import limits
from nucleum.diagnostics import Problems, SourceFile, Span, one_of
from nucleum.front.load.contents import HEAD_FILES, File, Unreadable, contents_of, head_of
from nucleum.front.load.contents import files_of as files_of
from nucleum.front.load.mistaken import is_foreign_po, other_format, warn_of_unread, with_an_ending
from nucleum.front.load.nodes import Mapping, Scalar
from nucleum.front.load.reader import read_source
from nucleum.front.load.zipped import contents_of_zip
from nucleum.model.provenance import CORE

if TYPE_CHECKING:
    from babel.messages import Catalog

FORMAT = 1
DEFAULT = "base"
TRANSLATIONS = {"de": "deutsch"}
"""The shipped packs that bring a further language, by its code."""
HEADER = ("format", "id", "name", "requires", "supporting", "corrects")
_NOWHERE = Path("<saved>")
_FONT_STARTS = (b"\0\1\0\0", b"OTTO", b"true", b"ttcf")


@dataclass(eq=False)
class Pack:
    path: Path
    files: list[Mapping]
    """The one with the header comes first."""
    whole: bool
    """False if one of its files could not be read."""
    named: bool = False
    fonts: dict[str, bytes] = field(default_factory=dict, repr=False)
    """By label. They are only for printing, so a save does not carry them."""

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
    def is_official(self) -> bool:
        """It is shipped, or is what a saved game has kept of a shipped pack."""
        return self.is_shipped or (self.path == _NOWHERE and self.id in shipped())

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


def known_file(id: str, name: str) -> Mapping | None:
    """One file of a pack that is known by its id. The others are not read."""
    contents = contents_of(known_by_id()[id])
    file = next((each for each in (contents.head, *contents.sources) if str(each.name) == name), None)
    return _read(file, f"{id}/{name}", Problems()) if file else None


Opener = Callable[[Path, Problems], Pack | None]


def load(names: Sequence[str], problems: Problems, opener: Opener | None = None) -> list[Pack] | None:
    """The named packs and all that they require, dependencies first and then by id."""
    found: dict[str, Pack] = {}
    opener = opener or open_pack
    opened = [_open_named(name, opener, problems) for name in names or [DEFAULT]]
    ours = known_by_id().values()
    own_ids = {pack.id for pack in opened if pack and pack.path not in ours}
    for pack in filter(None, opened):
        if pack.path in ours and pack.id in own_ids:
            continue  # The author's own wins, so that no pack that is shipped later can hide it.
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
    path = Path(name) if head_of(Path(name)) else known_by_id().get(name, Path(name))
    return path.parent if path.name.lower() in HEAD_FILES and path.is_file() else path


def _open_named(name: str, opener: Opener, problems: Problems) -> Pack | None:
    if (path := path_of(name)).exists():
        return opener(path, problems)
    hint = with_an_ending(name) or one_of(name, _public(known_by_id()))
    problems.error("E0101", f'no pack or file is called "{name}"', None, hint)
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


def open_pack(path: Path, problems: Problems) -> Pack | None:
    """A folder, a zip or one file."""
    try:
        return _read_pack(path, problems)
    except Unreadable as fault:
        problems.error(fault.code, fault.message, None, fault.hint)
        return None


def _read_pack(path: Path, problems: Problems) -> Pack | None:
    is_zip = path.suffix.lower() == ".zip" and path.is_file()
    contents = contents_of_zip(path) if is_zip else contents_of(path)
    header = _as_head(_read(contents.head, contents.head.name.name, problems))
    if header is None or not _check_header(header, problems):
        return None
    id = header.text("id")
    header.span.file.label = f"{id}/{contents.head.name.name if _is_po(header) else 'pack.yaml'}"
    pack = Pack(path, [header], whole=True)
    for file in contents.sources:
        if is_foreign_po(file):
            contents.others.append(file)
            continue
        root = _read(file, f"{id}/{file.name}", problems)
        if root and not _is_copy(root, problems):
            pack.files.append(root)
            continue
        pack.whole = False
        if any(problem.code == "E0103" for problem in problems):
            return None  # A limit gives one error, however many files are past it.
    for file in contents.fonts:
        if (content := file.read()).startswith(_FONT_STARTS):
            pack.fonts[f"{id}/{file.name}"] = content
        else:
            contents.others.append(file)
    warn_of_unread(contents.others, problems)
    return pack


def _is_po(file: Mapping) -> bool:
    return file.span.file.label.lower().endswith(".po")


def _as_head(file: Mapping | None) -> Mapping | None:
    if file is None or not _is_po(file):
        return file
    from nucleum.front.load.po import as_a_pack

    return as_a_pack(file, FORMAT, DEFAULT)


def open_po(path: Path, problems: Problems) -> "Catalog | None":
    """With all that a translator's editor has put in it."""
    from nucleum.front.load.po import parsed

    try:
        source = _source(contents_of(path).head, path.name, problems)
    except Unreadable as fault:
        problems.error(fault.code, fault.message, None, fault.hint)
        return None
    return parsed(source, problems) if source else None


def _is_copy(file: Mapping, problems: Problems) -> bool:
    if is_copy := file.items.keys() >= {"format", "id"}:
        message = "this file starts a pack too, and lies in the folder of another"
        hint = "if it is a copy or a backup, move it out of the folder"
        problems.error("E0108", message, file.keys["id"], hint)
    return is_copy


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
        files[:1] = map(_as_head, files[:1])
        if None in files or not files[0] or not _check_header(files[0], problems):
            return []
        pack = Pack(_NOWHERE, list(filter(None, files)), whole=True)
        packs[pack.id] = pack
    if missing := [id for pack in packs.values() for id in pack.requires if id not in packs]:
        problems.error("E0107", f'the pack "{missing[0]}" is missing', None)
        return []
    return _in_order(packs, problems) or []


def _read(file: File, label: str, problems: Problems) -> Mapping | None:
    source = _source(file, label, problems)
    return read_source(source, problems) if source else None


def _source(file: File, label: str, problems: Problems) -> SourceFile | None:
    content = file.read()
    if other := other_format(file, content):
        what, hint = other
        start = Span(SourceFile(file.shown, label, ""), 0, 0)
        problems.error("E0101", f"this file is {what}, and a pack is plain text", start, hint)
        return None
    try:
        text = io.TextIOWrapper(io.BytesIO(content), encoding="utf-8-sig").read()
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode()
        span = Span(SourceFile(file.shown, label, before), len(before), len(before))
        problems.error("E0101", "this file is not saved as UTF-8", span, "save it again, choosing UTF-8")
        return None
    return SourceFile(file.shown, label, text)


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
