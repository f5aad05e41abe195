"""The text back end: every entry of a rule set, in one language."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

from nucleum.backends.text.expressions import Context
from nucleum.backends.text.facts import ABILITIES, Fact, Facts
from nucleum.backends.text.grammar import capitalized, humanized
from nucleum.backends.text.lexicon import STAND_IN, Lexicon, mark
from nucleum.backends.text.names import Names
from nucleum.backends.text.prose import Prose
from nucleum.backends.text.statements import Statements
from nucleum.model import Ruleset, words
from nucleum.model import tree as t
from nucleum.model.catalogues import ENGLISH
from nucleum.model.components import Component
from nucleum.model.provenance import Provenance


@dataclass
class Point:
    """A step, option or preference."""

    text: str
    authors: list[str]
    """The packs that have had a hand in it."""
    body: t.Tree


@dataclass
class Passage:
    """What there is to say of a word."""

    title: str
    about: str = ""
    items: list[Point] = field(default_factory=list)
    ordered: bool = True
    ruling: str = ""


class Writer:
    def __init__(self, ruleset: Ruleset, language: str, stand_ins: bool = True) -> None:
        self.ruleset, self.language = ruleset, language
        self.lexicon = Lexicon(ruleset, language, stand_ins)
        self.grammar, self.catalogue = self.lexicon.grammar, self.lexicon.catalogue
        self.statements = Statements(self.lexicon)
        self.prose = Prose(self.statements)
        self.facts = Facts(self.prose)
        self.names = Names(self.facts)

    def entries(self) -> dict[str, str]:
        """The whole text of every component, and of every word that a player may meet, by path."""
        components = self.lexicon.told(self.ruleset.wholes())
        met = (word for word in self.ruleset.words if not self.lexicon.withholds(word.entry.provenance))
        texts = {component.path: self.component(component) for component in components}
        return texts | {word.path: self.word(word) for word in met if self._is_met(word)}

    def _is_met(self, word: words.Word) -> bool:
        steps = [f"steps.{step.name}" for step in word.steps] if isinstance(word, words.Verb) else []
        keys = (f"{word.path}.{key}" for key in ("name", "about", *steps))
        described = any(self.catalogue.own(key, word.entry, ENGLISH) for key in keys)
        own = word.entry.origin.source in ("fan", "owner") or isinstance(word, words.Setting)
        return described or (own and not word.name.startswith("_"))

    def sentence(self, text: str, sign: str = "") -> str:
        text = capitalized(self.grammar.finished(text))
        return f"{text.removesuffix('.')}.{sign}" if text else ""

    def fact(self, fact: Fact) -> str:
        labelled = fact.text if fact.key == ABILITIES else ": ".join(filter(None, [fact.label, fact.text]))
        return self.sentence(labelled, fact.mark)

    def ruling(self, subject: Component | words.Word) -> str:
        if isinstance(subject, Component):
            return self.catalogue.written(f"{subject.path}.ruling", subject.ruling)
        return self.catalogue.written(f"{subject.path}.ruling", subject.entry.ruling, subject.entry)

    def component(self, component: Component) -> str:
        facts, name = self.facts.of(component), self.lexicon.given_name(component)
        sentences = [self.sentence(name), *map(self.fact, facts)] if facts else [self.names.alone(component)]
        if facts and all(STAND_IN in sentence for sentence in sentences[1:]):
            sentences = [" ".join(sentences).replace(STAND_IN, "").strip() + STAND_IN]
        return self._with_ruling(sentences, self.ruling(component))

    def word(self, word: words.Word) -> str:
        passage = self.passage(word)
        items = [
            f"{n}. {item.text}" if passage.ordered else f"• {item.text}"
            for n, item in enumerate(passage.items, 1)
        ]
        return self._with_ruling([self.sentence(passage.title), passage.about, *items], passage.ruling)

    def _with_ruling(self, sentences: list[str], ruling: str) -> str:
        noted = f"{self.grammar.say('house_ruling')}: {ruling}" if ruling else ""
        return " ".join(filter(None, [*sentences, noted]))

    def passage(self, word: words.Word) -> Passage:
        whole, at = word.entry.provenance, Context()
        for param in word.params:
            at = self.statements.phrase.introduce(param, at)
        defining = [word.entry.written.get(key) for key in ("is", "do", "gain", "spend", "amount")]
        about = self.prose.of(word.entry, "about", *filter(None, defining))
        passage = Passage(
            self.lexicon.title(word), ruling=self.ruling(word), ordered=word.section != "decisions"
        )
        if not self.lexicon.withholds(whole, *defining):
            passage.about = about + mark(whole, *defining) if about else self._definition(word, at)
        passage.items = [point for point in self._points(word, at) if point.text]
        return passage

    def _points(self, word: words.Word, at: Context) -> Iterator[Point]:
        def point(tell: Callable[[], str], provenance: Provenance, body: t.Tree) -> Point:
            before = len(self.prose.authors)
            text = "" if self.lexicon.withholds(provenance) else tell()
            return Point(text, [provenance.origin.pack, *self.prose.authors[before:]], body)

        if isinstance(word, words.Verb):
            for step in word.steps:
                yield point(partial(self.step, word, step, at), step.provenance, step.body)
        elif isinstance(word, words.Priority):
            for name, provenance in word.provenances.items():
                yield point(partial(self.preference, word, name), provenance, word.preferences[name])

    def _definition(self, word: words.Word, at: Context) -> str:
        phrase, sign = self.statements.phrase, mark(word.entry.provenance, *word.entry.written.values())
        match word:
            case words.Setting():
                return self.grammar.finished(self.grammar.fill("{it}", {"it": self.prose.value(word)}))
            case words.Adjective():
                return self.sentence(phrase.text(word.body, phrase.introduce(word.it, at)), sign)
            case words.Calculation():
                return self.sentence(phrase.text(word.body, at), sign)
            case words.Verb() if not word.steps:
                return self.sentence(self.statements.sentences(word.body, at), sign)
        return ""

    def step(self, verb: words.Verb, step: words.Step, at: Context) -> str:
        """Empty where the catalogue says that the step needs no telling."""
        key = "options" if verb.section == "decisions" else "steps"
        written = self.prose.of(verb.entry, f"{key}.{step.name}", step.provenance)
        return self._told(written, step.body, step.provenance, at)

    def preference(self, priority: words.Priority, name: str) -> str:
        test, provenance = priority.preferences[name], priority.provenances[name]
        if written := self.prose.of(priority.entry, f"prefer.{name}", provenance):
            return written + mark(provenance)
        at = self.statements.phrase.introduce(priority.it, Context())
        match test:
            case t.Binary(operator="is" | "among", left=t.Local(var=subject)) if subject is priority.it:
                favourite = self.statements.phrase(test.right, at)
                return self.sentence(self.grammar.say("prefer_this", things=favourite), mark(provenance))
        phrase = self.statements.phrase(test, at)
        key = "prefer_most" if phrase.counting else "prefer"
        return self.sentence(
            self.grammar.say(key, things=self.lexicon.noun_of(priority.type), test=phrase), mark(provenance)
        )

    def _told(self, written: str | None, block: t.Block, provenance: Provenance, at: Context) -> str:
        if written is None:
            return (
                self.sentence(self.statements.sentences(block, at), mark(provenance))
                if block.statements
                else ""
            )
        return written and written + mark(provenance)

    def heading(self, word: words.Word) -> str:
        return self.lexicon.title(word) or capitalized(humanized(word.name))
