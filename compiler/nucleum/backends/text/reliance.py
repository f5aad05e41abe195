"""What each line of prose relies on, and so when a fan's change has outdated it.

A line tells of its own rule, of every word behind that which is told nowhere else, and of whatever
the section `describes` lists for it.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache

from nucleum.analysis.revisions import Revision, definition_of, revisions_of, words_in
from nucleum.backends.text.planning.trees import uses
from nucleum.model import Ruleset, words
from nucleum.model import tree as t
from nucleum.model.catalogues import ENGLISH
from nucleum.model.components import Component
from nucleum.model.entries import Entry
from nucleum.model.provenance import Provenance, Text
from nucleum.model.templates import placeholders
from nucleum.model.written import all_trees, trees_of

_ABILITY_KEYS = ("now", "scores", "after", "after_anyone", "modifies", "instead", "offers")
_WHEREABOUTS = ("active", "in_play", "starts_in", "per_player")


class Reliance:
    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset, self.revisions = ruleset, revisions_of(ruleset)
        self._catalogues = ruleset.catalogues
        self._known: dict[tuple[Entry, str], list[Revision]] = {}

    def outdating(self, entry: Entry, key: str) -> list[Revision]:
        """A line of that key holds only if its author knew of all of these."""
        if not self.revisions.all:
            return []
        if (entry, key) not in self._known:
            found = [*self.declared(f"{entry.path}.{key}"), *self._implied(entry, key)]
            english = self._catalogues.latest(ENGLISH, f"{entry.path}.{key}", entry)
            if isinstance(english, Text) and not english.text:
                # Silence is never false, and a word behind it that has been changed is told on its own.
                found = [revision for revision in found if revision.entry is entry]
            self._known[entry, key] = found
        return self._known[entry, key]

    def declared(self, key: str) -> Iterator[Revision]:
        """A section alone stands for which entries it has."""
        for path in self.ruleset.described.get(key, ()):
            yield from (each for each in self.revisions.touching(path) if "." in path or not each.path)

    def _implied(self, entry: Entry, key: str) -> list[Revision]:
        subject, own = self._subjects.get(entry), self.revisions.to(entry)
        if key == "ruling":
            return [revision for revision in own if revision.operation != "add"]
        if isinstance(subject, Component):
            return self._to_component(subject, key, own)
        if subject is None:
            return [revision for revision in own if revision.path[0] in _WHEREABOUTS]
        if key == "says":
            return self.revisions.behind(definition_of(subject), self._has_wording) * bool(subject.definition)
        if isinstance(subject, words.Option):
            return list(self._to_what_it_switches(subject)) * (key == "about")
        if key == "about":
            return [] if _is_a_list(subject) else own + self._behind(definition_of(subject))
        return list(self._to_point(subject, key))

    def _to_component(self, component: Component, key: str, own: list[Revision]) -> list[Revision]:
        """Prose on a field tells of that rule, and `about` of the abilities; each with what it reads."""
        written = [found for member in component.family() for found in trees_of(member)]
        if key == "about":
            told = set(_ABILITY_KEYS)
            trees = [tree for path, tree in written if path.split(".")[2] in told]
        else:
            told = set()
            trees = [tree for path, tree in written if path == f"{component.path}.{key}"]
        for node in (node for tree in trees for node in tree.walk()):
            if (
                isinstance(node, t.FieldOf)
                and isinstance(node.subject, t.Special)
                and node.subject.name == "this"
            ):
                told.add(node.field.name)
        return [each for each in own if each.path and each.path[0] in told] + self._behind(trees)

    def _to_point(self, word: words.Word, key: str) -> Iterator[Revision]:
        """Of a step, a term, an option or a preference."""
        part, _, name = key.partition(".")
        trees: list[t.Tree] = []
        if isinstance(word, words.Verb) and part in ("steps", "options"):
            trees += [step.body for step in word.steps if step.name == name]
        elif isinstance(word, words.Verb) and part == "terms":
            trees += self._working_out(word, name)
        elif isinstance(word, words.Priority) and part == "prefer" and name in word.preferences:
            trees += filter(None, [word.preferences[name], word.before.get(name)])
        names = {node.var.name for tree in trees for node in tree.walk() if isinstance(node, t.Local | t.Let)}
        if part == "terms":
            names = {tree.var.name for tree in trees if isinstance(tree, t.Let)}
        for revision in self.revisions.to(word.entry):
            if revision.path == ("before", name) or (
                revision.path[0] == "terms" and revision.path[-1] in names
            ):
                yield revision
        yield from self._behind(trees)

    def _working_out(self, procedure: words.Verb, term: str) -> list[t.Let]:
        """The term's `let`, and those that it rests on. One that has a name of its own is told apart."""
        lets: list[t.Let] = []
        for let in reversed([each for step in procedure.steps for each in step.body.statements]):
            if not isinstance(let, t.Let):
                continue
            is_told_apart = self._english(f"{procedure.path}.calls.{let.var.name}")
            if let.var.name == term or (uses(let.var, *lets) and not is_told_apart):
                lets.append(let)
        return lets

    def _to_what_it_switches(self, option: words.Option) -> Iterator[Revision]:
        """An option does nothing itself: its prose tells of the rules that ask for it."""
        asking = {path: tree for path, tree in all_trees(self.ruleset) if option in words_in(tree)}
        if not asking:
            yield from (each for each in self.revisions.all if each.operation in ("patch", "remove"))
        for path, tree in asking.items():
            yield from (each for each in self.revisions.touching(path) if each.operation == "patch")
            for node in tree.walk():
                if isinstance(node, t.If | t.Conditional) and option in words_in(node.condition):
                    yield from self._behind([node.children()[1]])

    def _behind(self, trees: list[t.Tree]) -> list[Revision]:
        return self.revisions.behind(trees, self.is_told_apart)

    def is_told_apart(self, word: words.Word) -> bool:
        """Whether a reader is told of it on its own, so that other prose merely refers to it."""
        return word in self._told_apart

    @cached_property
    def _told_apart(self) -> set[words.Word]:
        return set(filter(self._has_own_text, self.ruleset.words))

    def _has_own_text(self, word: words.Word) -> bool:
        if isinstance(word, words.Noun):
            return bool(self._english(f"nouns.{word.name}.one") or self._english(f"{word.path}.about"))
        if isinstance(word, words.Adjective):
            return bool(self._english(f"adjectives.{word.name}"))
        if isinstance(word, words.Calculation):
            return word.name in self._quoted or bool(self._english(f"{word.path}.about"))
        if isinstance(word, words.Verb):
            steps = (f"{key}.{step.name}" for step in word.steps for key in ("steps", "options"))
            return bool(word.entry.name) or any(
                self._english(f"{word.path}.{key}") for key in ("name", "about", *steps)
            )
        return True

    def _has_wording(self, word: words.Word) -> bool:
        return self.is_told_apart(word) or self._english(f"{word.path}.says")

    def _english(self, key: str) -> bool:
        return self._catalogues.latest(ENGLISH, key) is not None

    @cached_property
    def _quoted(self) -> set[str]:
        """The names of the settings and values that prose shows by a placeholder, and so follows."""
        names: set[str] = set()
        for (language, key), lines in self._catalogues.lines.items():
            is_prose = language == ENGLISH and {"about", "steps", "options", "prefer"} & {
                *key.split(".")[2:3]
            }
            for line in lines if is_prose else ():
                names.update(
                    each.name for each in (placeholders(line.text) if isinstance(line, Text) else ())
                )
        return names

    @cached_property
    def _subjects(self) -> dict[Entry, words.Word | Component]:
        subjects: list[words.Word | Component] = [*self.ruleset.words, *self.ruleset.wholes()]
        return {subject.entry: subject for subject in subjects}


@lru_cache(maxsize=4)
def reliance_of(ruleset: Ruleset) -> Reliance:
    return Reliance(ruleset)


def is_known_to(line: Text, revisions: Iterable[Provenance]) -> bool:
    return all(revision.origin.pack in line.origin.sees for revision in revisions)


def _is_a_list(word: words.Word) -> bool:
    """The prose of such a word only introduces its steps, options or preferences, which have their own."""
    return isinstance(word, words.Priority) or (isinstance(word, words.Verb) and bool(word.steps))
