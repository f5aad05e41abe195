"""Zips to hand to others."""

from collections.abc import Mapping
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from nucleum.front.load.contents import Unreadable, contents_of
from nucleum.front.load.packs import Pack

_ABOUT_THE_PACK = ("readme", "license", "licence", "copying", "changelog", "ofl")


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes."""
    output = BytesIO()
    with ZipFile(output, "w") as archive:
        for name, content in files.items():
            entry = ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, content, ZIP_DEFLATED)
    return output.getvalue()


def pack_as_zip(pack: Pack) -> bytes | None:
    """What the pack is read from, and its read-me and licences; nothing else that lies in its folder."""
    if pack.path.suffix.lower() == ".zip" and pack.path.is_file():
        return pack.path.read_bytes()
    try:
        contents = contents_of(pack.path)
        about = [each for each in contents.others if each.is_plain and _tells_of_it(Path(each.name))]
        files = {str(each.name): each.read() for each in [*contents.sources, *contents.fonts, *about]}
        files = {"pack.yaml": contents.head.read(), **files}
    except Unreadable:
        return None
    return zipped({f"{pack.id}/{name}": content for name, content in files.items()})


def _tells_of_it(file: Path) -> bool:
    return file.stem.lower() in _ABOUT_THE_PACK
