"""A pack in a zip, read in place. Nothing is ever unpacked onto the disk."""

import io
import re
import stat
import zlib
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path, PurePosixPath
from unicodedata import normalize
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from nucleum import limits
from nucleum.front.load.contents import (
    HEAD_FILES,
    Contents,
    File,
    Role,
    Unreadable,
    is_hidden_file,
    is_hidden_folder,
    role_of,
    sorted_out,
)

_DAMAGE = (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError)
_ENCRYPTED, _UTF_8 = 0x1, 0x800
_UNPACK = "unpack it, and name the folder"


def contents_of_zip(path: Path) -> Contents:
    """The pack may lie at the top of the zip, or in a folder inside it. Raises `Unreadable`."""
    files = _files(_opened(path), path)
    heads = [name for name in files if name.name.lower() in HEAD_FILES]
    head = _the_head(heads or [name for name in files if role_of(name) is Role.SOURCE], files, path)
    root = head.parent
    inner_packs = {name.parent for name in heads} - {root}
    own, beside = [], []
    for name, file in files.items():
        if not inner_packs.isdisjoint(name.parents) and name.is_relative_to(root):
            continue
        if name.is_relative_to(root):
            own.append(replace(file, name=name.relative_to(root)))
        elif role_of(name) is Role.SOURCE:
            beside.append(file)
    contents = sorted_out(own, PurePosixPath(head.name), path)
    contents.others += beside
    return contents


def _opened(path: Path) -> ZipFile:
    try:
        with path.open("rb") as file:
            content = file.read(limits.BYTES_IN_A_ZIP + 1)
        if len(content) > limits.BYTES_IN_A_ZIP:
            raise Unreadable("E0103", f'"{path}" is larger than {limits.BYTES_IN_A_ZIP:,} bytes', _UNPACK)
        return ZipFile(io.BytesIO(content))
    except OSError as error:
        raise Unreadable("E0101", f'cannot read "{path}": {error.strerror}') from None
    except _DAMAGE:
        raise Unreadable("E0101", f'"{path}" is damaged, or is no zip', "fetch it again") from None


def _files(archive: ZipFile, path: Path) -> dict[PurePosixPath, File]:
    """All that are not hidden, in the order of a walk through folders."""
    found = {}
    for member in archive.infolist():
        written = _name_of(member)
        name = PurePosixPath(written)
        if ".." in name.parts or re.match(r"/|\w:", written):
            raise Unreadable("E0103", f'"{path}" holds "{written}", a name that leads out of its pack')
        if written.endswith("/") or not name.name:
            continue
        if is_hidden_file(name.name) or any(map(is_hidden_folder, name.parent.parts)):
            continue
        if name in found and role_of(name) is not Role.OTHER:
            raise Unreadable("E0101", f'"{path}" holds two files called "{name}"', "make the zip again")
        shown = str(path / name)
        is_plain = stat.S_IFMT(member.external_attr >> 16) != stat.S_IFLNK
        found[name] = File(name, shown, member.file_size, partial(_read, archive, member, shown), is_plain)
    return {name: found[name] for name in sorted(found, key=lambda name: (name.parent.parts, name.name))}


def _name_of(member: ZipInfo) -> str:
    """PowerShell writes backslashes, and macOS writes UTF-8 without saying so."""
    name = member.filename.replace("\\", "/")
    if not member.flag_bits & _UTF_8:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return normalize("NFC", name)


def _the_head(candidates: list[PurePosixPath], files: dict[PurePosixPath, File], path: Path) -> PurePosixPath:
    """The pack.yaml that is nearest the top; or, in a zip without one, its only YAML file."""
    least = min((len(name.parts) for name in candidates), default=0)
    nearest = [name for name in candidates if len(name.parts) == least]
    if nearest and nearest[0].name.lower() in HEAD_FILES:
        folders = list(dict.fromkeys(name.parent for name in nearest))
        if len(folders) > 1:
            message = f'"{path}" holds several packs, such as "{folders[0]}" and "{folders[1]}"'
            raise Unreadable("E0101", message, "unpack it, and name the folders that you want")
        return nearest[0]
    if len(candidates) == 1:
        return candidates[0]
    misnamed = [name for name in files if name.name.lower().startswith(HEAD_FILES)]
    hint = f'unpack it, and rename "{misnamed[0]}" to pack.yaml' if misnamed else _UNPACK
    raise Unreadable("E0101", f'"{path}" holds no pack.yaml', hint)


def _read(archive: ZipFile, member: ZipInfo, shown: str) -> bytes:
    """Never more than the size that the zip declares, which has been held to the limits."""
    if member.flag_bits & _ENCRYPTED:
        raise Unreadable("E0101", f'"{shown}" is locked with a password', _UNPACK)
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # The others cannot be stopped part way.
        raise Unreadable("E0101", f'"{shown}" is compressed in an unusual way', _UNPACK)
    try:
        with archive.open(member) as file:
            return file.read(member.file_size + 1)
    except _DAMAGE:
        raise Unreadable("E0101", f'"{shown}" is damaged', "fetch the zip again") from None
