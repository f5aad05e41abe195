"""Changes to the files of an author's own pack: made in memory, and written only over what was read."""

import os
import re
import shutil
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from difflib import unified_diff
from pathlib import Path
from typing import Any, Literal

from nucleum.diagnostics import Problems, SourceFile
from nucleum.front.load.packs import Pack, shipped
from nucleum.front.load.reader import read_source
from nucleum.model.provenance import CORE
from nucleum.tools.authoring import splicing
from nucleum.tools.authoring.outline import Keys, data_of

_BOM = "\ufeff"


class Refused(Exception):
    """Nothing has been written. `name` is that of the file, pack or id at fault."""

    def __init__(
        self,
        reason: Literal["not_yours", "outdated", "intricate", "unwritable", "taken", "bad_id"],
        name: object,
    ) -> None:
        self.reason, self.name = reason, str(name)


def is_installed(path: Path) -> bool:
    """Whether it lies among the packs that came with the program."""
    return path.resolve().is_relative_to(shipped()[CORE].parent.resolve())


def is_editable(pack: Pack) -> bool:
    is_zipped = pack.path.suffix.lower() == ".zip" and pack.path.is_file()
    return not (is_zipped or is_installed(pack.path) or pack.id == CORE)


class Revision:
    def __init__(self, pack: Pack) -> None:
        if not is_editable(pack):
            raise Refused("not_yours", pack.id)
        self.pack = pack
        self._sources = {Path(root.span.file.path): root.span.file for root in pack.files}
        self._found: dict[Path, bytes | None] = {}
        """What each file held when it was first changed; None if it is new."""
        self._texts: dict[Path, str] = {}

    @property
    def files(self) -> list[Path]:
        """Of YAML. The one with the header comes first."""
        return [path for path in self._sources | self._texts if path.suffix.lower() != ".svg"]

    def text(self, file: Path) -> str:
        if file in self._texts:
            return self._texts[file]
        return self._sources[file].text if file in self._sources else ""

    def data(self, file: Path) -> dict[str, Any]:
        return data_of(self.text(file))

    def put(self, file: Path, keys: Keys, value: Any) -> None:
        self.edit(file, lambda text: splicing.put(text, keys, value))

    def edit(self, file: Path, change: Callable[[str], str]) -> None:
        if file not in self._texts:
            self._open(file)
        try:
            self._texts[file] = change(self._texts[file])
        except splicing.CannotSplice:
            raise Refused("intricate", file) from None

    def _open(self, file: Path) -> None:
        """The loader's text has lost its line endings, so the file is read again, and must say the same."""
        if not file.resolve().is_relative_to(self.pack.path.resolve()):
            raise Refused("not_yours", file)
        found = _content(file)
        text = (found or b"").decode(errors="replace").removeprefix(_BOM)
        if _as_loaded(text) != self.text(file):
            raise Refused("outdated", file)
        self._found[file], self._texts[file] = found, text

    def revised(self, problems: Problems) -> Pack:
        """The pack as it would be loaded once this is written."""
        roots = {Path(root.span.file.path): root for root in self.pack.files}
        for file, text in self._texts.items():
            label = self._sources[file].label if file in self._sources else f"{self.pack.id}/{file.name}"
            if (root := read_source(SourceFile(str(file), label, _as_loaded(text)), problems)) is None:
                raise Refused("intricate", file)
            roots[file] = root
        return replace(self.pack, files=list(roots.values()))

    def differences(self) -> Iterator[tuple[Path, list[str]]]:
        """Each file that changes, and its lines that go and come, after a - or a +."""
        for file, text in self._texts.items():
            before = self._sources[file].text if file in self._sources else ""
            lines = list(unified_diff(before.splitlines(), text.splitlines(), n=0, lineterm=""))[2:]
            if lines:
                yield file, [line for line in lines if not line.startswith("@@")]

    def write(self) -> None:
        """Each file takes its name only when all are whole, and none has been saved meanwhile."""
        contents = {file: self._encoded(file) for file in self._texts}
        changed = [file for file in contents if contents[file] != self._found[file]]
        drafts = {file: file.resolve().with_name(f".{os.urandom(6).hex()}.writing") for file in changed}
        try:
            for file, draft in drafts.items():
                _prepare(draft, contents[file], like=file)
            for file in drafts:
                if _content(file) != self._found[file]:
                    raise Refused("outdated", file)
            for file, draft in drafts.items():
                draft.replace(file.resolve())
        except OSError:
            raise Refused("unwritable", file) from None
        finally:
            for draft in drafts.values():
                with suppress(OSError):
                    draft.unlink()

    def _encoded(self, file: Path) -> bytes:
        has_mark = (self._found[file] or b"").startswith(_BOM.encode())
        return (_BOM * has_mark + self._texts[file]).encode()


def _prepare(draft: Path, content: bytes, like: Path) -> None:
    if like.exists() and not os.access(like, os.W_OK):
        raise PermissionError
    with draft.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    if like.exists():
        shutil.copymode(like, draft)


def _content(file: Path) -> bytes | None:
    try:
        return file.read_bytes()
    except FileNotFoundError:
        return None
    except OSError:
        raise Refused("unwritable", file) from None


def _as_loaded(text: str) -> str:
    return re.sub(r"\r\n?", "\n", text)
