"""A translator's job as a gettext PO file, for Poedit or Weblate. `front.load.po` reads it back."""

import io
from collections.abc import Iterator

from babel.messages import Catalog, Message
from babel.messages.pofile import write_po

from nucleum.front.load.po import BETWEEN_FORMS, context_for
from nucleum.model.provenance import CORE
from nucleum.tools.translating.gaps import English
from nucleum.tools.translating.grammar_form import TABLES
from nucleum.tools.translating.job import Job, Task

_HEADER = """\
# A translation for Nucleum Rules. Keep each {blank} of the English.
# Where a line has several forms, put | between them. A line left empty, or marked fuzzy, is not used."""


def po_file(job: Job, earlier: Catalog | None) -> bytes:
    """All that an `earlier` version of the file holds is kept. A line whose English has changed is fuzzy."""
    catalog = Catalog(job.language.replace("-", "_"), project="Nucleum Rules", version="", fuzzy=False)
    tables = [f"# {line}" for line in TABLES.splitlines()] if job.grammar else []
    catalog.header_comment = "\n".join([_HEADER, *tables])
    kept = {message.context: message for message in earlier or () if message.id and message.string}
    for message in _messages(job):
        if old := kept.pop(message.context, None):
            _carry_over(old, message)
        catalog[message.id] = message
    for message in kept.values():
        catalog[message.id] = message
    if earlier:
        catalog.last_translator, catalog.language_team = earlier.last_translator, earlier.language_team
    written = io.BytesIO()
    write_po(written, catalog, width=100, include_previous=True, no_location=True)
    return written.getvalue()


def _messages(job: Job) -> Iterator[Message]:
    for blank in job.grammar:
        context = context_for(CORE, f"grammar.{blank.key}")
        yield _message(blank.key, context, [blank.advice, "Put | between several."], _joined(blank.default))
    for task in job.tasks:
        if task.gender_key and job.has_genders and not task.outdated:
            genders = ", ".join(job.genders) or "one of those listed under genders, if any"
            advice = f"This noun's gender: {genders}."
            yield _message(
                f"gender of {_joined(task.english)}", context_for(task.pack, task.gender_key), [advice]
            )
        yield _line(task, job)


def _line(task: Task, job: Job) -> Message:
    notes = [f"{task.context}.", *([f"As in: {task.example}"] if task.example else [])]
    if task.is_declined and (len(job.cases) > 1 or job.grammar):
        cases = _joined(tuple(job.cases)) if len(job.cases) > 1 else "as listed under cases"
        notes.append(f"One form for each case: {cases}.")
    message = _message(_joined(task.english), context_for(task.pack, task.key), notes)
    if task.outdated:
        english, translation = task.outdated
        message.previous_id, message.string = [_joined(english)], _joined(translation)
        message.flags.add("fuzzy")
    return message


def _message(english: str, context: str, notes: list[str], string: str = "") -> Message:
    message = Message(english, string, auto_comments=notes, context=context)
    message.flags.clear()  # Babel takes the blanks for Python's, which an editor would then insist on.
    return message


def _carry_over(old: Message, new: Message) -> None:
    new.string, new.user_comments = old.string, old.user_comments
    if old.fuzzy or old.id != new.id:
        new.previous_id = old.previous_id or [str(old.id)]
        new.flags.add("fuzzy")


def _joined(english: English) -> str:
    return english if isinstance(english, str) else f" {BETWEEN_FORMS} ".join(english)
