"""Whatever a fan patches: if play can change, `diff` and the reference say how, and keep no false sentence.

Each round tries the next few of all the patchable paths, so enough `--rounds` try them all.
"""

import json
import random
import re
from collections import defaultdict
from dataclasses import dataclass, fields, is_dataclass
from functools import cache
from itertools import zip_longest

import pytest
from support import EVERYTHING, compilation, pack

from nucleum.analysis.revisions import is_commentary, revisions_of
from nucleum.backends.print.books.composer import Composer
from nucleum.backends.print.books.reference import reference
from nucleum.backends.text import Writer
from nucleum.diagnostics import Problems
from nucleum.front.load.nodes import Scalar, children
from nucleum.front.load.packs import open_pack
from nucleum.front.merge.merged import NOT_PLAYED
from nucleum.pipeline import compile_unreviewed
from nucleum.tools.diff import differences

EACH_ROUND = 2


@dataclass
class Mutation:
    path: str
    value: str | None
    """None removes it."""
    packs: tuple[str, ...]
    """The fewest that have the path."""

    @property
    def yaml(self):
        if self.value is None:
            return f"remove: [{self.path}]"
        return f"patch:\n  {self.path}: {json.dumps(self.value)}"


def leaves(node, path):
    if isinstance(node, Scalar):
        yield path, node
    for key, child in children(node).items():
        yield from leaves(child, (*path, key))


def other_values(text, peers):
    """Whichever of these is the first to compile is taken."""
    if text in ("true", "false"):
        return [str(text == "false").lower()]
    if number := re.search(r"(?<![\w.])\d+\b", text):
        return [f"{text[: number.start()]}{int(number[0]) + step}{text[number.end() :]}" for step in (1, -1)]
    if text.isidentifier():
        return [*sorted(peers - {text})[:2], f"({text}) + 1"]
    as_effect, as_value = [f"{text}; gain 1 vp"], [f"not ({text})", f"({text}) + 1", f"first({text})"]
    return as_effect + as_value if ";" in text or text.endswith("()") else as_value + as_effect


@cache
def all_mutations():
    """For each path, some to try. One path of each shape comes first, then another of each, and so on."""
    whole = compilation(*EVERYTHING)
    ruleset = whole.ruleset
    in_play = revisions_of(ruleset).in_play
    entries = [entry for entry in ruleset.entries if entry.section in ("game", "kinds")]
    entries += [word.entry for word in ruleset.words if word in in_play]
    entries += [component.entry for component in ruleset.wholes()]
    shapes = defaultdict(list)
    for entry in entries:
        if entry.section not in NOT_PLAYED and entry.path != "game.scenario_start":
            for path, node in leaves(whole.merged.body(entry), ()):
                if not is_commentary(path) and "sources" not in path:
                    shape = (entry.path if entry.section == "game" else entry.section, path[0], len(path))
                    packs = tuple(id for id in EVERYTHING if id in node.origin.sees) or node.origin.sees[:1]
                    packs = ("base",) if packs == ("core",) else packs
                    shapes[shape].append((".".join([entry.path, *path]), " ".join(node.text.split()), packs))
    chance, by_shape = random.Random(1), []
    for (_, key, _), found in shapes.items():
        peers = {text for _, text, _ in found if text.isidentifier()}
        chance.shuffle(found)
        by_shape.append(
            [
                [Mutation(path, each, packs) for each in other_values(text, peers)]
                for path, text, packs in found
            ]
        )
        if key in ("steps", "options", "prefer", "after", "modifies", "instead"):
            by_shape.append([[Mutation(path, None, packs)] for path, _, packs in found])
    chance.shuffle(by_shape)
    return [tries for row in zip_longest(*by_shape) for tries in row if tries]


def mutated(tries, folder):
    """The first that compiles, with its rule set."""
    for mutation in tries:
        (file := folder / "mutant.yaml").write_text(pack(mutation.yaml, "mutant", ", ".join(mutation.packs)))
        problems = Problems()
        mutant = open_pack(file, problems)
        if made := compile_unreviewed([*compilation(*mutation.packs).packs, mutant], problems):
            return mutation, made
    return None, None


def texts_in(value):
    if isinstance(value, list | tuple):
        for each in value:
            yield from texts_in(each)
    elif is_dataclass(value):
        for field in fields(value):
            member = getattr(value, field.name)
            if field.name in ("text", "lead") and isinstance(member, str):
                yield member
            elif field.name in ("chapters", "sections", "blocks", "items", "inner", "rows", "cells"):
                yield from texts_in(member)


def read(ruleset):
    return list(texts_in(reference(Composer(Writer(ruleset, "en")))))


@cache
def usual_reference(packs):
    return read(compilation(*packs).ruleset)


def prose_of(mutation):
    """The longest stretch without a placeholder of the English that is written for just this rule."""
    key = re.sub(r"\.(is|do|gain|spend)$", ".about", mutation.path)
    line = compilation(*mutation.packs).ruleset.catalogues.latest("en", key)
    return max(re.split(r"\{.*?\}|\n", getattr(line, "text", "")), key=len)


def unsaid(mutation, made):
    usual = compilation(*mutation.packs)
    if made.ruleset.fingerprint == usual.ruleset.fingerprint:
        return
    changes = differences(usual, made, "mutant", "en")
    if not re.search(r"^  (After|Added|Removed): \S", changes, re.MULTILINE):
        yield f"diff does not say how: {changes}"
    printed, before = read(made.ruleset), usual_reference(mutation.packs)
    if printed == before:
        yield "the reference is as it was"
    prose = prose_of(mutation)
    if len(prose) > 25 and 0 < "\n".join(before).count(prose) <= "\n".join(printed).count(prose):
        yield f"the reference still says: {prose}"


@pytest.mark.slow
def test_a_patch_that_can_change_play_is_told(round, tmp_path):
    paths = all_mutations()[round * EACH_ROUND :][:EACH_ROUND]
    if not paths:
        pytest.skip("every path has been tried")
    for tries in paths:
        mutation, made = mutated(tries, tmp_path)
        assert not (made and list(unsaid(mutation, made))), (mutation, list(unsaid(mutation, made)))
