"""Warnings for translations that are incomplete, or no longer match their English."""

from nucleum.diagnostics import Problems, one_of
from nucleum.front.load.lines import WrittenLine, with_english
from nucleum.front.load.nodes import Mapping, Node, Scalar, Sequence, children, plain
from nucleum.front.merge.merged import Merged
from nucleum.model.catalogues import ENGLISH, WRITTEN_ON_ENTRIES, Catalogues, Forms, Line, forms_of
from nucleum.model.provenance import Text
from nucleum.model.templates import placeholders

_WHEREABOUTS = {"place", "source", "to", "from"}
Wording = str | tuple[str, ...]


def check_translations(catalogues: Catalogues, merged: Merged, problems: Problems) -> None:
    checker = _Checker(catalogues, merged, problems)
    for language, block in merged.text:
        if language != ENGLISH:
            for key, line, recorded in with_english(block):
                checker.check(language, key, line, recorded)


def stale_lines(catalogues: Catalogues, merged: Merged, language: str) -> dict[str, tuple[Wording, Wording]]:
    """By key, each line in use whose English has changed: the English that it translates, and the line."""
    stale: dict[str, tuple[Wording, Wording]] = {}
    for block in (block for written_in, block in merged.text if written_in == language):
        for key, line, recorded in with_english(block):
            stale.pop(key, None)
            if recorded and _changed_english(catalogues, merged, key, line, recorded):
                stale[key] = _wording(recorded), _wording(line)
    return stale


def _changed_english(
    catalogues: Catalogues, merged: Merged, key: str, line: WrittenLine, recorded: Node
) -> Line | Node | None:
    """What it now is, if that is not what was recorded."""
    now = catalogues.english_seen_from(key, line.origin) or _english_on_entry(merged, key, line.origin.sees)
    return now if now and _words(now) != _words(recorded) else None


def _wording(node: Node) -> Wording:
    return tuple(map(str, plain(node))) if isinstance(node, Sequence) else str(plain(node))


def _english_on_entry(merged: Merged, key: str, sees: tuple[str, ...]) -> Node | None:
    """The `name` or `ruling` that a key stands for."""
    section, _, rest = key.partition(".")
    id, *steps = rest.split(".")
    if section == "packs":
        return next((pack.header.items.get("name") for pack in merged.packs if pack.id == id), None)
    entry = merged.find(section, id, sees)
    node: Node | None = entry.body if entry else None
    for step in steps:
        node = children(node).get(step) if node else None
    return node if key.endswith(WRITTEN_ON_ENTRIES) and not isinstance(node, Mapping) else None


class _Checker:
    def __init__(self, catalogues: Catalogues, merged: Merged, problems: Problems) -> None:
        self.catalogues, self.merged, self.problems = catalogues, merged, problems

    def check(self, language: str, key: str, line: WrittenLine, recorded: Node | None) -> None:
        """`recorded` is the English that the line says it translates."""
        english = self.catalogues.english_seen_from(key, line.origin)
        if key.endswith(".one") and not key.startswith("grammar."):
            self._forms(language, key.removesuffix(".one"), line)
        elif isinstance(line, Scalar) and isinstance(english, Text) and not _is_freely_worded(key):
            self._placeholders(key, line, english)
        if recorded and (now := _changed_english(self.catalogues, self.merged, key, line, recorded)):
            hint = "bring the translation up to date, then copy the new English here"
            message = f"the English of {key} has changed since it was translated"
            self.problems.warn("E0608", message, recorded.span, hint, (now.span, "it now reads so"))

    def _forms(self, language: str, key: str, one: WrittenLine) -> None:
        """One form alone is a word that does not decline."""
        cases = forms_of(self.catalogues.latest(language, "grammar.cases"))
        genders = forms_of(self.catalogues.latest(language, "grammar.genders"))
        many = self.catalogues.latest(language, f"{key}.many")
        gender = self.catalogues.latest(language, f"{key}.gender")
        counts = {}
        if isinstance(one, Sequence):
            counts[one.span] = len(one.items)
        if isinstance(many, Forms):
            counts[many.span] = len(many.forms)
        for span, count in counts.items():
            if count not in (1, len(cases)):
                message = f'{key} has {count} forms here, and "{language}" has {len(cases) or 1}'
                self.problems.warn("E0606", message, span, f"they are: {', '.join(cases) or 'nom'}")
        if self.catalogues.latest(ENGLISH, f"{key}.many"):
            if many is None:
                self.problems.warn("E0606", f"{key} has no plural", one.span, 'add its forms under "many"')
            if genders and not (isinstance(gender, Text) and gender.text in genders):
                message = f'{key} needs one of the genders of "{language}"'
                self.problems.warn("E0606", message, (gender or one).span, one_of("", genders))

    def _placeholders(self, key: str, line: Scalar, english: Text) -> None:
        ours, theirs = _slots(line.text), _slots(english.text)
        if "noun" not in theirs:
            ours.discard("noun")  # A language may need the noun to agree with, where English does not.
        ours -= {each.unit for each in placeholders(english.text)} - theirs  # {2 pile} names the pile as well
        theirs -= {each.unit for each in placeholders(line.text)} - ours
        if key.startswith("events.") and key.endswith(".log") and theirs & _WHEREABOUTS:
            # It may tell where a thing is by the event's own parameters instead.
            theirs -= _WHEREABOUTS
            ours &= theirs
        if ours != theirs and english.text and line.text:
            faults = [f"lacks {{{name}}}" for name in sorted(theirs - ours)]
            faults += [f"has {{{name}}}" for name in sorted(ours - theirs)]
            message = f"unlike its English, this {' and '.join(faults)}"
            self.problems.warn("E0607", message, line.span, also=(english.span, "the English"))


def _is_freely_worded(key: str) -> bool:
    """Each language may call a thing by other parts of it, and places an adjective as it likes."""
    return key.startswith("adjectives.") or key.endswith((".log.called", ".log.to", ".log.from"))


def _slots(template: str) -> set[str]:
    return {each.name for each in placeholders(template) if not each.sign}


def _words(line: Line | Node) -> list[str]:
    """What it says, however it is spaced or folded."""
    if isinstance(line, Text):
        return line.text.split()
    return str(list(line.forms) if isinstance(line, Forms) else plain(line)).split()
