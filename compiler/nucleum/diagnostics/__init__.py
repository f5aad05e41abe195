"""Places in an author's files, and what went wrong there."""

from nucleum.diagnostics.problems import Problem, Problems, did_you_mean, one_of
from nucleum.diagnostics.spans import SourceFile, Span

__all__ = ["Problem", "Problems", "SourceFile", "Span", "did_you_mean", "one_of"]
