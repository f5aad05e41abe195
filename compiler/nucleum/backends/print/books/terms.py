"""The glossary and the index."""

import re
from collections import defaultdict
from collections.abc import Iterator

from nucleum.backends.print.books.composer import Composer
from nucleum.backends.print.books.pointers import items_in
from nucleum.backends.print.document import Chapter, Paragraph, Section, Table, Term, Terms
from nucleum.backends.text.collation import sort_key
from nucleum.backends.text.grammar import NOMINATIVE, capitalized
from nucleum.backends.text.lexicon import Lexicon
from nucleum.model import words
from nucleum.model.catalogues import ENGLISH
from nucleum.model.provenance import CORE

_MOST_PLACES = 6
"""A term that more sections use is indexed only where it heads one."""


def glossary(composer: Composer) -> Chapter:
    """Each term beside its English. The English edition has the other languages beside its own."""
    own, ruleset = composer.lexicon, composer.ruleset
    others = [ENGLISH] if composer.writer.language != ENGLISH else ruleset.languages[1:]
    lexicons = [own, *(Lexicon(ruleset, language) for language in others)]
    actions = [
        word
        for word in ruleset.words_of(words.Verb)
        if own.title(word) and own.catalogue.of(word.entry, "says")
    ]
    found = {f"nouns.{noun}": [_singular(each, noun) for each in lexicons] for noun in _nouns(own)}
    found |= {
        word.path: [each.title(word) for each in lexicons]
        for word in actions
        if composer.strips.emblem(word.path)
    }
    terms: dict[tuple[str, ...], Term] = {}
    for path, (text, *beside) in found.items():
        term = terms.setdefault((text.casefold(), *beside), Term(capitalized(text), " · ".join(beside)))
        term.strip = term.strip or composer.strips.emblem(path)
    names = [each.grammar.locale.get_display_name(own.grammar.locale) or "" for each in lexicons[1:]]
    intro = Paragraph(composer.say("glossary_note", languages=" · ".join(names)))
    return _chapter(composer, "glossary", [*terms.values()], [intro] if others else [])


def index(composer: Composer, chapters: list[Chapter]) -> Chapter:
    sections = [section for chapter in chapters for section in chapter.sections if section.id]
    places: dict[str, list[str]] = defaultdict(list)
    named = {each.path: each for each in composer.ruleset.components() if composer.lexicon.given_name(each)}
    for section in sections:
        if section.title and not section.id.startswith("priorities."):
            places[section.title].append(section.id)
        for row in (row for block in section.blocks if isinstance(block, Table) for row in block.rows):
            if row.id in named:
                places[composer.writer.names.alone(named[row.id])].append(row.id)
    prose = {section.id: " ".join(_prose(section)).casefold() for section in sections}
    for noun in _nouns(composer.lexicon):
        phrase = composer.writer.grammar.noun(noun)
        forms = [
            phrase.inflect(case, many) for case in composer.writer.grammar.cases for many in (False, True)
        ]
        mention = re.compile(rf"\b({'|'.join(re.escape(form.casefold()) for form in forms)})\b")
        found = [id for id, text in prose.items() if mention.search(text)]
        heading = [section.id for section in sections if mention.fullmatch(section.title.casefold())]
        places.pop(capitalized(phrase.inflect(NOMINATIVE, True)), None)
        places[capitalized(phrase.inflect(NOMINATIVE, False))] += heading + found * (
            len(found) <= _MOST_PLACES
        )
    return _chapter(
        composer,
        "index",
        [Term(term, places=[*dict.fromkeys(ids)]) for term, ids in places.items() if ids],
        [],
    )


def _chapter(composer: Composer, key: str, terms: list[Term], intro: list[Paragraph]) -> Chapter:
    order = sort_key(composer.writer.grammar)
    listed = Terms(sorted(terms, key=lambda term: order(term.lead)))
    return Chapter(key, composer.say(key), [Section("", [*intro, listed])] if terms else [])


def _nouns(lexicon: Lexicon) -> list[str]:
    """The game's own terms: neither the language's, nor phrases of many words."""
    lines = lexicon.catalogue.lines(ENGLISH)
    found = {
        match[1]: line for key, line in lines.items() if (match := re.fullmatch(r"nouns\.(\w+)\.one", key))
    }
    return [
        noun
        for noun, line in found.items()
        if line.origin.pack != CORE and len(getattr(line, "text", "").split()) <= 3 and noun[0] != "_"
    ]


def _singular(lexicon: Lexicon, noun: str) -> str:
    return lexicon.grammar.noun(noun).inflect(NOMINATIVE, False)


def _prose(section: Section) -> Iterator[str]:
    yield from (block.text for block in section.blocks if isinstance(block, Paragraph))
    yield from (item.text for item in items_in(section))
