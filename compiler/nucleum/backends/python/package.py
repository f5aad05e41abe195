"""The files of the generated package."""

import json
from collections.abc import Mapping
from importlib.resources import files
from typing import Any

from nucleum.backends.python import Program
from nucleum.backends.python.listing import for_reading, for_running
from nucleum_runtime.log_text import LogText

_INIT = '''"""A game compiled by Nucleum Rules. Start with `new_game`."""

import json
from functools import partial
from importlib.resources import files

from . import _rules
from ._kernel.errors import BadSave, BadSetup, IllegalChoice, RuleFault
from ._kernel.game import Edition, Game, Tracing
from ._kernel.rules import Rules

__all__ = ["LANGUAGES", "BadSave", "BadSetup", "Game", "IllegalChoice", "RuleFault", "load", "new_game"]

LANGUAGES = {languages!r}


def _data(name):
    return json.loads((files(__name__) / "_data" / f"{{name}}.json").read_text(encoding="utf-8"))


def _traced_rules():
    from . import _traced

    return Rules(_traced, _data("box.traced"))


_edition = Edition(
    Rules(_rules, _data("box")),
    {{lang: partial(_data, lang) for lang in LANGUAGES}},
    Tracing(_traced_rules, lambda lang: _data(f"{{lang}}.log")),
)
new_game, load = _edition.new_game, _edition.load
'''


def package_files(
    program: Program,
    traced: Program,
    texts: Mapping[str, Mapping[str, Any]],
    log_texts: Mapping[str, LogText],
) -> dict[str, str]:
    """By path within the package. The texts are by language."""
    kernel = sorted(
        (file for file in files("nucleum_runtime").iterdir() if file.name.endswith(".py")), key=str
    )
    source, origins = for_reading(program.module, "._kernel")
    data = {"box": {**program.box, "origins": origins}, **texts}
    traced_source, traced_origins = for_running(traced.module, "._kernel")
    data["box.traced"] = {**traced.box, "origins": traced_origins}
    data.update({f"{language}.log": text for language, text in log_texts.items()})
    return {
        "__init__.py": _INIT.format(languages=tuple(texts)),
        "_rules.py": source,
        "_traced.py": traced_source,
        **{f"_kernel/{file.name}": file.read_text(encoding="utf-8") for file in kernel},
        **{
            f"_data/{name}.json": json.dumps(content, ensure_ascii=False) + "\n"
            for name, content in data.items()
        },
    }
