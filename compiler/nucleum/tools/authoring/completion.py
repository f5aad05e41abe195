"""The words that can come next in a rule. The grammar says which sort, and the rule set which of them."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from lark import Token, UnexpectedInput

from nucleum.backends.text import Writer
from nucleum.backends.text.grammar import NOMINATIVE, folded
from nucleum.front.check.names import BUILT_IN
from nucleum.front.check.typing import BUILTINS
from nucleum.front.syntax import Start
from nucleum.front.syntax.parser import parser
from nucleum.model import types, words
from nucleum.model.written import trees_of

Role = Literal[
    "keyword", "verb", "event", "resource", "field", "priority", "noun", "adjective", "term", "thing"
]
_ROLES: list[tuple[type[words.Word], Role]] = [
    (words.Verb, "verb"),
    (words.Event, "event"),
    (words.Resource, "resource"),
    (words.Priority, "priority"),
    (words.Noun, "noun"),
    (words.Adjective, "adjective"),
]
_OWNERSHIP = ("my", "rival", "every")
_MOST, _UNLIKE = 30, 2


@dataclass(frozen=True)
class Suggestion:
    word: str
    role: Role
    pack: str = ""
    """Empty for the language's own."""
    takes: tuple[str, ...] | None = None
    """Its parameters, if it is written with brackets."""
    name: str = ""
    """In the reader's language, by which it is found too."""
    meaning: Callable[[], str] = str


class Completer:
    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._known = [each for each in self._vocabulary() if not each.word.startswith("_")]
        rules = (tree for each in writer.ruleset.components() for _, tree in trees_of(each))
        self._uses = Counter(word for tree in rules for word in re.findall(r"\w+", tree.span.text))

    def complete(self, before: str, start: Start, sees: Collection[str]) -> tuple[str, list[Suggestion]]:
        """The letters that end `before`, and the words that may take their place, the likeliest first."""
        settled = re.sub(r"\w*$", "", before)
        begun = before[len(settled) :]
        if begun[:1].isdecimal():
            return begun, []
        keywords, roles = ([], {"field"}) if settled.endswith(".") else _expected(settled, start)
        fitting = [Suggestion(word, "keyword") for word in keywords]
        fitting += [each for each in self._known if each.role in roles and each.pack in ("", *sees)]
        found: dict[str, Suggestion] = {}
        for each in sorted(fitting, key=partial(self._rank, begun)):
            if _distance(begun, each) < _UNLIKE:
                found.setdefault(each.word, each)
        return begun, list(found.values())[:_MOST]

    def _rank(self, begun: str, each: Suggestion) -> tuple[bool, int, bool, int, str]:
        """A map names some things very often, which makes them no likelier in a rule."""
        is_thing = each.role == "thing"
        return each.word != begun, _distance(begun, each), is_thing, -self._uses[each.word], each.word

    def _vocabulary(self) -> Iterator[Suggestion]:
        writer, ruleset = self._writer, self._writer.ruleset
        yield from map(self._of_word, ruleset.words)
        for word in ruleset.words_of(words.Resource):
            yield Suggestion(word.name, "term", word.entry.origin.pack, name=self._noun(word.name))
        for kind in ruleset.kinds.values():
            yield Suggestion(kind.noun, "noun", kind.entry.origin.pack, name=self._noun(kind.noun))
        for field in ruleset.fields:
            yield Suggestion(field.name, "field", name=writer.lexicon.field(field))
            if field.type is types.CONDITION:
                yield Suggestion(field.name, "adjective", name=writer.lexicon.field(field))
        for each in ruleset.wholes():
            yield Suggestion(each.id, "thing", each.entry.origin.pack, name=writer.lexicon.given_name(each))
        yield from (Suggestion(word, "adjective" if word in _OWNERSHIP else "term") for word in BUILT_IN)
        yield from (Suggestion(word, "term", takes=("…",)) for word in BUILTINS)

    def _of_word(self, word: words.Word) -> Suggestion:
        role: Role = next((role for sort, role in _ROLES if isinstance(word, sort)), "term")
        is_called = role in ("verb", "event") or (word.params and role != "resource")
        takes = tuple(param.name for param in word.params) if is_called else None
        is_noun = isinstance(word, words.Resource | words.Noun)
        name = self._noun(word.name) if is_noun else self._writer.catalogue.name(word.entry)
        return Suggestion(word.name, role, word.entry.origin.pack, takes, name, partial(self._meaning, word))

    def _noun(self, id: str) -> str:
        return self._writer.grammar.finished(self._writer.grammar.noun(id).inflect(NOMINATIVE, False))

    def _meaning(self, word: words.Word) -> str:
        """A phrase with blanks for parameters would not read well."""
        spoken = "" if word.params else self._writer.teller.spoken(word)
        return self._writer.grammar.finished(spoken or "")


def _distance(begun: str, suggestion: Suggestion) -> int:
    typed = folded(begun)
    if folded(suggestion.word).startswith(typed):
        return 0
    others = [*folded(suggestion.word).split("_"), *folded(suggestion.name).split()]
    return 1 if any(other.startswith(typed) for other in others) else _UNLIKE


def _expected(text: str, start: Start) -> tuple[list[str], set[Role]]:
    """The keywords that can follow, and the sorts of name. Those are told by what could follow a name."""
    spellings = {terminal.name: terminal.pattern.value for terminal in parser().terminals}
    reading: Any = parser().parse_interactive(text, start)
    last = Token("", "")
    try:
        for token in reading.iter_parse():
            last = token
            if last.upper() not in spellings and last.upper() in reading.choices():
                token.type = last.upper()  # A keyword that is not reserved.
    except UnexpectedInput:
        return [], set()
    accepted = reading.accepts()
    keywords = [word for name in accepted if (word := spellings.get(name, name.lower())).isalpha()]
    if "NAME" not in accepted:
        return keywords, set()
    reading.feed_token(Token("NAME", "name"))
    following = reading.accepts()
    if following == {"LPAR"}:
        return keywords, {"event" if last == "announce" else "verb"}
    if "PER" in following:
        return keywords, {"resource"}
    if following <= {"FROM", "EQUAL"}:  # The author is giving something a name.
        return keywords, set()
    if last == "by":
        return keywords, {"priority", "term"}
    in_a_selector: set[Role] = {"noun", "adjective", "thing"}
    if last.type != "NAME":
        return keywords, {*in_a_selector, "term"}
    return keywords, {*in_a_selector, "resource"} if last == "my" else in_a_selector
