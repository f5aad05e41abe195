"""A saved game that carries the packs it was played under."""

import json
import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from nucleum import limits
from nucleum.diagnostics import Problems
from nucleum.front.load.packs import known_by_id
from nucleum.model.provenance import CORE
from nucleum.tools.saves.rules_of import packs_with, with_todays_phrases

FORMAT = 1


@dataclass
class SaveFile:
    named: list[str]
    """The packs that the player asked for: ids, and the full paths of their own."""
    language: str
    game: dict[str, Any]
    """As the generated package saves it."""
    sources: list[dict[str, str]]
    """For each pack, its files' text by label, starting with the one that has the header.

    Empty for a bare `game.save()`, until `find_sources` has found them.
    """
    bots: list[str] = field(default_factory=list)
    """Who sits in each of the last seats that people could."""

    def encoded(self) -> bytes:
        return json.dumps({"format": FORMAT, **asdict(self)}, ensure_ascii=False).encode()


def read_savefile(path: Path, problems: Problems) -> SaveFile | None:
    """A file of `nucleum play`, or a bare `game.save()`."""
    try:
        with path.open("rb") as file:
            content = file.read(limits.BYTES_IN_A_SAVE + 1)
        if len(content) > limits.BYTES_IN_A_SAVE:
            raise ValueError(f"it is larger than {limits.BYTES_IN_A_SAVE:,} bytes")
        data = json.loads(content)
        json.dumps(
            data, ensure_ascii=False
        ).encode()  # JSON can spell half a character, which no file can hold.
    except OSError as error:
        problems.error("E1001", f'cannot read "{path}": {error.strerror}', None)
        return None
    except (ValueError, RecursionError) as error:
        problems.error("E1002", f'"{path}" is damaged, or is no saved game: {error}', None)
        return None
    match data:
        case {"format": int(version)} if version > FORMAT:
            problems.error("E1002", f'"{path}" has format {version}, which needs a newer release', None)
        case {
            "format": 1,
            "named": [*named],
            "language": str(language),
            "game": dict(game),
            "sources": [*packs],
        } if (
            _all_text(named)
            and isinstance(bots := data.get("bots", []), list)
            and _all_text(bots)
            and packs
            and all(isinstance(p, dict) and p and _all_text(p.values()) for p in packs)
        ):
            return SaveFile(named, language, game, with_todays_phrases(packs), bots)
        case {"format": 1, "packs": [*ids], "fingerprint": str()} if _all_text(ids):
            return SaveFile([id for id in ids if id in known_by_id() and id != CORE], "en", data, [])
        case _:
            problems.error(
                "E1002", f'"{path}" is damaged, or is no saved game: parts of it are missing', None
            )
    return None


def find_sources(bare: SaveFile, own: Sequence[str], problems: Problems) -> bool:
    """Fills in the packs of a bare save. `own` names those that were never shipped."""
    found = packs_with(bare.game["fingerprint"], bare.game["packs"], own, problems)
    if found:
        bare.named, bare.sources = found.named, with_todays_phrases(found.sources)
    return found is not None


def is_savefile(path: Path) -> bool:
    """By its first bytes."""
    try:
        with path.open("rb") as file:
            return bool(re.match(rb'\{\s*"format":\s*\d+,\s*"named"', file.read(64)))
    except OSError:
        return False


def _all_text(values: Any) -> bool:
    return all(isinstance(value, str) for value in values)


def unused_path(folder: Path, stem: str = "nucleum-save") -> Path:
    number = 1
    while (path := folder / f"{stem}-{number}.json").exists():
        number += 1
    return path
