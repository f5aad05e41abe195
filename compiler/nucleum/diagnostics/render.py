"""Problems as people read them, and as editors do."""

from nucleum.diagnostics import characters
from nucleum.diagnostics.problems import Problem
from nucleum.diagnostics.spans import Span

_WIDEST_EXCERPT = 160


def as_text(problem: Problem) -> str:
    lines = [f"{problem.severity}[{problem.code}]: {problem.message}"]
    if problem.span:
        lines += _excerpt(problem.span, "^", problem.hint)
    elif problem.hint:
        lines.append(f"  = {problem.hint}")
    if problem.also:
        lines += _excerpt(problem.also[0], "-", problem.also[1])
    lines += [f"  = {note}" for note in (*problem.notes, *_impostors(problem))]
    return "\n".join(map(printable, lines))


def _impostors(problem: Problem) -> list[str]:
    """A name that looks right and is refused may hold a character that only passes for the right one."""
    if problem.span is None or "(U+" in problem.message + problem.hint:
        return []
    marked = problem.span.file.text[problem.span.start : problem.span.end]
    at = characters.first_impostor(marked) if len(marked.split(maxsplit=1)) == 1 else None
    if at is None:
        return []
    char = marked[at]
    return [f"column {problem.span.column + at} has {characters.named(char)}: {characters.remedy(char)}"]


def printable(text: str) -> str:
    """So that an author's text cannot steer a terminal."""
    return "".join(char if char.isprintable() else " " for char in text)


def as_data(problem: Problem) -> dict[str, str | int | None]:
    span, remarks = problem.span, [problem.message, problem.hint, *_impostors(problem)]
    if problem.also:
        remarks.append(f"{_address(problem.also[0])}: {problem.also[1]}")
    return {
        "code": problem.code,
        "severity": problem.severity,
        "message": "; ".join(filter(None, remarks)),
        "file": span.file.path if span else None,
        "line": span.line if span else None,
        "column": span.column if span else None,
    }


def _address(span: Span) -> str:
    return f"{span.file.path}:{span.line}:{span.column}"


def _excerpt(span: Span, underline: str, remark: str) -> list[str]:
    skipped = max(0, span.column - _WIDEST_EXCERPT // 2) if span.column > _WIDEST_EXCERPT else 0
    indent = span.column - 1 - skipped
    text = span.file.text[span.start - indent :].partition("\n")[0][: _WIDEST_EXCERPT + 20]
    width = max(1, min(span.end - span.start, len(text) - indent))
    gutter = " " * len(str(span.line))
    return [
        f"{gutter}--> {_address(span)}",
        f"{gutter} |",
        f"{span.line} | {text}".rstrip(),
        f"{gutter} | {' ' * indent}{underline * width} {remark}".rstrip(),
    ]
