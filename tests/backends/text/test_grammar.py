"""What other languages need of the grammar, each told to it as data."""

from functools import cache

import pytest
from support import compiled, on_orchard

from nucleum.backends.text.catalogue import Catalogue
from nucleum.backends.text.grammar import Grammar, capitalized

LANGUAGES = on_orchard("""
    text:
      de:
        grammar:
          cases: [nom, acc, dat]
          genders: [masculine, feminine, neuter]
          gender_by_ending: {preis: masculine, e: feminine}
          counting.one.dat: dat.mixed
          endings:
            der: {masculine.one: [der, den, dem], feminine.one: [die, die, der], many: [die, die, den]}
            ein: {masculine.one: [ein, einen, einem], feminine.one: [eine, eine, einer]}
            e:
              masculine.one: [er, en, em]
              many: [e, e, en]
              weak: {masculine.one: [e, en, en], many: en}
              mixed: {masculine.one: [er, en, en]}
          contractions: {in dem: im}
          moods: [infinitive, zu, third]
          verbs:
            führe: [führen, zu führen, führt]
            zahle: [zahlen, zu zahlen, zahlt]
          particles: [aus]
          order:
            infinitive: "{rest} {verb}"
            zu: "{rest} {verb}"
            subordinate: "{subject} {rest} {verb}"
            inverted: "{verb} {subject} {rest}"
        phrases:
          the: "{-der} {noun:weak}"
          a: "{-ein} {noun:mixed}"
        nouns:
          garden: {gender: masculine, one: Garten, many: Gärten}
          tree:
            gender: masculine
            one: "alt{-e} Baum"
            many: ["alt{-e} Bäume", "alt{-e} Bäume", "alt{-e} Bäumen"]
      fr:
        grammar:
          genders: [masculine, feminine]
          endings.le: {masculine.one: le, feminine.one: la, many: les}
          elisions: {le: l’, la: l’, de: d’, que: qu’}
          vowels: [a, e, é, i, o, u, h]
          unelided: [hangar]
          contractions: {de le: du, de les: des}
        phrases.the: "{-le} {noun}"
        nouns:
          factory: {gender: feminine, one: usine, many: usines}
          worker: {gender: masculine, one: ouvrier, many: ouvriers}
          market: {gender: masculine, one: marché, many: marchés}
          shed: {gender: masculine, one: hangar, many: hangars}
""")


@cache
def grammar_of(language):
    return Grammar(Catalogue(compiled(LANGUAGES).catalogues, language))


def said(language, template, **slots):
    grammar = grammar_of(language)
    return grammar.finished(grammar.fill(template, slots))


@pytest.mark.parametrize(
    ("template", "expected"),
    [
        ("{it:the}", "der grüne Garten"),
        ("{it:a}", "ein grüner Garten"),
        ("{it:acc.a}", "einen grünen Garten"),
        ("{it:dat}", "grünem Garten"),
        ("{it:many}", "grüne Gärten"),
        ("{it:many.the}", "die grünen Gärten"),
        ("In {it:dat.the}", "Im grünen Garten"),
    ],
)
def test_an_adjective_ends_as_its_determiner_demands(template, expected):
    german = grammar_of("de")
    assert said("de", template, it=german.around(german.noun("garden"), "grün{-e} {noun}")) == expected


def test_an_adjective_within_a_noun_declines_too():
    german = grammar_of("de")
    tree = german.noun("tree")
    assert said("de", "{it:the} oder {it:a}", it=tree) == "der alte Baum oder ein alter Baum"
    assert [german.counted(n, tree).inflect("dat", False) for n in (1, 2)] == [
        "1 alten Baum",
        "2 alten Bäumen",
    ]


def test_a_label_takes_the_article_of_its_ending():
    assert (
        said("de", "{a:acc.the} und {b:acc.the}", a="Grundpreis", b="Stufe") == "den Grundpreis und die Stufe"
    )


def test_the_verb_goes_where_the_sentence_around_it_wants_it():
    fill = grammar_of("de").fill
    rich, sold = fill("du ^hast {it} (oder mehr)", {"it": "2 Äpfel"}), fill("der Markt ^fällt aus", {})
    both = fill("{a} und {b}", {"a": rich, "b": sold})
    assert said("de", "{it}", it=capitalized(both)) == "Du hast 2 Äpfel (oder mehr) und der Markt fällt aus"
    assert (
        said("de", "wenn {a:subordinate}, {b:inverted}", a=both, b=both)
        == "wenn du 2 Äpfel hast (oder mehr) und der Markt ausfällt, "
        "hast du 2 Äpfel (oder mehr) und der Markt fällt aus"
    )
    assert (
        said("de", "dann {it:inverted}", it=f"zahle 1; {rich}") == "dann zahle 1; du hast 2 Äpfel (oder mehr)"
    )


@pytest.mark.parametrize(
    ("template", "mood", "expected"),
    [
        ("führe {it} aus", "third", "führt {it} aus"),
        ("führe {it} aus", "infinitive", "{it} ausführen"),
        ("führe {it} aus (gratis)", "zu", "{it} auszuführen (gratis)"),
        ("zahle den Preis, der dort steht", "zu", "den Preis zu zahlen, der dort steht"),
        ("zahle 1 und {+führe} {it} aus", "infinitive", "1 zahlen und {it} ausführen"),
    ],
)
def test_a_verb_that_goes_last_joins_its_particle_and_stops_at_a_pause(template, mood, expected):
    assert grammar_of("de").inflection.conjugated(template, mood) == expected


def test_a_caret_is_text_in_a_language_that_moves_no_verb_and_in_any_name():
    assert said("fr", "2^3") == "2^3"
    assert said("de", "du ^hast {it}", it="2^3") == "du hast 2^3"


@pytest.mark.parametrize(
    ("template", "noun", "expected"),
    [
        ("{it:the}", "factory", "l’usine"),
        ("le prix de {it:the}", "worker", "le prix de l’ouvrier"),
        ("le prix de {it:the}", "market", "le prix du marché"),
        ("le prix de {it:the.many}", "factory", "le prix des usines"),
        ("plus de {it:many} que avant", "worker", "plus d’ouvriers qu’avant"),
        ("Le {it}", "worker", "L’ouvrier"),
        ("{it:the}", "shed", "le hangar"),
    ],
)
def test_a_word_is_elided_before_a_vowel_and_only_then_contracted(template, noun, expected):
    assert said("fr", template, it=grammar_of("fr").noun(noun)) == expected
