"""Compiling packs from text, for the tests."""

import io
import re
import tempfile
from functools import cache
from itertools import product
from pathlib import Path
from textwrap import dedent

import pytest
from pypdf import PdfReader

from nucleum.backends.editions import edition_of
from nucleum.backends.print.books.composer import Composer
from nucleum.backends.python import generate
from nucleum.backends.text import Writer
from nucleum.diagnostics import Problems
from nucleum.diagnostics.render import as_text
from nucleum.front.load.packs import shipped
from nucleum.model.provenance import CORE
from nucleum.pipeline import compilation_of, read_packs
from nucleum.tools.build import Printing, documents
from nucleum.tools.scenarios import run_scenarios

LANGUAGES = ("en", "pl", "cs")
SHIPPED = [id for id in shipped() if id != CORE]
COMBINATIONS = [
    tuple(filter(None, packs)) or ("base",)
    for packs in product(["", "special-buildings", "gibraltar"], ["", "experiment-f", "court"])
]
"""Every distinct game that the expansions can make."""
SOLO = [("solo",), ("gibraltar", "solo"), ("court", "solo"), ("gibraltar", "court", "solo")]
EVERYTHING = SOLO[-1]
SHOWCASE = [("worlds-fair",), (*EVERYTHING, "half-tiles", "worlds-fair")]
ORCHARD = str(Path(__file__).with_name("orchard.yaml"))
"""A tiny game of its own. It compiles in no time, and shows that the compiler knows no Nucleum."""


def slow_but_for(kept, cases):
    """The cases of a test, of which only those `kept` run without --slow."""
    return [each if each in kept else pytest.param(each, marks=pytest.mark.slow) for each in cases]


def pack(body, id="variant", requires="base"):
    return f"format: 1\nid: {id}\nname: {id.title()}\nrequires: [{requires}]\n{dedent(body).strip()}\n"


def on_orchard(body, id="variant", requires="orchard"):
    return pack(body, id, requires)


GREEDY = on_orchard("""
    bots: {greedy: {effort: 20, until: pick}}
    evaluation: {coins: my coin}
    measures: {picks: {rank: 1, name: Picks, counts: pick}}
""")


def attempt(*packs, alone=False):
    """The rule set, if any, and the problems. Each pack is an id, a path, or the text of a file."""
    made, problems = _attempt(packs, alone)
    return made and made.ruleset, problems


def _attempt(packs, alone=False):
    with tempfile.TemporaryDirectory() as folder:
        names = []
        for number, each in enumerate(packs):
            if "\n" in each:
                (path := Path(folder, f"pack{number}.yaml")).write_text(each, encoding="utf-8")
            names.append(str(path) if "\n" in each else each)
        if not alone and any("orchard" in each for each in packs):
            names.append(ORCHARD)
        problems = Problems()
        return compilation_of(read_packs(names, problems), problems), problems


def told(problems):
    return "\n\n".join(map(as_text, problems))


@cache
def compilation(*packs):
    made, problems = _attempt(packs)
    assert made, told(problems)
    return made


def compiled(*packs):
    return compilation(*packs).ruleset


@cache
def generated(*packs):
    return generate(compiled(*packs))


@cache
def edition(*packs):
    return edition_of(generated(*packs))


def assert_scenarios_pass(ruleset):
    problems = Problems()
    results = list(run_scenarios(ruleset, problems))
    assert results
    assert not problems.errors, told(problems)


def assert_one_error(marked, code, *words, company=()):
    """The text between « and » is where the error must point."""
    before, _, rest = marked.partition("«")
    spot, _, after = rest.partition("»")
    ruleset, problems = attempt(*company, before + spot + after)
    errors = [problem for problem in problems if problem.severity == "error"]
    assert ruleset is None
    assert [error.code for error in errors] == [code], told(problems)
    assert (errors[0].span.start, errors[0].span.end) == (len(before), len(before + spot)), told(problems)
    for word in words:
        assert word in told(errors)


def composer(*packs, lang="en", stand_ins=True):
    return Composer(Writer(compiled(*packs), lang, stand_ins))


def printed(name, composer, problems=None, **printing):
    """The text of each page of one of a build's files, with all its spaces made plain."""
    settings = Printing(stand_ins=composer.lexicon.stand_ins, **printing)
    content = documents(composer, settings, problems or Problems())[name]()
    if name.endswith(".pdf"):
        pages = [page.extract_text() for page in PdfReader(io.BytesIO(content)).pages]
    else:
        pages = [content.decode()]
    return [" ".join(re.sub("\N{SOFT HYPHEN}\\s*", "", page).split()) for page in pages]
