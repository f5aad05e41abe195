"""The text back end: every entry of a rule set, in one language."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial

from nucleum.backends.text.facts import ABILITIES, Fact, Facts
from nucleum.backends.text.grammar import capitalized, humanized
from nucleum.backends.text.lexicon import STAND_IN, Lexicon, mark
from nucleum.backends.text.names import Names
from nucleum.backends.text.particulars import Particulars
from nucleum.backends.text.prose import Prose
from nucleum.backends.text.telling import Teller
from nucleum.model import Ruleset, words
from nucleum.model import tree as t
from nucleum.model.catalogues import ENGLISH
from nucleum.model.components import Component, Kind
from nucleum.model.provenance import Provenance, Text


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
        self.teller = Teller(self.lexicon)
        self.prose = Prose(self.teller)
        self.facts = Facts(self.prose)
        self.names = Names(self.facts)
        self.particulars = Particulars(self.names)

    def forget(self) -> None:
        """Whatever is asked for next is worded anew."""
        self.facts.forget()
        self.teller.forget()

    def entries(self) -> dict[str, str]:
        """The whole text of every component, and of every word that a player may meet, by path."""
        components = [each for kind in self.ruleset.kinds.values() for each in self.lexicon.printed(kind)]
        met = (word for word in self.ruleset.words if not self.lexicon.withholds(word.entry.provenance))
        texts = {component.path: self.component(component) for component in components}
        return texts | {word.path: self.word(word) for word in met if self._is_met(word)}

    def _is_met(self, word: words.Word) -> bool:
        steps = [f"steps.{step.name}" for step in word.steps] if isinstance(word, words.Verb) else []
        keys = (f"{word.path}.{key}" for key in ("name", "about", *steps))
        described = any(self.catalogue.own(key, word.entry, ENGLISH) for key in keys)
        own = word.entry.origin.source in ("fan", "owner") or isinstance(word, words.Setting)
        return (described or (own and not word.name.startswith("_"))) and not self.lexicon.is_hidden(
            word.entry
        )

    def sentence(self, text: str, sign: str = "") -> str:
        text = capitalized(self.grammar.finished(text))
        return f"{text.removesuffix('.')}.{sign}" if text else ""

    def fact(self, fact: Fact) -> str:
        if fact.key == ABILITIES:
            labelled = fact.text
        elif fact.english_label:
            labelled = f"{fact.english_label}: {fact.text}"
        elif fact.label and fact.text and self.grammar.knows("labelled"):
            labelled = self.grammar.say("labelled", label=fact.label, text=fact.text)
        else:
            labelled = ": ".join(filter(None, [fact.label, fact.text]))
        return self.sentence(labelled, fact.mark)

    def ruling(self, subject: Component | words.Word) -> str:
        if isinstance(subject, Component):
            return self.prose.ruling(subject.entry, f"{subject.path}.ruling", subject.ruling)
        return self.prose.ruling(subject.entry, f"{subject.path}.ruling", subject.entry.ruling, subject.entry)

    def component(self, component: Component) -> str:
        facts, name = self.facts.of(component), self.lexicon.given_name(component)
        if not facts:
            alone, ruling = self.names.alone(component), self.ruling(component)
            return self._with_ruling([self.sentence(alone)], ruling) if ruling else alone
        sentences = [self.sentence(name), *map(self.fact, facts)]
        if all(STAND_IN in sentence for sentence in sentences[1:]):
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

    def introduction(self, kind: Kind) -> str:
        """Its prose. If it has none, a fan's kind is told of, as is an expansion's that has its own place."""
        written, origin = self.prose.of(kind.entry, "about"), kind.entry.origin
        is_expansion = any(pack.requires for pack in self.ruleset.packs if pack.id == origin.pack)
        has_own_place = kind.starts_in is not None and kind.starts_in.entry.origin.pack == origin.pack
        is_new = origin.source == "fan" or (is_expansion and has_own_place)
        if written is not None or not is_new or not self.lexicon.printed(kind):
            return written or ""
        return " ".join(map(self.sentence, self.teller.kind(kind)))

    def passage(self, word: words.Word) -> Passage:
        """With whatever a fan has declared or changed that its sentences do not tell."""
        passage, particulars = self.plain_passage(word), self.particulars
        declared = particulars.declared(word) if word.entry.origin.source == "fan" else []
        notes = []
        if declared and self.prose.of(word.entry, "about") is None:
            notes += [particulars.of_word(word, path) for path in declared]
        if (paths := particulars.revised(word.entry)) and word in particulars.revisions.in_play:
            notes += [particulars.of_word(word, path) for path in paths]
            notes += [*self._unspoken(word, passage), particulars.bearing(word, self.heading)]
        if told := " ".join(note for note in dict.fromkeys(notes) if note and note != passage.about):
            passage.about = "\n".join(filter(None, [passage.about, told]))
            passage.title = self.heading(word)
        return passage

    def _unspoken(self, word: words.Word, passage: Passage) -> Iterator[str]:
        """What has been patched and makes no sentence, being all bookkeeping."""
        patched = [each for each in self.particulars.revisions.to(word.entry) if each.operation == "patch"]
        told = {point.body for point in passage.items}
        steps = word.steps if isinstance(word, words.Verb) else []
        silent = {step.name: step for step in steps if step.body not in told}
        for revision in patched:
            key, name = revision.path[0], revision.path[-1]
            if key == "do" and not passage.about and self.catalogue.of(word.entry, "about", revision) is None:
                yield self.particulars.as_written((word.name,), word.entry.written[key].span)
            elif name in silent and self.catalogue.of(word.entry, f"{key}.{name}", revision) is None:
                step = silent[name]
                yield self.particulars.as_written(
                    revision.path, step.provenance.span if step.body.statements else None
                )

    def plain_passage(self, word: words.Word) -> Passage:
        whole = word.entry.provenance
        defining = [word.entry.written.get(key) for key in ("is", "do", "gain", "spend", "amount")]
        about = self.prose.of(word.entry, "about", *filter(None, defining))
        if self.lexicon.is_hidden(word.entry):
            return Passage(self.lexicon.title(word), ruling=self.ruling(word))
        passage = Passage(
            self.lexicon.title(word), ruling=self.ruling(word), ordered=word.section != "decisions"
        )
        if not self.lexicon.withholds(whole, *defining):
            passage.about = about + mark(whole, *defining) if about else self._definition(word)
        passage.items = [point for point in self._points(word) if point.text]
        if not passage.about and word.entry.origin.source == "fan":
            if word.section == "decisions":
                passage.about = f"{self.grammar.say('choose_option')}:"
            elif isinstance(word, words.Priority) and self.grammar.knows("narrow_down"):
                passage.about = f"{self.grammar.say('narrow_down')}:"
        return passage

    def _points(self, word: words.Word) -> Iterator[Point]:
        def point(tell: Callable[[], str], provenance: Provenance, body: t.Tree) -> Point:
            before = len(self.prose.authors)
            text = "" if self.lexicon.withholds(provenance) else tell()
            return Point(text, [provenance.origin.pack, *self.prose.authors[before:]], body)

        if isinstance(word, words.Verb):
            for step in word.steps:
                told = point(partial(self.step, word, step), step.provenance, step.body)
                told.authors.extend(term.origin.pack for term in step.terms)
                yield told
        elif isinstance(word, words.Priority):
            for name, provenance in word.provenances.items():
                yield point(partial(self.preference, word, name), provenance, word.preferences[name])

    def _definition(self, word: words.Word) -> str:
        sign = mark(word.entry.provenance, *word.entry.written.values())
        match word:
            case words.Setting():
                return self.grammar.finished(self.grammar.fill("{it}", {"it": self.prose.value(word)}))
            case words.Option() if word.entry.origin.source == "fan" and self.grammar.knows("option_number"):
                return self.sentence(self.particulars.option(word))
            case words.Resource(counter=counter) if counter and word.entry.origin.source == "fan":
                return self.sentence(self.teller.counter(word))
            case words.Variable() if word.entry.origin.source == "fan":
                return self.sentence(self.teller.variable(word))
            case words.Calculation():
                it = word.it if isinstance(word, words.Adjective) else None
                return self.sentence(self.teller.value(word.body, self.teller.place_of(word), it=it), sign)
            case words.Verb() if not word.steps:
                return self.sentence(self.teller.sentences(word.body, self.teller.place_of(word)), sign)
        return ""

    def step(self, verb: words.Verb, step: words.Step) -> str:
        """Empty where the catalogue says that the step needs no telling, or it is all bookkeeping."""
        key = "options" if verb.section == "decisions" else "steps"
        written = self.prose.of(verb.entry, f"{key}.{step.name}", step.provenance, *step.terms)
        if written is not None:
            return written and written + mark(step.provenance)
        if not step.body.statements and key == "steps":
            return ""
        place = replace(self.teller.place_of(verb, step), author=step.provenance.origin.pack)
        match step.body.statements:
            case [t.Call(word=called)] if key == "options" and self.lexicon.title(called):
                text = self.teller.caption(step.body, place)
            case _:
                text = self.teller.sentences(step.body, place)
        if key == "options" and ". " in text and (label := self._label(verb, step)):
            text = f"{label}: {text}"
        told = self.sentence(text, mark(step.provenance))
        reader = self.lexicon.extra(verb, "reader")
        return f"{told} {self.prose.filled(reader)}" if told and reader and _is_for_me(step.body) else told

    def _label(self, decision: words.Verb, option: words.Step) -> str:
        """In English, an option's id will do."""
        line = self.catalogue.own(f"{decision.path}.labels.{option.name}", decision.entry)
        if isinstance(line, Text):
            return self.prose.filled(line)
        return humanized(option.name) if self.language == ENGLISH else ""

    def preference(self, priority: words.Priority, name: str) -> str:
        provenance = priority.provenances[name]
        if (written := self.prose.of(priority.entry, f"prefer.{name}", provenance)) is not None:
            return written and written + mark(provenance)
        return self.sentence(self.teller.preference(priority, name), mark(provenance))

    def heading(self, word: words.Word) -> str:
        heading = self.lexicon.extra(word, "heading")
        return self.lexicon.title(word) or (heading.text if heading else capitalized(humanized(word.name)))


def _is_for_me(rule: t.Tree) -> bool:
    """Whether the acting player gains, pays or decides anything in it."""
    if isinstance(rule, t.Transfer | t.Resolve | t.Choose | t.May | t.Either):
        return True
    return not isinstance(rule, t.As) and any(map(_is_for_me, rule.children()))
