"""A translator's job as a pack to fill in."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from nucleum.tools.authoring.drafts import comment, header, in_one_line
from nucleum.tools.translating.grammar_form import TABLES
from nucleum.tools.translating.job import Job, Task

_ADVICE = """\
# Write each translation after "translation:", in quotes if it starts with { or holds ": ".
# One left blank falls back to English. Leave "english" as it is: it shows when the English changes.
# The lines that the most tiles, aids and chapters wait for come first.
"""


def pack_files(job: Job, folder: Path) -> dict[str, str]:
    """Each pack's lines stand under `with`, so that the translation suits any choice of packs."""
    files = {"pack.yaml": header(folder, job.roots, "supporting: true", *_grammar(job))}
    by_pack: dict[str, list[str]] = defaultdict(list)
    for task in job.tasks:
        by_pack[task.pack] += _entry(task, job)
    for company, lines in by_pack.items():
        keys = [key for pack in company.split("+") for key in ("with", pack)] + ["text", job.language]
        start = [f"{'  ' * depth}{key}:" for depth, key in enumerate(keys)]
        indented = ["  " * len(keys) + line for line in lines]
        files[f"text/{company}.yaml"] = "\n".join([_ADVICE, *start, *indented, ""])
    return files


def _entry(task: Task, job: Job) -> Iterator[str]:
    yield comment(f"{task.context}.")
    if task.example:
        yield comment(f"As in: {task.example}")
    if task.gender_key and job.has_genders:
        yield f"{in_one_line(task.gender_key)}:  " + comment(
            ", ".join(job.genders) or "if the language has genders"
        )
    yield f"{in_one_line(task.key)}:"
    yield f"  english: {in_one_line(task.english if isinstance(task.english, str) else [*task.english])}"
    if task.is_declined and len(job.cases) > 1:
        yield "  translation:  " + comment(f"{len(job.cases)} forms: {in_one_line(job.cases)}")
    else:
        yield "  translation:"


def _grammar(job: Job) -> Iterator[str]:
    if job.grammar:
        yield from ("", "text:", f"  {job.language}:", "    grammar:")
    for blank in job.grammar:
        yield f"      {comment(blank.advice)}"
        yield f"      {blank.key}: {in_one_line([*blank.default]) if blank.default else ''}".rstrip()
    if job.grammar:
        yield from (f"      # {line}" for line in TABLES.splitlines())
