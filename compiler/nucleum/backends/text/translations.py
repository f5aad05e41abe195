"""Warnings for translations that are incomplete, or no longer match their English."""

from nucleum.backends.text.catalogue import ENGLISH, Catalogue, Line, with_english
from nucleum.backends.text.templates import placeholders
from nucleum.diagnostics import Problems, one_of
from nucleum.front.load.nodes import Mapping, Node, Scalar, Sequence, children, plain
from nucleum.front.merge.merged import Merged
from nucleum.model import Ruleset

WRITTEN_ON_ENTRIES = ("name", "ruling")


def check_translations(ruleset: Ruleset, problems: Problems) -> None:
    checker = _Checker(ruleset.merged, problems)
    for language, block in ruleset.merged.text:
        for key, line, recorded in with_english(block) if language != ENGLISH else ():
            checker.check(language, key, line, recorded)


def english_on_entry(merged: Merged, key: str, sees: tuple[str, ...]) -> Node | None:
    """The `name` or `ruling` that a key stands for."""
    section, id, *steps = [*key.split("."), ""]
    if section == "packs":
        return next((pack.header.items.get("name") for pack in merged.packs if pack.id == id), None)
    entry = merged.find(section, id, sees)
    node: Node | None = entry.body if entry else None
    for step in steps[:-1]:
        node = children(node).get(step) if node else None
    return node if key.endswith(WRITTEN_ON_ENTRIES) and not isinstance(node, Mapping) else None


class _Checker:
    def __init__(self, merged: Merged, problems: Problems) -> None:
        self.merged, self.catalogue, self.problems = merged, Catalogue(merged, ENGLISH), problems

    def check(self, language: str, key: str, line: Line, recorded: Node | None) -> None:
        english = self.catalogue.seen_from(key, line.origin)
        if key.endswith(".one") and not key.startswith("grammar."):
            self._forms(language, key.removesuffix(".one"), line)
        elif isinstance(line, Scalar) and isinstance(english, Scalar) and not key.startswith("adjectives."):
            self._placeholders(line, english)
        now = recorded and (english or english_on_entry(self.merged, key, line.origin.sees))
        if recorded and now and str(plain(now)).split() != str(plain(recorded)).split():
            hint = "bring the translation up to date, then copy the new English here"
            message = f"the English of {key} has changed since it was translated"
            self.problems.warn("E0608", message, recorded.span, hint, (now.span, "it now reads so"))

    def _listed(self, language: str, key: str) -> list[str]:
        line = self.catalogue.own(key, language=language)
        return [] if line is None else [*map(str, plain(line))] if isinstance(line, Sequence) else [line.text]

    def _forms(self, language: str, key: str, one: Line) -> None:
        """One form alone is a word that does not decline."""
        cases, genders = (self._listed(language, f"grammar.{name}") for name in ("cases", "genders"))
        many, gender = (self.catalogue.own(f"{key}.{name}", language=language) for name in ("many", "gender"))
        for forms in (one, many):
            if isinstance(forms, Sequence) and len(forms.items) not in (1, len(cases)):
                message = f'{key} has {len(forms.items)} forms here, and "{language}" has {len(cases) or 1}'
                self.problems.warn("E0606", message, forms.span, f"they are: {', '.join(cases) or 'nom'}")
        if self.catalogue.own(f"{key}.many", language=ENGLISH):
            if many is None:
                self.problems.warn("E0606", f"{key} has no plural", one.span, 'add its forms under "many"')
            if genders and not (isinstance(gender, Scalar) and gender.text in genders):
                message = f'{key} needs one of the genders of "{language}"'
                self.problems.warn("E0606", message, (gender or one).span, one_of("", genders))

    def _placeholders(self, line: Scalar, english: Scalar) -> None:
        ours, theirs = (
            {each.name for each in placeholders(text.text) if not each.sign} for text in (line, english)
        )
        ours -= {"noun"} - theirs
        if ours != theirs and english.text:
            faults = [f"lacks {{{name}}}" for name in sorted(theirs - ours)]
            faults += [f"has {{{name}}}" for name in sorted(ours - theirs)]
            message = f"unlike its English, this {' and '.join(faults)}"
            self.problems.warn("E0607", message, line.span, also=(english.span, "the English"))
