"""The front end, stage by stage. The back ends (`python`, `text`, `documents`) read what it returns."""

from collections.abc import Iterator, Sequence

from nucleum.analysis.warnings import lint
from nucleum.backends.text.translations import check_translations
from nucleum.diagnostics import Problems
from nucleum.front.check import check
from nucleum.front.check.catalogues import check_catalogues
from nucleum.front.check.documents import check_documents
from nucleum.front.load.packs import Pack, load
from nucleum.front.merge import merge
from nucleum.front.validate import validate_entries, validate_files
from nucleum.model import Ruleset


def read_packs(names: Sequence[str], problems: Problems) -> list[Pack]:
    """Empty if they cannot all be found."""
    packs = load(names, problems) or []
    validate_files(packs, problems)
    return packs


def compile_packs(packs: list[Pack], problems: Problems) -> Ruleset | None:
    """None if anything has been reported as an error."""
    if ruleset := compile_unreviewed(packs, problems):
        review(ruleset, packs, problems)
    return ruleset


def compile_unreviewed(packs: list[Pack], problems: Problems) -> Ruleset | None:
    if not packs:
        return None
    merged = merge(packs, problems)
    validate_entries(merged, problems)
    if ruleset := check(merged, problems):
        check_catalogues(ruleset, problems)
        check_documents(ruleset, problems)
    return None if problems.errors else ruleset


def review(ruleset: Ruleset, packs: list[Pack], problems: Problems) -> None:
    """It finds only warnings, so a preview need not wait for it."""
    check_translations(ruleset, problems)
    lint(ruleset, packs, problems)


def scenario_rulesets(
    packs: list[Pack], tested: list[Pack], whole: Ruleset, problems: Problems
) -> Iterator[Ruleset]:
    """The rule sets that the `tested` packs' scenarios were written for, which other packs do not disturb."""
    named = {pack.id for pack in tested}
    entries = [entry for entry in whole.merged.entries("scenarios") if entry.origin.pack in named]
    for company in dict.fromkeys(frozenset(entry.origin.sees) for entry in entries):
        some = [pack for pack in packs if pack.id in company]
        if ruleset := whole if some == packs else compile_packs(some, problems):
            yield ruleset
