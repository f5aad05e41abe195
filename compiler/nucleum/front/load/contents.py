"""Which files make up a pack, whether it is one file, a folder or a zip."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial
from pathlib import Path, PurePosixPath

from nucleum import limits

HEAD_FILES = ("pack.yaml", "pack.yml")
_YAML = (".yaml", ".yml")
_FONTS = (".ttf", ".otf", ".ttc", ".otc")
_OF_THE_SYSTEM = ("__MACOSX", "__pycache__")


class Unreadable(Exception):
    def __init__(self, code: str, message: str, hint: str = "") -> None:
        self.code, self.message, self.hint = code, message, hint


@dataclass(frozen=True)
class File:
    name: PurePosixPath
    """Within its pack."""
    shown: str
    """As a message names it."""
    size: int
    read: Callable[[], bytes]
    """It may raise `Unreadable`."""
    is_plain: bool = True
    """False for a device, or a link that leads out of the pack."""


class Role(Enum):
    SOURCE = auto()
    FONT = auto()
    OTHER = auto()


@dataclass
class Contents:
    head: File
    sources: list[File] = field(default_factory=list)
    """The other YAML files, the PO files and the icons."""
    fonts: list[File] = field(default_factory=list)
    others: list[File] = field(default_factory=list)
    """Those that are not read."""


def role_of(name: PurePosixPath) -> Role:
    folder, suffix = name.parent.name.lower(), name.suffix.lower()
    if suffix in (*_YAML, ".po") or (folder, suffix) == ("icons", ".svg"):
        return Role.SOURCE
    return Role.FONT if folder == "fonts" and suffix in _FONTS else Role.OTHER


def is_hidden_folder(name: str) -> bool:
    return name.startswith(".") or name in _OF_THE_SYSTEM


def is_hidden_file(name: str) -> bool:
    return name.startswith((".", "~"))


def head_of(folder: Path) -> Path | None:
    """In any capitals, since Windows and macOS do not tell them apart."""
    try:
        heads = [path for path in folder.iterdir() if path.name.lower() in HEAD_FILES and path.is_file()]
    except OSError:
        return None
    return min(heads, key=lambda path: (not path.name.islower(), path.name), default=None)


def files_of(pack: Path) -> Iterator[Path]:
    """The files on the disk that a pack is read from."""
    if not pack.is_dir():
        yield pack
    for path in _everything_in(pack):
        if role_of(PurePosixPath(path.parent.name, path.name)) is not Role.OTHER:
            yield path


def _everything_in(pack: Path) -> Iterator[Path]:
    """Not what is hidden, nor a folder that is a pack of its own. Links to folders are not followed."""
    for parent, folders, names in os.walk(pack):
        visible = (name for name in sorted(folders) if not is_hidden_folder(name))
        folders[:] = [name for name in visible if not head_of(Path(parent, name))]
        yield from (Path(parent, name) for name in sorted(names) if not is_hidden_file(name))


def contents_of(pack: Path) -> Contents:
    """Raises `Unreadable`."""
    if pack.is_dir():
        head = head_of(pack)
        if head is None:
            raise Unreadable("E0101", f'the folder "{pack}" has no pack.yaml', _what_was_meant(pack))
        inside = pack.resolve()
        files = (_on_disk(path, path.relative_to(pack), inside) for path in _everything_in(pack))
        return sorted_out(files, PurePosixPath(head.name), pack)
    file = _on_disk(pack, Path(pack.name), pack.resolve())
    return sorted_out([file], file.name, pack)


def _on_disk(path: Path, name: Path, inside: Path) -> File:
    is_plain = path.is_file() and (not path.is_symlink() or path.resolve().is_relative_to(inside))
    size = path.stat().st_size if is_plain else 0
    return File(PurePosixPath(name.as_posix()), str(path), size, partial(_read, path), is_plain)


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise Unreadable("E0101", f'cannot read "{path}": {error.strerror}') from None


def _what_was_meant(folder: Path) -> str:
    """Unzipping often puts a folder round the pack's own, and Notepad adds `.txt` to a name."""
    for path in sorted(folder.glob("*")):
        if re.match(r"pack\.(y|txt|rtf)", path.name, re.IGNORECASE):
            return f'rename "{path}" to pack.yaml, and save it as plain text'
    for pattern in ("*/", "*/*/"):
        inner = [path for path in sorted(folder.glob(pattern)) if head_of(path)]
        if inner := [
            path for path in inner if not any(map(is_hidden_folder, path.relative_to(folder).parts))
        ]:
            return "name the folder inside it: " + " or ".join(f'"{path}"' for path in inner[:5])
    if files := [path for path in sorted(folder.glob("*")) if path.suffix.lower() in (*_YAML, ".zip")]:
        return f'if the pack is one file, name that file, as in "{files[0]}"'
    return ""


def sorted_out(files: Iterable[File], head: PurePosixPath, pack: Path) -> Contents:
    """It stops at the first file that is past a limit or leads out of the pack, having read none."""
    by_role: dict[Role, list[File]] = {role: [] for role in Role}
    sizes = dict.fromkeys(Role, 0)
    for file in files:
        role = Role.SOURCE if file.name == head else role_of(file.name)
        by_role[role].append(file)
        sizes[role] += file.size
        if role is Role.OTHER:
            continue
        if not file.is_plain:
            fault = f'"{file.shown}" is no plain file, or is a link that leads out of its pack'
        elif len(by_role[Role.SOURCE]) + len(by_role[Role.FONT]) > limits.FILES_IN_A_PACK:
            fault = f'"{pack}" has more than {limits.FILES_IN_A_PACK:,} files'
        elif sizes[Role.SOURCE] > limits.BYTES_IN_A_PACK:
            fault = f'with "{file.shown}", its pack is larger than {limits.BYTES_IN_A_PACK:,} bytes'
        elif sizes[Role.FONT] > limits.BYTES_OF_FONTS:
            fault = f'with "{file.shown}", its pack has more than {limits.BYTES_OF_FONTS:,} bytes of fonts'
        else:
            continue
        raise Unreadable("E0103", fault)
    first = next(file for file in by_role[Role.SOURCE] if file.name == head)
    rest = [file for file in by_role[Role.SOURCE] if file is not first]
    return Contents(first, rest, by_role[Role.FONT], by_role[Role.OTHER])
