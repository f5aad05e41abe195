"""Warnings for what is legal, and surely unintended."""

from nucleum.analysis.warnings.isolated import find_isolated
from nucleum.analysis.warnings.loops import find_loops
from nucleum.analysis.warnings.unmeetable import find_unmeetable
from nucleum.diagnostics import Problems
from nucleum.front.load.packs import Pack
from nucleum.front.unused import find_unused
from nucleum.model import Ruleset


def lint(ruleset: Ruleset, packs: list[Pack], problems: Problems) -> None:
    """The shipped packs alone give no warning, as the tests show, so they are not searched."""
    if own := [pack for pack in packs if not pack.is_shipped]:
        find_loops(ruleset, problems)
        find_unmeetable(ruleset, problems)
        find_unused(ruleset, own, problems)
        find_isolated(ruleset, problems)
