"""Where the verb stands, in a language that moves it. The orders come from its `grammar`.

A clause is worded before anyone knows whether an "if" will stand in front of it. So a template puts `^`
before its verb, the worded text carries that as invisible marks, and the placeholder that takes the clause
in asks for an order: "du ^hast 2 Minen" in `wenn {condition:subordinate}` is "wenn du 2 Minen hast".
"""

import re
from collections.abc import Callable, Iterator

from nucleum.backends.text.catalogue import Catalogue
from nucleum.model.catalogues import forms_of

VERB = "^"
_START, _BEFORE_VERB, _END = "\ue010", "\ue011", "\ue012"
MARKS = _START + _BEFORE_VERB + _END

_MARK = re.compile(f"[{MARKS}]")
_CLAUSE = re.compile(f"{_START}([^{MARKS}]*){_BEFORE_VERB}(\\w+)([^{MARKS}]*){_END}")
_PAUSE = re.compile(r"\{[^{}]*\}|(?P<pause>[,;:.] | \()")


class WordOrder:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue

    def _order(self, name: str) -> str:
        return "".join(forms_of(self._catalogue.own(f"grammar.order.{name}")))

    def moves_verb_of(self, template: str) -> bool:
        return VERB in template and bool(self._order("subordinate") or self._order("inverted"))

    def marked(self, template: str, fill: Callable[[str], str]) -> str:
        """The template filled, and its clauses marked. A clause reaches from one pause to the next."""
        text = ""
        for stretch in _stretches(template):
            subject, caret, rest = stretch.partition(VERB)
            if caret:
                text += _START + unmarked(fill(subject)) + _BEFORE_VERB + unmarked(fill(rest)) + _END
            else:
                text += fill(stretch)
        return text

    def arranged(self, text: str, name: str) -> str:
        """Its clauses in the order of that name, for good.

        All of them are subordinate, but only one that opens the text is inverted by what precedes it.
        """
        if name == "sentence":
            text = unmarked(text)
            return text[:1].upper() + text[1:]
        order = self._order(name)

        def arrange(clause: re.Match[str]) -> str:
            if name == "inverted" and clause.start() > 0:
                return clause[0]
            subject, verb, rest = clause.groups()
            return self._placed(order, subject, verb, rest)

        return unmarked(_CLAUSE.sub(arrange, text) if order else text)

    def in_mood(self, mood: str, verb: str, rest: str) -> str:
        """A command's template, given its verb's form and what follows it. No verb passes a pause."""
        order = self._order(mood)
        if not order:
            return verb + rest
        near, *beyond = _stretches(rest)
        return self._placed(order, "", verb, near) + "".join(beyond)

    def _placed(self, order: str, subject: str, verb: str, rest: str) -> str:
        """A verb that lands behind its particle joins it: "aus" and "zu führen" are "auszuführen"."""
        others, _, particle = rest.rpartition(" ")
        particles = forms_of(self._catalogue.own("grammar.particles"))
        if particle in particles and order.endswith("{rest} {verb}"):
            rest, verb = others, particle + verb.replace(" ", "")
        parts = {"{subject}": subject, "{verb}": verb, "{rest}": rest}
        placed = (parts.get(word, word).strip(" ") for word in order.split())
        return " ".join(filter(None, placed))


def unmarked(text: str) -> str:
    return _MARK.sub("", text)


def _stretches(template: str) -> Iterator[str]:
    """Its pauses, which are punctuation outside a placeholder, and what lies between them."""
    done = 0
    for match in _PAUSE.finditer(template):
        if match["pause"]:
            yield from (template[done : match.start()], match["pause"])
            done = match.end()
    yield template[done:]
