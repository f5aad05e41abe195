"""The numbers written in a rule set, for an author to try other values of."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from nucleum.diagnostics import Span, one_of
from nucleum.model import Ruleset, types
from nucleum.model import tree as t
from nucleum.model.written import all_trees
from nucleum.tools.study.reading import is_a_fans


class NoSuchNumber(Exception):
    pass


@dataclass(frozen=True)
class Number:
    path: str
    """Of the field, ability or word in whose text it stands."""
    position: int
    """Among the numbers of that text, from 1."""
    span: Span
    tree: t.Tree
    """The whole text."""

    @property
    def value(self) -> int:
        return int(self.span.text)

    @property
    def is_in_condition(self) -> bool:
        return isinstance(self.tree, t.Expr) and self.tree.type is types.CONDITION

    def changed(self, sources: list[dict[str, str]], value: int) -> list[dict[str, str]]:
        """The packs' text with another value in its place."""
        file, start, end = self.span
        text = f"{file.text[:start]}{value}{file.text[end:]}"
        return [{**pack, file.label: text} if file.label in pack else pack for pack in sources]


def numbers_under(ruleset: Ruleset, path: str) -> Iterator[Number]:
    for place, tree in all_trees(ruleset):
        if f"{place}.".startswith(f"{path}."):
            spans = {node.span for node in tree.walk() if isinstance(node, t.Literal)}
            written = sorted(
                (each for each in spans if re.fullmatch(r"-?\d+", each.text)), key=lambda s: s.start
            )
            yield from (Number(place, position, span, tree) for position, span in enumerate(written, 1))


def likeliest(numbers: list[Number], ruleset: Ruleset) -> Number:
    """The largest, of a fan's if there are any, and outside a requirement if there are any."""

    def rank(number: Number) -> tuple[bool, bool, int]:
        return is_a_fans(number.span, ruleset), not number.is_in_condition, abs(number.value)

    return max(numbers, key=rank)


def find_number(ruleset: Ruleset, asked: str) -> Number:
    """`PATH`, or `PATH:2` for the second number of its text."""
    path, _, position = asked.partition(":")
    numbers = [*numbers_under(ruleset, path)]
    if not numbers:
        places = [place for place, _ in all_trees(ruleset)] + [each.path for each in ruleset.wholes()]
        if any(f"{place}.".startswith(f"{path}.") for place in places):
            raise NoSuchNumber(f'"{path}" holds no number')
        if whole := next((place for place in places if f".{path}." in f"{place}."), None):
            raise NoSuchNumber(f'a path starts with its section, as in "{whole}"')
        hint = one_of(path, places, most=0) or 'a path is like "section.id.field"'
        raise NoSuchNumber(f'nothing is called "{path}"; {hint}')
    if len({".".join(each.path.split(".")[:2]) for each in numbers}) > 1:
        raise NoSuchNumber(f'"{path}" is a whole section; name one entry, such as "{numbers[0].path}"')
    if not position:
        return likeliest(numbers, ruleset)
    for number in numbers:
        if (number.path, str(number.position)) == (path, position):
            return number
    known = ", ".join(f"{each.path}:{each.position} ({each.value})" for each in numbers)
    raise NoSuchNumber(f'there is no number "{asked}"; there are: {known}')


def owner_of(number: Number, ruleset: Ruleset) -> str | None:
    """The component that it stands on; or for a word's, the component that uses it, if only one does."""
    entry = ".".join(number.path.split(".")[:2])
    wholes = {each.path for each in ruleset.wholes()}
    if entry in wholes:
        return entry
    users = {
        ".".join(place.split(".")[:2])
        for place, tree in all_trees(ruleset)
        if any(isinstance(node, t.Use | t.Call) and node.word.path == entry for node in tree.walk())
    }
    return users.pop() if len(users) == 1 and users <= wholes else None
