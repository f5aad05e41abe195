"""The companion: one page that helps at a real table, made from the rules that the engine plays.

`known` says what the page can work out, `asking` asks for the rest, and `instructions` turns statements into
the `script` that the code in `static/` carries out.
"""

import base64
import hashlib
from importlib.resources import files

import jinja2

from nucleum.backends.companion.pages import Script
from nucleum.backends.pictures.elements import Sign
from nucleum.backends.pictures.icons import data_uri
from nucleum.backends.print.books.composer import Composer

_SOURCES = (
    "data", "evaluate", "perform", "run", "sheet", "store", "widgets", "screens", "setup", "turns", "scoring",
    "menu", "main",
)  # fmt: skip
"""In the order in which they are joined."""


def companion_page(composer: Composer) -> str:
    """It needs no other file, and may load none."""
    script = Script(composer)
    ruleset, folder = script.ruleset, files(__package__) / "static"
    program = "\n".join((folder / f"{name}.js").read_text(encoding="utf-8") for name in _SOURCES)
    signs = [part for part in script.parts if isinstance(part, Sign)]
    signs += [sign for counter in script.counters for sign in counter.strip]
    icons = sorted({sign.value for sign in signs if sign.is_icon})
    title = " + ".join(script.writer.lexicon.pack(pack.id) for pack in ruleset.packs if not pack.supporting)
    data = script.data() | {"icons": icons, "title": title}

    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, "static"), autoescape=True, trim_blocks=True
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return environment.get_template("companion.html").render(
        language=script.writer.language,
        title=title,
        phrases=data["phrases"],
        icons=[data_uri(ruleset.icons[name]) for name in icons],
        script=data,
        program=program,
        digest=base64.b64encode(hashlib.sha256(program.encode()).digest()).decode(),
    )
