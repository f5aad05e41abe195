"""Files that are not what their author takes them for: under the wrong name, or in another format."""

import re
from contextlib import suppress
from pathlib import Path

from nucleum import limits
from nucleum.diagnostics import Problems, SourceFile, Span
from nucleum.front.load.contents import File, Role, Unreadable, role_of

_AS_PLAIN_TEXT = "save it as plain text"
_A_SAVE = ("a saved game", 'open it with "nucleum play --resume"')
_BY_START = {
    b"{\\rtf": ("rich text (RTF)", f"{_AS_PLAIN_TEXT}; in TextEdit, choose Format > Make Plain Text"),
    b"pk\x03\x04": (
        "an Office document or a zip",
        f"{_AS_PLAIN_TEXT}, or end a zip's name in .zip",
    ),
    b"\xd0\xcf\x11\xe0": ("an Office document", _AS_PLAIN_TEXT),
    b'{"format": 1, "named"': _A_SAVE,
    b'{"format": 1, "packs"': _A_SAVE,
    b"%pdf-": ("a PDF", "copy its text into a plain text file"),
    b"<!doctype html": ("a web page", 'download the file itself, often called "raw"'),
    b"<html": ("a web page", 'download the file itself, often called "raw"'),
}
_BY_SUFFIX = {
    (".xlsx", ".xls", ".ods", ".csv"): ("a spreadsheet", 'make a pack of it with "nucleum sheet import"'),
    (".7z", ".rar", ".tar", ".gz", ".tgz"): ("an archive, and not a zip", "unpack it, and name the folder"),
}
_ADDED_ENDING = re.compile(r"(.+\.(?:ya?ml|svg))(?:\.(?:txt|text|rtf|docx?|odt|pages|html?)|[ .]+)", re.I)
_MISTYPED = re.compile(r"(.+?)(?:\.(?:yam|yalm|ymal|ymla|yamll|yl|yaml\d)|[,_ -]ya?ml)", re.I)
_A_SECTION = re.compile(rb"(?:\xef\xbb\xbf)?(?:\s|#.*\n)*+[a-z_]+:[ \t]*\r?\n(?:\s*#.*\n)*\s+[\w.-]+:")
_PO_KEY = re.compile(rb"^msgctxt\s", re.MULTILINE)
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svgz")


def other_format(file: File, content: bytes) -> tuple[str, str] | None:
    """What it is, if it is known not to be YAML, and what to do."""
    start = content[:100].lstrip().lower()
    for suffixes, verdict in _BY_SUFFIX.items():
        if file.name.suffix.lower() in suffixes:
            return verdict
    return next((verdict for mark, verdict in _BY_START.items() if start.startswith(mark)), None)


def is_foreign_po(file: File) -> bool:
    """One that was made for another program: its entries have no keys."""
    return file.name.suffix.lower() == ".po" and not _PO_KEY.search(file.read())


def with_an_ending(name: str) -> str:
    """A hint for a name that finds nothing, since Windows and macOS hide the ends of names."""
    for ending in (".zip", ".yaml", ".yml", ".txt", ".yaml.txt", ".rtf"):
        if Path(name + ending).is_file():
            return f'did you mean "{name}{ending}"?'
    return ""


def warn_of_unread(files: list[File], problems: Problems) -> None:
    """Of those that seem meant as a part of the pack. Backups, notes and artwork pass in silence."""
    for file in files[: limits.FILES_IN_A_PACK]:
        if found := _why_unread(file):
            reason, hint = found
            start = Span(SourceFile(file.shown, str(file.name), ""), 0, 0)
            problems.warn("E0114", f'"{file.name.name}" is not read, since {reason}', start, hint)


def _why_unread(file: File) -> tuple[str, str] | None:
    name, folder, suffix = file.name.name, file.name.parent.name.lower(), file.name.suffix.lower()
    if suffix == ".po" and file.is_plain and file.size <= limits.BYTES_IN_A_PACK and is_foreign_po(file):
        return "its entries have no keys", 'start from a file that "nucleum translate" has written'
    if role_of(file.name) is Role.SOURCE:
        return "it lies outside the folder of pack.yaml", "move it into that folder"
    if role_of(file.name) is Role.FONT:
        return "it is no TrueType or OpenType font", "fetch it again"
    if added := _ADDED_ENDING.fullmatch(name):
        hint = f'rename it to "{added[1]}"; Windows hides the ending unless "File name extensions" is ticked'
        return f'its name ends in "{name[added.end(1) :]}"', hint
    if mistyped := _MISTYPED.fullmatch(name):
        return 'its name does not end in ".yaml"', f'rename it to "{mistyped[1]}.yaml"'
    if suffix in ("", ".txt") and name[0] != "#" and _starts_with_a_section(file):
        return 'its name does not end in ".yaml"', f'rename it to "{file.name.stem}.yaml"'
    if folder == "icons" and suffix in _PICTURES:
        return "an icon must be an SVG file", "save it as plain SVG"
    if folder == "fonts" and suffix in (".woff", ".woff2", ".zip"):
        return "a font must be a .ttf, .otf or .ttc file", "put one of those in its place"
    if suffix in (".ttf", ".otf", ".ttc"):
        return 'it is not in a folder called "fonts"', "move it there"
    return None


def _starts_with_a_section(file: File) -> bool:
    if file.is_plain and file.size <= limits.BYTES_IN_A_PACK // 20:
        with suppress(Unreadable):
            return bool(_A_SECTION.match(file.read()[:2000]))
    return False
