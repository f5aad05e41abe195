"""The front end, stage by stage. The back ends read the rule set that it returns."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from nucleum.analysis.warnings import lint
from nucleum.backends.text.plainness import find_unplain
from nucleum.diagnostics import Problems
from nucleum.front.check import check
from nucleum.front.check.catalogues import check_catalogues
from nucleum.front.check.documents import check_documents
from nucleum.front.check.things import has_too_many_entries
from nucleum.front.check.translations import check_translations
from nucleum.front.load.packs import Pack, load
from nucleum.front.merge import merge
from nucleum.front.merge.fingerprint import fingerprint, first_fingerprint
from nucleum.front.merge.merged import Merged
from nucleum.front.unused import find_unused
from nucleum.front.validate import validate_entries, validate_files
from nucleum.model import Ruleset


@dataclass(frozen=True)
class Compilation:
    """A rule set beside the YAML that it was made from, for the tools that show or edit packs."""

    packs: list[Pack]
    merged: Merged
    ruleset: Ruleset


def read_packs(names: Sequence[str], problems: Problems) -> list[Pack]:
    """Empty if they cannot all be found."""
    packs = load(names, problems) or []
    validate_files(packs, problems)
    return packs


def compile_packs(packs: list[Pack], problems: Problems) -> Ruleset | None:
    """None if anything has been reported as an error."""
    compilation = compilation_of(packs, problems)
    return compilation.ruleset if compilation else None


def compilation_of(packs: list[Pack], problems: Problems) -> Compilation | None:
    if compilation := compile_unreviewed(packs, problems):
        review(compilation, problems)
    return compilation


def compile_unreviewed(packs: list[Pack], problems: Problems) -> Compilation | None:
    if not packs:
        return None
    merged = merge(packs, problems)
    if merged.is_ambiguous or has_too_many_entries(merged, problems):
        return None
    validate_entries(merged, problems)
    ruleset = check(merged, problems)
    if ruleset is None:
        return None
    check_catalogues(ruleset, merged, problems)
    check_documents(ruleset, merged, problems)
    if problems.errors:
        return None
    ruleset.fingerprint = fingerprint(merged)
    ruleset.earlier_fingerprints.add(first_fingerprint(merged))
    ruleset.fonts = {label: font for pack in packs for label, font in pack.fonts.items()}
    return Compilation(packs, merged, ruleset)


def review(compilation: Compilation, problems: Problems) -> None:
    """It finds only warnings, so a preview need not wait for it."""
    ruleset, merged = compilation.ruleset, compilation.merged
    check_translations(ruleset.catalogues, merged, problems)
    # The shipped packs alone give no warning, as the tests show, so they are not searched.
    if own := [pack for pack in compilation.packs if not pack.is_shipped]:
        lint(ruleset, problems)
        find_unplain(ruleset, problems)
        find_unused(ruleset, merged, own, problems)


def scenario_rulesets(
    packs: list[Pack], tested: list[Pack], whole: Ruleset, problems: Problems
) -> Iterator[Ruleset]:
    """The rule sets that the `tested` packs' scenarios were written for, which other packs do not disturb."""
    named = {pack.id for pack in tested}
    entries = [
        entry for entry in whole.entries if entry.section == "scenarios" and entry.origin.pack in named
    ]
    for company in dict.fromkeys(frozenset(entry.origin.sees) for entry in entries):
        some = [pack for pack in packs if pack.id in company]
        if ruleset := whole if some == packs else compile_packs(some, problems):
            yield ruleset
