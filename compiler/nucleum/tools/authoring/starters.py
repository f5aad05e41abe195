"""`nucleum new`. A starter is a working pack, in which `my-pack`, `My Pack` and `MY` are to be renamed."""

import re
from pathlib import Path

from nucleum.front.load.elsewhere import shipped_owner
from nucleum.front.load.packs import files_of
from nucleum.tools.authoring.drafts import in_one_line, pack_id, pack_name

SCHEMA = "pack.schema.json"


def starter_files(starter: Path, folder: Path) -> dict[str, str]:
    id = pack_id(folder)
    names = {"my-pack": id, "My Pack": in_one_line(pack_name(folder)), "MY": initials(id)}
    return {
        path.name: f"# yaml-language-server: $schema={SCHEMA}\n"
        + re.sub(rf"\b({'|'.join(names)})", lambda found: names[found[1]], path.read_text(encoding="utf-8"))
        for path in files_of(starter)
    }


def initials(id: str) -> str:
    """They start the ids of its components, so that two packs from one starter can meet."""
    words = re.findall(r"[^\W\d_]+", id.upper()) or ["MY"]
    initials = "".join(word[0] for word in words) if words[1:] else words[0][:3]
    is_taken = shipped_owner(initials, ()) or shipped_owner(f"{initials}1", ())
    return f"{initials}X" if is_taken else initials
