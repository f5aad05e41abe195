"""Indexing the catalogues, and finding their faults, whichever languages are being built."""

import re
from functools import cache, lru_cache

from nucleum.analysis.subjects import nameable_in
from nucleum.diagnostics import Problems, did_you_mean, one_of
from nucleum.front.load.lines import WrittenLine, flattened, language_code
from nucleum.front.load.nodes import Mapping, Scalar, text_of
from nucleum.front.load.packs import open_pack, shipped
from nucleum.front.merge.merged import Merged, WrittenEntry
from nucleum.model import Ruleset
from nucleum.model.catalogues import ENGLISH, Catalogues, Forms, Line, Lines
from nucleum.model.provenance import CORE, Text
from nucleum.model.templates import Placeholder, placeholders

_FREE_SECTIONS = ("grammar", "phrases", "nouns", "adjectives", "fields", "predicates", "packs")
_PROSE: tuple[str, ...] = ("about", "steps", "options", "prefer", "asks", "labels", "columns", "brief")
_PROSE += ("headline", "tab", "notices")
_LITERAL: tuple[str, ...] = (
    "name",
    "ruling",
    "noun",
    "called",
    "fields",
    "units",
    "one",
    "many",
    "gender",
    "in",
)
_LITERAL += ("heading", "subject", "subjects", "any", "at", "members", "short", "term", "voice")
_OWN_SLOTS = {
    "says": ["noun"],
    "says_one": [],
    "repeated": ["times"],
    "denies": [],
    "counts": ["noun"],
    "reaches": ["amount"],
    "label": [],
    "slashed": ["noun"],
    "reader": [],
    "calls": [],
    "anyones": ["noun"],
    "phrases": ["player", "amounts", "amount", "resource"],
    "which": ["noun"],
    "does": [],
    "once": [],
    "at_once": ["action"],
    "offered": [],
    "reach": ["noun", "start"],
    "modified_there": ["amount"],
    "lowered_there": ["amount"],
    "log": ["player"],
    "modified": ["amount"],
    "lowered": ["amount"],
    "with": [],
    "after": [],
    "after_own": [],
}
_PARTS = ("companion", *_PROSE, *_LITERAL, *_OWN_SLOTS)


def catalogues_of(merged: Merged) -> Catalogues:
    languages = dict.fromkeys([ENGLISH, *(language for language, _ in merged.text)])
    is_current = any(pack.id == CORE and pack.is_shipped for pack in merged.packs)
    return Catalogues(list(languages), _index(tuple(merged.text)), {} if is_current else _shipped_core())


@lru_cache(maxsize=4)
def _index(text: tuple[tuple[str, Mapping], ...]) -> Lines:
    lines: Lines = {}
    for language, block in text:
        for key, line in _lines_in(block):
            lines.setdefault((language, key), []).append(line)
    return lines


@lru_cache(maxsize=256)
def _lines_in(block: Mapping) -> list[tuple[str, Line]]:
    return [(key, _line(written)) for key, written in flattened(block)]


def _line(written: WrittenLine) -> Line:
    if isinstance(written, Scalar):
        return text_of(written)
    forms = tuple(item.text for item in written.items if isinstance(item, Scalar))
    return Forms(written.span, written.origin, forms)


@cache
def _shipped_core() -> Lines:
    core = open_pack(shipped()[CORE], Problems())
    assert core
    blocks = [each for file in core.files for each in file.mapping("text").items()]
    return _index(tuple((language, block) for language, block in blocks if isinstance(block, Mapping)))


def check_catalogues(ruleset: Ruleset, merged: Merged, problems: Problems) -> None:
    checkers: dict[str, _Checker] = {}
    for language, block in merged.text:
        if not re.fullmatch(r"[A-Za-z0-9_-]+", language) or not language_code(language):
            problems.error(
                "E0602", f'"{language}" is no language code', block.span, 'write one such as "de" or "pt-BR"'
            )
            continue
        if language not in checkers:
            checkers[language] = _Checker(ruleset, merged, language, problems)
        for key, line in flattened(block):
            if _quotes_what_is_gone(line, ruleset, merged):
                ruleset.catalogues.forget(language, key, line.span)
            else:
                checkers[language].check(key, line)


def _quotes_what_is_gone(line: WrittenLine, ruleset: Ruleset, merged: Merged) -> bool:
    """Whether it fills in a figure that a pack unknown to its author has removed."""
    if not (merged.removed and isinstance(line, Scalar) and "{" in line.text):
        return False
    names = {each.name for each in placeholders(line.text) if not each.sign}
    return any(
        gone.id in names
        and gone.section in ("settings", "values", "functions")
        and gone.changes[-1].origin.pack not in line.origin.sees
        and not ruleset.bound_word(gone.id, line.origin)
        for gone in merged.removed
    )


def _log_slots(entry: WrittenEntry, rest: list[str]) -> list[str] | None:
    """What a line of the log may fill in, given the rest of its key. None for one that may name any field."""
    if entry.section in ("kinds", "variables"):
        return None
    if rest[:1] in (["to"], ["from"]):
        return ["name"]
    if rest[-1:] == ["for"]:
        return ["deed"]
    params = entry.body.mapping("takes")
    whereabouts = ["place", "source", "to", "from"] if entry.section == "events" else []
    return ["player", *params, *whereabouts] if not rest else ["player"]


class _Checker:
    def __init__(self, ruleset: Ruleset, merged: Merged, language: str, problems: Problems) -> None:
        self.ruleset, self.merged, self.language, self.problems = ruleset, merged, language, problems
        self.catalogues = ruleset.catalogues
        self.cases = self.catalogues.cases(language)

    def check(self, key: str, line: WrittenLine) -> None:
        section, _, rest = key.partition(".")
        if section == "phrases":
            english = self.catalogues.latest(ENGLISH, key)
            if not isinstance(english, Text):
                self.problems.warn("E0603", f'no phrase is called "{rest}", so this is not used', line.span)
            elif isinstance(line, Scalar):
                self._placeholders(line, None)
        elif section in _FREE_SECTIONS and not self.merged.find(
            section, rest.partition(".")[0], line.origin.sees
        ):
            if isinstance(line, Scalar):
                self._placeholders(line, None)
        else:
            self._entry_line(key.split("."), line)

    def _entry_line(self, steps: list[str], line: WrittenLine) -> None:
        merged = self.merged
        section, id, part = [*steps, "", ""][:3]
        entry = merged.find(section, id, line.origin.sees)
        if entry is None:
            if not any(gone.path == f"{section}.{id}" for gone in merged.removed):
                known = [each.path for entries in merged.sections.values() for each in entries]
                message = f'no entry is called "{section}.{id}", so this is not used'
                self.problems.warn("E0603", message, line.span, one_of(f"{section}.{id}", known))
        elif section in _FREE_SECTIONS and not part:
            return
        elif part not in _PARTS and part not in entry.body.items:
            hint = did_you_mean(part, _PARTS) or f'say which text it is, as in "{id}: {{name: …}}"'
            self.problems.error("E0604", f'{id} has no text called "{part}"', line.span, hint)
        elif isinstance(line, Scalar) and part not in ("name", "ruling"):
            slots = _log_slots(entry, steps[3:]) if part == "log" else self._slots(entry, part, line)
            self._placeholders(line, slots)

    def _slots(self, entry: WrittenEntry, part: str, line: Scalar) -> list[str] | None:
        if part == "companion":
            return None  # It may use any name that its statement sees.
        if part in _PROSE:
            names = [placeholder.name for placeholder in placeholders(line.text)]
            bound = [name for name in names if self.ruleset.bound_word(name, line.origin)]
            if part not in ("asks", "labels") or all(name in bound for name in names):
                return bound
            if any(change.origin.pack not in line.origin.sees for change in entry.changes):
                return None  # Its author could not know the names. If one is gone, the line is passed over.
            word = next((each for each in self.ruleset.words if each.path == entry.path), None)
            return bound + (nameable_in(word, self.ruleset) if word else [])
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
            settings = [entry.id for entry in self.merged.entries("settings")]
            return f'nothing called "{wanted.name}" can be filled in here', one_of(
                wanted.name, slots + settings
            )
        if wanted.unit and slots is not None and wanted.unit not in slots and not self._has_noun(wanted.unit):
            return f'no catalogue has a noun called "{wanted.unit}"', 'list its forms under "nouns"'
        return None

    def _has_noun(self, noun: str) -> bool:
        return any(self.catalogues.latest(each, f"nouns.{noun}.one") for each in (self.language, ENGLISH))
