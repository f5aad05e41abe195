"""Warnings for what is legal, and surely unintended."""

from nucleum.analysis.warnings.isolated import find_isolated
from nucleum.analysis.warnings.loops import find_loops
from nucleum.analysis.warnings.unmeetable import find_unmeetable
from nucleum.analysis.warnings.unspent import find_unspent
from nucleum.analysis.warnings.vacuous import find_vacuous
from nucleum.diagnostics import Problems
from nucleum.model import Ruleset


def lint(ruleset: Ruleset, problems: Problems) -> None:
    find_loops(ruleset, problems)
    find_unmeetable(ruleset, problems)
    find_isolated(ruleset, problems)
    find_vacuous(ruleset, problems)
    find_unspent(ruleset, problems)
