"""A translator's job: which lines, in which order, and how far the language has come."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from nucleum.model import Ruleset
from nucleum.model.catalogues import ENGLISH, forms_of
from nucleum.tools.translating.contexts import context_of
from nucleum.tools.translating.examples import Examples, said_in_play
from nucleum.tools.translating.gaps import English, Gaps
from nucleum.tools.translating.grammar_form import Blank, grammar_form
from nucleum.tools.translating.texts import Printed, Sort, printed_texts

_COUNTED: tuple[Sort, ...] = ("tiles", "aids", "chapters")
_PARTS_OF_A_NOUN = ("one", "many", "in")


@dataclass
class Task:
    """One line to translate."""

    pack: str
    """The one whose English it is, and after a `+` any other that it needs."""
    key: str
    english: English
    context: str = ""
    example: str = ""
    outdated: tuple[English, English] | None = None
    """If its English has changed since it was translated: that English, and the translation."""

    @property
    def is_declined(self) -> bool:
        return self.key.startswith("nouns.") and self.key.endswith((".one", ".many"))

    @property
    def gender_key(self) -> str:
        """Empty unless it is a noun's first line."""
        return (
            self.key.removesuffix("one") + "gender" if self.is_declined and self.key.endswith("one") else ""
        )


class Job:
    def __init__(
        self,
        ruleset: Ruleset,
        language: str,
        only: Sequence[str] = (),
        stale: Mapping[str, tuple[English, English]] | None = None,
    ) -> None:
        """`stale` has the `outdated` of each line that is to be looked at again."""
        gaps = Gaps(ruleset, language, play=not only)
        self.language, self.roots = language, gaps.roots
        self.cases, self.genders = gaps.grammar.cases, gaps.grammar.listed("genders")
        is_new = not any(gaps.catalogue.own(f"grammar.{key}") for key in ("cases", "genders"))
        self.grammar: list[Blank] = grammar_form(gaps.grammar.locale) if is_new else []
        self._printed = printed_texts(ruleset, only)
        tasks = [
            Task(pack, key, english) for pack, lines in gaps.by_pack.items() for key, english in lines.items()
        ]
        tasks += _outdated(gaps, stale or {})
        worth = _worth(self._printed)
        self._missing = {_stem(task.key) for task in tasks}
        wanted = [task for task in tasks if _stem(task.key) in worth or not only]
        self.tasks = sorted(wanted, key=lambda task: (-worth.get(_stem(task.key), 0), _stem(task.key)))
        self._explain(Examples(self._printed, said_in_play(ruleset) if self.tasks and not only else ()))

    @property
    def has_genders(self) -> bool:
        """A language that has not yet said so may have."""
        return bool(self.genders or self.grammar)

    def progress(self) -> str:
        total = Counter(text.sort for text in self._printed)
        done = Counter(text.sort for text in self._printed if self._missing.isdisjoint(map(_stem, text.keys)))
        counts = [f"{done[sort]} of {total[sort]} {sort}" for sort in _COUNTED if total[sort]]
        return f"Complete in this language: {', '.join(counts)}." if counts else ""

    def _explain(self, examples: Examples) -> None:
        first_forms = {task.key: _first_form(task.english) for task in self.tasks}
        found = {key: examples.found(key, english) for key, english in first_forms.items()}
        for task in self.tasks:
            task.context = context_of(task.key)
            example = found[task.key] or examples.made_up(first_forms[task.key])
            task.example = "" if example == first_forms[task.key] else example


def _first_form(english: English) -> str:
    return english if isinstance(english, str) else english[0]


def _stem(key: str) -> str:
    """A noun's lines go together."""
    stem, _, part = key.rpartition(".")
    return stem if part in _PARTS_OF_A_NOUN and not key.startswith("phrases.") else key


def _worth(printed: list[Printed]) -> dict[str, float]:
    """Each text shares one point among its lines. So those that many short texts wait for come first."""
    worth: dict[str, float] = defaultdict(float)
    for text in printed:
        stems = set(map(_stem, text.keys))
        for stem in stems:
            worth[stem] += 1 / len(stems)
    return dict(worth)


def _outdated(gaps: Gaps, stale: Mapping[str, tuple[English, English]]) -> Iterator[Task]:
    for key, outdated in stale.items():
        if line := gaps.ruleset.catalogues.latest(ENGLISH, key):
            forms = forms_of(line)
            yield Task(
                gaps.company(line.origin), key, forms[0] if len(forms) == 1 else (*forms,), outdated=outdated
            )
