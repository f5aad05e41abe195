"""Finding faults in catalogues, whichever languages are being built."""

import re

from nucleum.backends.text.catalogue import ENGLISH, Catalogue, Line, flattened, language_code
from nucleum.backends.text.grammar import NOMINATIVE
from nucleum.backends.text.prose import bound_word
from nucleum.backends.text.templates import Placeholder, placeholders
from nucleum.diagnostics import Problems, did_you_mean, one_of
from nucleum.front.load.nodes import Scalar
from nucleum.front.merge.merged import Entry
from nucleum.model import Ruleset

_FREE_SECTIONS = ("grammar", "phrases", "nouns", "adjectives", "fields", "packs")
_PROSE = ("about", "steps", "options", "prefer", "asks", "labels", "columns")
_LITERAL = ("name", "ruling", "noun", "called", "fields", "units", "one", "many", "gender", "in")
_OWN_SLOTS = {
    "says": ["noun"],
    "log": ["player"],
    "modified": ["amount"],
    "lowered": ["amount"],
    "with": [],
    "after": [],
}
_PARTS = (*_PROSE, *_LITERAL, *_OWN_SLOTS)


def check_catalogues(ruleset: Ruleset, problems: Problems) -> None:
    checkers: dict[str, _Checker] = {}
    for language, block in ruleset.merged.text:
        if not re.fullmatch(r"[A-Za-z0-9_-]+", language) or not language_code(language):
            problems.error(
                "E0602", f'"{language}" is no language code', block.span, 'write one such as "de" or "pt-BR"'
            )
            continue
        if language not in checkers:
            checkers[language] = _Checker(ruleset, Catalogue(ruleset.merged, language), problems)
        for key, line in flattened(block):
            checkers[language].check(key, line)


class _Checker:
    def __init__(self, ruleset: Ruleset, catalogue: Catalogue, problems: Problems) -> None:
        self.ruleset, self.catalogue, self.problems = ruleset, catalogue, problems
        cases = catalogue.own("grammar.cases")
        self.cases = [case.text for case in getattr(cases, "items", [])] or [NOMINATIVE]

    def check(self, key: str, line: Line) -> None:
        section, _, rest = key.partition(".")
        if section == "phrases":
            english = self.catalogue.own(key, language=ENGLISH)
            if not isinstance(english, Scalar):
                self.problems.warn("E0603", f'no phrase is called "{rest}", so this is not used', line.span)
            elif isinstance(line, Scalar):
                self._placeholders(line, None)
        elif section in _FREE_SECTIONS and not self.ruleset.merged.find(
            section, rest.partition(".")[0], line.origin.sees
        ):
            if isinstance(line, Scalar):
                self._placeholders(line, None)
        else:
            self._entry_line(key.split("."), line)

    def _entry_line(self, steps: list[str], line: Line) -> None:
        merged, (section, id, *rest) = self.ruleset.merged, [*steps, ""]
        entry = merged.find(section, id, line.origin.sees)
        if entry is None:
            if not any(gone.path == f"{section}.{id}" for gone in merged.removed):
                known = [each.path for entries in merged.sections.values() for each in entries]
                message = f'no entry is called "{section}.{id}", so this is not used'
                self.problems.warn("E0603", message, line.span, did_you_mean(f"{section}.{id}", known))
        elif section in _FREE_SECTIONS and not rest[0]:
            return
        elif rest[0] not in _PARTS and rest[0] not in entry.body.items:
            hint = did_you_mean(rest[0], _PARTS) or f'say which text it is, as in "{id}: {{name: …}}"'
            self.problems.error("E0604", f'{id} has no text called "{rest[0]}"', line.span, hint)
        elif isinstance(line, Scalar) and rest[0] not in ("name", "ruling"):
            self._placeholders(line, self._slots(entry, rest[0], line))

    def _slots(self, entry: Entry, part: str, line: Scalar) -> list[str] | None:
        if part in _PROSE:
            names = (placeholder.name for placeholder in placeholders(line.text))
            return [name for name in names if bound_word(self.ruleset, name, line)]
        return [*_OWN_SLOTS[part], *entry.body.mapping("takes")] if part in _OWN_SLOTS else None

    def _placeholders(self, line: Scalar, slots: list[str] | None) -> None:
        for placeholder in placeholders(line.text):
            if fault := self._fault(placeholder, slots):
                self.problems.error(
                    "E0605", fault[0], line.locate(placeholder.start, placeholder.end), fault[1]
                )

    def _fault(self, wanted: Placeholder, slots: list[str] | None) -> tuple[str, str] | None:
        if wanted.case and wanted.case not in self.cases:
            return f'this language has no case called "{wanted.case}"', one_of(wanted.case, self.cases)
        if not wanted.sign and slots is not None and wanted.name not in slots:
            settings = [entry.id for entry in self.ruleset.merged.entries("settings")]
            return f'nothing called "{wanted.name}" can be filled in here', did_you_mean(
                wanted.name, slots + settings
            )
        if wanted.unit and slots is not None and not self.catalogue.get(f"nouns.{wanted.unit}.one"):
            return f'no catalogue has a noun called "{wanted.unit}"', 'list its forms under "nouns"'
        return None
